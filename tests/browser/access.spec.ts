import AxeBuilder from '@axe-core/playwright';
import axe from 'axe-core';
import { button, expect, more, narration, table, test } from './fixtures';
import { PLACES, visit } from './places';

const SCREENS = { phone: [360, 740], 'a laptop at 200% zoom': [640, 360], projector: [1920, 1080] };

/** Text that runs off the side of the screen, or out of a bin or a button. */
const spills = (page) =>
  page.evaluate(() => {
    const boxes = [
      document.documentElement,
      ...document.querySelectorAll('dialog, .panel, [data-round], [data-face] > *, button'),
    ];
    const tooWide = (box) =>
      box.scrollWidth > box.clientWidth + 1 || box.getBoundingClientRect().right > innerWidth + 1;
    return boxes
      .filter((box) => box.clientWidth > 0 && tooWide(box))
      .map((box) => `${box.tagName} ${box.className}`);
  });

for (const place of Object.keys(PLACES)) {
  test(`${place}: axe finds nothing, light or dark, and it fits every screen`, async ({ page }) => {
    await visit(page, place);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page, axeSource: axe.source })
        .setLegacyMode()
        .options({
          rules: { 'target-size': { enabled: true }, 'label-content-name-mismatch': { enabled: true } },
          resultTypes: ['violations'],
        })
        .analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${colorScheme} ${id} ${target}`)),
      ).toEqual([]);
    }
    for (const [screen, [width, height]] of Object.entries(SCREENS)) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => spills(page), screen).toEqual([]);
    }
  });
}

test('cards and bins grow on a projector', async ({ page }) => {
  await page.goto('?seed=1');
  const widths = () =>
    Promise.all(
      ['[data-pile]', '[data-bin]'].map(
        async (part) => (await page.locator(part).first().boundingBox()).width,
      ),
    );
  const before = await widths();
  await page.setViewportSize({ width: 1920, height: 1080 });
  (await widths()).forEach((width, index) => expect(width / before[index]).toBeGreaterThan(1.4));
});

test('the keyboard reaches every control with a visible focus, and a dialog hands it back', async ({
  page,
}) => {
  await page.goto('?seed=1');
  await more(page);
  await page.getByRole('heading', { name: 'War Table' }).click();
  const reached = [];
  while (reached.at(-1) !== 'Embed' && reached.length < 40) {
    await page.keyboard.press('Tab');
    const { name, outline } = await page.evaluate(() => {
      const focused = document.activeElement;
      const ringed = [focused, focused.parentElement].some(
        (box) => getComputedStyle(box).outlineStyle !== 'none',
      );
      return { name: focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent, outline: ringed };
    });
    expect(outline, name).toBe(true);
    reached.push(name);
  }
  expect(reached).toEqual(
    expect.arrayContaining(['Lab', 'Suit War', 'Show arrays', 'Play', 'Step', 'Timeline', 'Jump to']),
  );
  await button(page, 'Why flip a coin?').press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Why flip a coin?')).toBeFocused();
});

test('shortcuts never fire while someone types', async ({ page }) => {
  await page.goto('?seed=1');
  await more(page, 'Edit rules or deal');
  const box = page.getByRole('textbox', { name: 'Deal' });
  await box.pressSequentially('AS -1 + 2');
  await box.press('ArrowRight');
  await expect(box).toHaveValue('AS -1 + 2');
  await page.keyboard.press('Escape');
  await expect(page).toHaveURL(/seed=1$/);
  await expect(narration(page)).toContainText('dealt');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('a tap on the felt plays a round', async ({ page }) => {
    await page.goto('?seed=1');
    await table(page).tap();
    await expect(table(page)).toHaveAttribute('data-round', '1');
  });
});
