import { startingWith, textOf } from './code.js';
import { inBrowser } from './page.js';
import { medianOf, report } from './report.js';

const inRound = (statement) => textOf('plain').replace('  rounds++;', `  rounds++; ${statement}`);

const SKETCHES = {
  'a right sketch': textOf('busy'),
  'endless loops in every function': startingWith('while (width > 0) println("at " + width);'),
  'an endless loop in draw': textOf('plain').replace(
    'background(255);',
    'while (rounds > 9) text("at " + rounds, 0, 0);',
  ),
  'every function filling memory': startingWith(
    'int[][] a = new int[9999][]; for (int i = 0; width > 0; i++) a[i] = new int[9999];',
  ),
  'both hands printed in every round': inRound(
    'for (int c : hand1) print(c, ""); for (int c : hand2) print(c, "");',
  ),
  'a sketch of 4,000 lines':
    textOf('plain') +
    Array.from({ length: 1300 }, (_, at) => `int extra${at}(int a) {\n  return a + ${at};\n}\n`).join(''),
};

/** From the key's own event to the first frame with a checklist. */
async function timeOfKey(page) {
  await page.evaluate(() => {
    window.taken = new Promise((resolve) => {
      const watch = ({ timeStamp }) => {
        const look = () =>
          document.querySelector('[data-status]')
            ? resolve(performance.now() - timeStamp)
            : requestAnimationFrame(look);
        setTimeout(look, 100);
      };
      addEventListener('keydown', watch, { once: true });
    });
  });
  await page.keyboard.press('Space');
  return page.evaluate(() => window.taken);
}

const typeAndPlay =
  (name, text) =>
  async ({ page, open }) => {
    await open('?view=code');
    await page.evaluate(() => {
      window.longest = 0;
      const note = (tasks) =>
        (window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration)));
      new PerformanceObserver(note).observe({ type: 'longtask' });
    });
    // Selectors by role would be long tasks themselves.
    await page.setInputFiles('input[type=file]', {
      name: 'War.pde',
      mimeType: '',
      buffer: Buffer.from(text),
    });
    await page.waitForSelector('[data-status]');
    await page.focus('[aria-label=Code]');
    report(`From a key to the checklist, with ${name}`, await medianOf(5, () => timeOfKey(page)), 'ms', {
      most: 1000,
    });
    await page.click('[aria-label=Results] button.primary');
    await page.waitForSelector('[aria-label=Timeline]');
    await page.evaluate(() =>
      [...document.querySelectorAll('label')].find(({ textContent }) => textContent === 'line').click(),
    );
    for (let line = 0; line < 20; line++) await page.keyboard.press('ArrowRight');
    await page.press('[aria-label=Timeline]', 'End');
    await page.waitForTimeout(300);
    report(
      '  longest task, playing it too (0 if all under 50)',
      await page.evaluate(() => window.longest),
      'ms',
      { most: 100 },
    );
  };

export const benchEditor = (tools) =>
  inBrowser(
    Object.entries(SKETCHES).map(([name, text]) => typeAndPlay(name, text)),
    tools,
  );
