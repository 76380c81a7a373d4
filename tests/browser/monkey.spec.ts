import { Random } from '../../src/engine/random';
import { readLink } from '../../src/input/link';
import { Recording } from '../../src/replay/recording';
import { arrays, button, expect, slider, table, test } from './fixtures';

const SPREES = 6;
const PRESSES = 25;
const KEYS = [' ', 'ArrowRight', 'ArrowRight', 'ArrowLeft', '+', '+', '-'];

/** Presses whatever a person could, with no wait for cards in flight. It runs in the page, so that it is that fast. */
async function spree({ dice, keys }) {
  for (const [kind, choice, value, wait] of dice) {
    const pick = (list, roll = choice) => list[roll % list.length];
    const scope = document.querySelector('dialog[open]') ?? document;
    // It keeps to the table: these leave it, or the page.
    const all = (selector) =>
      [...scope.querySelectorAll(selector)].filter(
        (control) => !/^(Copy|Save|Odds)/.test(control.textContent),
      );
    const adjustable = all('select, [type=range]');
    if (kind % 8 === 0)
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: pick(keys), bubbles: true }));
    else if (kind % 8 === 1)
      pick(all('[data-round]'))?.dispatchEvent(
        new MouseEvent(pick(['click', 'contextmenu'], value), { bubbles: true }),
      );
    else if (kind % 8 < 4 && adjustable.length > 0) {
      const control = pick(adjustable);
      const next = control.options
        ? pick([...control.options], value).value
        : value % (Number(control.max) + 1);
      Object.getOwnPropertyDescriptor(Object.getPrototypeOf(control), 'value').set.call(control, next);
      control.dispatchEvent(new Event('change', { bubbles: true }));
    } else pick(all('button, [type=radio], [role=switch], dialog a:not([href*="view="])')).click();
    await new Promise((resolve) => setTimeout(resolve, wait % 4 === 0 ? wait % 150 : 0));
  }
  document.querySelector('dialog[open]')?.close();
}

async function comeToRest(page) {
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('switch', { name: 'Show arrays' }).check();
  if (await table(page).isHidden()) await page.getByRole('switch', { name: 'Show table' }).click();
  await page.getByRole('radio', { name: 'round' }).check();
  await slider(page, 'Speed').press('End');
  // A step back and a step on land on a whole round, wherever the spree stopped.
  await button(page, 'Step back').dispatchEvent('click');
  await button(page, 'Step').dispatchEvent('click');
  await expect(button(page, 'Play')).toBeVisible();
}

async function expectAgreement(page) {
  const { link, problems } = readLink(new URL(page.url()).search);
  expect(problems).toEqual([]);
  const { round, step } = link.position;
  const recording = new Recording(link.setup).extendTo(round);
  recording.lapTo(round);
  // Ask first may stop a step within the deal.
  const steps = () => (round < 0 ? recording.dealSteps() : recording.stepsAfter(round));
  const hands = step > 0 ? steps()[step - 1].after.hands : recording.gameAt(round).hands;
  expect(await table(page).getAttribute('data-round')).toBe(String(Math.max(round, 0)));
  expect(await arrays(page)).toMatchObject(
    hands.map(({ bins, top, bottom, cursor }) =>
      cursor === undefined ? { bins, top: `${top}`, bottom: `${bottom}` } : { bins, cursor: `${cursor}` },
    ),
  );
  if (step > 0) return;
  // A loop's proof takes the piles' place.
  if (await page.getByRole('group', { name: 'The proof' }).isVisible()) return;
  const piles = await page.locator('[data-pile] + * strong').allTextContents();
  expect(piles.map(Number)).toEqual(hands.map(({ count }) => count));
  if (!recording.ending) await expect(page.locator('[data-card][data-place="table"]')).toHaveCount(0);
}

for (const seed of [1, 2]) {
  test(`monkey ${seed} leaves the table, the arrays and the engine in agreement`, async ({ page }) => {
    // New game's seeds come from here, so that a failure can be repeated.
    await page.addInitScript(
      (start) => (crypto.getRandomValues = (words) => words.fill(start++)),
      seed * 1000,
    );
    await page.goto(`?seed=${seed}`);
    const random = Random.forGame(seed, 0);
    for (let done = 0; done < SPREES; done++) {
      const dice = Array.from({ length: PRESSES }, () => [0, 1, 2, 3].map(() => random.word()));
      await page.evaluate(spree, { dice, keys: KEYS });
      await comeToRest(page);
      await expect(() => expectAgreement(page)).toPass({ timeout: 20_000 });
      await slider(page, 'Speed').fill('20');
    }
  });
}

test('a hidden tab comes back with no burst of rounds', async ({ page }) => {
  await page.clock.install();
  await page.goto('?seed=1');
  await button(page, 'Play').click();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.clock.runFor(200);
  expect(Number(await table(page).getAttribute('data-round'))).toBeLessThan(20);
  await expect(button(page, 'Pause')).toBeVisible();
});

test('a round redraws only the bins that changed', async ({ page }) => {
  await page.goto('?seed=1&round=3');
  await page.evaluate(() => {
    window.touched = new Set();
    const note = ({ target }) =>
      window.touched.add(
        (target.parentElement && target.nodeType === 3 ? target.parentElement : target).closest('[data-bin]'),
      );
    const observer = new MutationObserver((records) => records.forEach(note));
    for (const hand of document.querySelectorAll('[data-hand]')) {
      observer.observe(hand, { subtree: true, attributes: true, childList: true, characterData: true });
    }
  });
  await button(page, 'Step').click();
  await expect(table(page)).toHaveAttribute('data-round', '4');
  const touched = await page.evaluate(() => [...window.touched].filter(Boolean).length);
  // Four bins are written, four stop being lit, and the pointers land on three more.
  expect([touched >= 4, touched <= 11]).toEqual([true, true]);
});
