import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { button, expect, table, test } from './fixtures';
import { BAD_LOG, checkLog, goTo, results, UNCLEARED_LOG } from './places';

const verdict = (page) => results(page).locator('[data-verdict]');
const wrongLine = (page) => results(page).locator('[data-offending=true]');

async function drop(page, text, copies = 1, ending = '') {
  const dataTransfer = await page.evaluateHandle(
    ([contents, times, last]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([contents.repeat(times), last], 'output.txt'));
      return transfer;
    },
    [text, copies, ending],
  );
  await page.getByRole('textbox', { name: 'Log' }).dispatchEvent('drop', { dataTransfer });
}

test('a log gets its first wrong line, as text, and nothing is sent', async ({ page, site }) => {
  const sent = [];
  await page.goto('?view=check&ranks=4&suits=1');
  await expect(button(page, 'Check')).toBeVisible();
  page.on('request', (request) => request.url().startsWith(`${site}assets/`) || sent.push(request.url()));
  await checkLog(page, BAD_LOG.replaceAll('Round', '<b>x</b> Round'));
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'wrong');
  await expect(wrongLine(page)).toContainText('<b>x</b> Round 4: 3C vs 3C');
  expect(sent).toEqual([]);
});

test('coming from the table works the rules out, and a released link keeps its own', async ({ page }) => {
  await page.goto('?rules=classic&seed=1');
  await goTo(page, 'Check my log');
  await expect(page.getByRole('radio', { name: 'Not sure' })).toBeChecked();
  await expect(page).toHaveURL(/set=auto/);
  await page.goto('?rules=classic&seed=1&view=check');
  await expect(page.getByRole('radio', { name: 'Classic' })).toBeChecked();
  await expect(page).not.toHaveURL(/set=/);
});

test('the table plays the log up to its departure, and Back returns to the result', async ({ page }) => {
  await page.goto('?view=check&ranks=4&suits=1');
  await checkLog(page, BAD_LOG);
  await button(page, 'Watch it on the table').click();
  await expect(table(page)).toBeVisible();
  await page.goBack();
  await expect(wrongLine(page)).toContainText('Round 4');
});

test('a wrong array is told its bin', async ({ page }) => {
  await page.goto('?view=check');
  await checkLog(page, UNCLEARED_LOG);
  await expect(wrongLine(page)).toContainText('hand1:');
  await expect(results(page)).toContainText('Bin 0 holds 12 (K♣).');
});

test('a dropped file is checked whole however long, but one over 20 MB is refused', async ({ page }) => {
  await page.goto('?view=check&ranks=4&suits=1');
  await drop(page, 'a line of prose\n', 30_000, BAD_LOG);
  await expect(wrongLine(page)).toContainText('30,004');
  await drop(page, 'KH 4C\n', 3_400_000);
  await expect(page.getByRole('alert')).toContainText('over 20 MB');
  await expect(verdict(page)).toHaveCount(0);
});

test('a dropped folder is marked, zip and all, and a row opens its report', async ({ page }, testInfo) => {
  const folder = testInfo.outputPath('class');
  mkdirSync(`${folder}/late`, { recursive: true });
  // More than a browser lists at one go.
  for (let file = 100; file < 220; file++) writeFileSync(`${folder}/late/${file}.txt`, 'Round 1: 3C vs 4C\n');
  writeFileSync(`${folder}/.DS_Store`, '');
  writeFileSync(`${folder}/essay.pdf`, '%PDF');
  writeFileSync(`${folder}/work.zip`, zipSync({ '<b>.txt': strToU8(BAD_LOG) }));
  await page.goto('?view=check&ranks=4&suits=1');
  await expect(button(page, 'Check')).toBeVisible();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 700, y: 150, data });

  await expect(results(page)).toContainText('122 files: 120 untested, 1 wrong and 1 refused.');
  await expect(page.getByRole('row', { name: /essay/ })).toContainText('This file is not plain text');
  await button(page, 'class/work.zip/<b>.txt').click();
  await expect(wrongLine(page)).toContainText('Round 4');
  await button(page, 'Back to the class').click();
  await expect(button(page, 'class/work.zip/<b>.txt')).toBeFocused();
  const saved = page.waitForEvent('download');
  await button(page, 'Save as CSV').click();
  expect(readFileSync(await (await saved).path(), 'utf8')).toContain('\nclass/work.zip/<b>.txt,wrong,');
});
