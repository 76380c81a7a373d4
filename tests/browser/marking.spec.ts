import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { STUBS } from '../../src/code/sketch/starters';
import { CLASSES, SUITLESS } from '../support/cpp/solution';
import { SOLUTIONS } from '../support/sketches/solutions';
import { button, expect, test } from './fixtures';
import { BAD_LOG, drop, openClass, openFiles, part, results, savedBy } from './places';

const names = (page) => page.getByRole('rowheader');

test('C++ files give a test file, and what it prints gives a checklist, which outlasts a reload', async ({
  page,
}) => {
  await page.goto('?view=code');
  await openFiles(page, CLASSES);
  await expect(page).toHaveURL(/rules=card-wars/);
  expect(await savedBy(page, 'Save the test file')).toContain('#include "deck.h"');
  await expect(page.getByText(/^g\+\+ .* card\.cpp -o/)).toBeVisible();
  const box = page.getByRole('textbox', { name: 'Paste what it printed' });
  await box.fill('hello');
  await expect(page.getByRole('alert')).toContainText('not what the test printed');
  await box.fill(SUITLESS.printed);
  await page.reload();
  await expect(part(page, '>')).toHaveAttribute('data-status', 'wrong');
  await expect(part(page, '>').getByRole('img', { name: 'three of clubs' })).toBeVisible();
  await expect(part(page, '>')).toContainText('in the same suit the lower card wins');
});

test('C++ in the editor leads to Card Wars, where the headers may come before the rest', async ({ page }) => {
  const { 'card.cpp': definitions, ...headers } = CLASSES;
  await page.goto('?view=code');
  await page.getByRole('textbox', { name: 'Code' }).fill(definitions);
  await button(page, 'Check it as Card Wars').click();
  await openFiles(page, headers);
  await expect(page.getByText('only declared here')).toBeVisible();
  await openFiles(page, { 'card.cpp': definitions });
  await expect(page.getByText(/^g\+\+ .* card\.cpp -o/)).toBeVisible();
  await expect(page.getByText('only declared here')).toBeHidden();
});

test("a class of sketches sorts, filters and shows a student's code, and the draft is kept", async ({
  page,
}) => {
  await page.goto('?view=code');
  const editor = page.getByRole('textbox', { name: 'Code' });
  await editor.fill('// my own');
  await openClass(page);
  await expect(results(page)).toContainText('14 submissions');
  await button(page, 'Marks').click();
  await expect(names(page).first()).toHaveText('<b>');
  await page.getByRole('searchbox', { name: 'Filter' }).fill('getsuit');
  await expect(names(page)).toHaveText(['faulty']);
  expect(await savedBy(page, 'Save as CSV')).toMatch(/\nfaulty,1,1.5,/);

  await button(page, 'faulty').click();
  await expect(part(page, 'getSuit')).toHaveAttribute('data-status', 'wrong');
  await page.getByRole('button', { name: /^getSuit\(12\) returned 1/ }).click();
  await expect(editor).toContainText('return card / 12;');
  await page.goBack();
  await expect(button(page, 'faulty')).toBeFocused();
  await button(page, 'Close the class').click();
  await expect(editor).toHaveText('// my own');
  expect(await page.evaluate(() => localStorage.length)).toBe(1);
});

test('a Canvas export is marked by a file of marks, and handed back', async ({ page }) => {
  const { text } = SOLUTIONS.plain;
  await page.goto('?view=code');
  await openFiles(page, {
    'ada_LATE_41_901_War.pde': text,
    'bob_42_902_War.pde': text.replace('random(deck.length)', 'random(2)'),
    'cy_43_903_War.pde': `${text}}`,
    'di_44_904_War.pde': STUBS,
  });
  await expect(page.getByRole('row', { name: /^ada/ })).toContainText('Late.');
  await expect(page.locator('[data-review]')).toHaveText([/^cy.*Review/]);
  const marks = (rows) =>
    page
      .getByLabel('Use a marks file')
      .setInputFiles({ name: 'm.csv', mimeType: '', buffer: Buffer.from(rows) });
  await marks('getCard,2');
  await expect(page.getByRole('alert')).toContainText('no part of Suit War');
  await marks('flow,7');
  await expect(page.getByRole('row', { name: /^ada/ })).toContainText('30 / 30');
  expect(await savedBy(page, 'Save for the gradebook')).toMatch(/\nada,41,,30\n.*\ncy,43,,\ndi,44,,0\n$/);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save the feedback').click(),
  ]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(strFromU8(files['ada_LATE_41_901_feedback.txt'])).toContain('30 of 30 marks');
  await page.getByRole('searchbox', { name: 'Filter' }).fill('shuffleDeck');
  await expect(names(page)).toHaveText(['bob', 'di']);
});

test('late work joins a marked class, from the table of marks or from a student', async ({ page }) => {
  await page.goto('?view=code');
  await openClass(page);
  await expect(results(page)).toContainText('14 submissions');
  await drop(page, { 'late.pde': SOLUTIONS.plain.text, 'Notes.pde': '// a second tab' });
  await expect(results(page)).toContainText('15 submissions');
  await expect(page.getByRole('row', { name: /Added later/ })).toHaveCount(1);
  await button(page, 'faulty').click();
  await expect(part(page, 'getSuit')).toBeVisible();
  await drop(page, { 'faulty.pde': SOLUTIONS.plain.text });
  await expect(results(page)).toContainText('16 submissions');
  const csv = await savedBy(page, 'Save as CSV');
  expect(csv).toMatch(/\nlate,.*,25,25,.*\r?\nfaulty \(added later\),.*,25,25,/);
  await drop(page, { 'notes.docx': 'x' });
  await expect(page.getByRole('alert')).toContainText('"notes.docx" is not a sketch');
  await expect(names(page)).toHaveCount(16);
});

test('a log of a class is shown beside its report, and Back returns to the class', async ({ page }) => {
  await page.goto('?view=check&ranks=4&suits=1');
  const buffer = Buffer.from(
    zipSync({ 'a.txt': Buffer.from('Round 1: 3C vs 4C\n'), 'b.txt': Buffer.from(BAD_LOG) }),
  );
  await page.getByLabel('Open a file').setInputFiles({ name: 'c.zip', mimeType: '', buffer });
  await button(page, 'c.zip/b.txt').click();
  await expect(page.getByRole('group', { name: /The text of/ }).locator('[aria-current]')).toContainText(
    'Round 4',
  );
  await page.goBack();
  await expect(names(page)).toHaveCount(2);
});
