import { expect, test } from './fixtures';
import { PLACES, visit } from './places';
import { unreadableText } from './unreadable';

const SCREENS = [
  [360, 740],
  [1366, 625],
  [1920, 1080],
];

for (const place of Object.keys(PLACES))
  test(`${place}: no text is cut or covered`, async ({ page }) => {
    await visit(page, place);
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height });
      await expect
        .configure({ soft: true })
        .poll(() => page.evaluate(unreadableText), { message: `at ${width}`, timeout: 2000 })
        .toEqual([]);
      if (process.env.PICTURES)
        for (const colorScheme of ['dark', 'light'] as const) {
          await page.emulateMedia({ colorScheme });
          await page.screenshot({ path: `${process.env.PICTURES}/${place}-${width}-${colorScheme}.png` });
        }
    }
  });

test('text that is cut, covered or run together is found', async ({ page }) => {
  await page.setContent(`
    <p style="width: 20px; overflow: hidden">Clipped</p>
    <p><i>Hidden</i><b style="position: absolute; left: 0; width: 99px; height: 20px; background: red" class="lid"></b></p>
    <p>One<span style="margin-left: -20px">Two</span></p>
    <input placeholder="Player 1" style="width: 20px">`);
  expect(await page.evaluate(unreadableText)).toEqual([
    'cut: Clipped',
    'under lid: Hidden',
    'runs into "One": Two',
    'cut: Player 1',
  ]);
});
