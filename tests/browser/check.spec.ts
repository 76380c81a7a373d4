import { button, expect, slider, test } from './fixtures';
import { BAD_LOG, checkLog, results } from './places';

async function drop(page, text, copies = 1) {
  const dataTransfer = await page.evaluateHandle(
    ([contents, times]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents.repeat(times)], 'output.txt'));
      return transfer;
    },
    [text, copies],
  );
  await page.getByRole('textbox', { name: 'Log' }).dispatchEvent('drop', { dataTransfer });
}

test('a log gets its first wrong round, its lines and its hands, and nothing is sent', async ({ page }) => {
  await page.goto('?view=check&ranks=4&suits=1');
  await expect(button(page, 'Check')).toBeVisible();
  const sent = [];
  page.on('request', (request) => request.resourceType() === 'font' || sent.push(request.url()));
  await checkLog(page, `<b>My game</b>\n${BAD_LOG}`);
  await expect(results(page)).toContainText('Round 4, on line 5');
  await expect(results(page)).toContainText('A♣ should be on top');
  await expect(page.getByRole('row', { name: /round 2: 3♣ against 4♣/ })).toBeVisible();
  await expect(page.getByRole('cell', { name: '<b>My game</b>' })).toBeVisible();
  await slider(page, 'Round').fill('1');
  await expect(page.locator('.small-cards li')).toHaveText(['?', '2♣ / A♣', '?']);
  expect(sent).toEqual([]);
});

test('rules with wars cannot be judged, and it says why', async ({ page }) => {
  await page.goto('?view=check');
  await checkLog(page, 'KH 4C');
  await expect(results(page)).toContainText('follows the rules');
  await page.getByRole('radio', { name: 'Classic' }).click();
  await expect(page.getByRole('alert')).toContainText('cannot judge rules with wars');
});

test('a dropped file is checked whole however long, but one over 20 MB is refused', async ({ page }) => {
  await page.goto('?view=check');
  await drop(page, `${'a line of prose\n'.repeat(30_000)}KH 4C\nKH 5C\n`);
  await expect(results(page)).toContainText('Round 2, on line 30,002');
  await drop(page, 'KH 4C\n', 3_400_000);
  await expect(page.getByRole('alert')).toContainText('over 20 MB');
  await expect(results(page)).toContainText('Round 2, on line 30,002');
});
