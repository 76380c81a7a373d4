import { zipSync } from 'fflate';
import { edited, SOLUTIONS } from '../support/sketches/solutions';
import { arrays, button, expect, narration, slider, table, test } from './fixtures';
import { drop, goTo, openFiles, part, playToFault, results, savedBy, tryExample } from './places';

const PLAIN = SOLUTIONS.plain.text;
const GET_SUIT = 'int getSuit(int card) { return card / 13; }';

const editor = (page) => page.getByRole('textbox', { name: 'Code' });
const myCode = (page) => page.getByRole('region', { name: 'My code' });
const hasStatus = (page, name, status) => expect(part(page, name)).toHaveAttribute('data-status', status);

async function paste(page, text) {
  await editor(page).press('ControlOrMeta+a');
  await editor(page).evaluate((box, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test.beforeEach(({ page }) => page.goto('?view=code'));

test('the example is played to its fault, mended there, and played to the end', async ({ page }) => {
  await tryExample(page);
  await expect(page.locator('.cm-lintRange-error').first()).toContainText('return');
  const excerpt = page.getByRole('table', { name: 'Some bins of hand' });
  await expect(excerpt.getByRole('columnheader')).toHaveText(['hand', '0', '1', '50', '51']);
  await expect(excerpt.getByRole('row').last()).toBeInViewport({ ratio: 1 });
  await page.getByText('All of hand').click();
  await expect(page.locator('[data-hand]')).toHaveCount(3);
  const drawn = await arrays(page);
  expect(drawn.map(({ bottom, bins }) => [bottom, bins[51]])).toEqual([
    ['51', -1],
    ['0', 7],
    ['52', 7],
  ]);

  await playToFault(page);
  expect((await arrays(page)).map(({ bottom }) => bottom)).toContain('52');
  await expect(myCode(page).locator('[aria-current]')).toHaveText('  return bottom + 1;');
  await expect(myCode(page)).toContainText('bottom = 51');
  await page.getByRole('button', { name: /^Edit line/ }).click();
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press('Shift+End');
  await page.keyboard.type('return (bottom + 1) % CARDS;');
  await hasStatus(page, 'addCardToBottom', 'right');
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);

  await button(page, 'Play my code').click();
  await slider(page, 'Timeline').press('End');
  await expect(table(page)).toHaveAttribute('data-outcome', /./);
  expect(page.url()).toMatch(/\?rules=suit-war&seed=\d+&view=code$/);
  await page.goBack();
  await expect(editor(page)).toContainText('% CARDS');
});

test('a result goes as soon as the code changes', async ({ page }) => {
  await tryExample(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type('x');
  await expect(page.locator('[data-status], .cm-lintRange-error, [data-hand]')).toHaveCount(0);
});

test('Tab indents, Escape and Tab leave, and no stray key deletes a draft', async ({ page }) => {
  await paste(page, '// mine');
  await expect(page.getByText('press Escape and then Tab')).toBeVisible();
  for (const key of ['Enter', 'Tab']) await page.keyboard.press(key);
  await page.keyboard.type('int count = 0;');
  const typed = '// mine\n  int count = 0;';
  for (const key of ['Shift+Home', 'Escape', 'Tab']) await page.keyboard.press(key);
  await expect(button(page, 'Clear it')).toBeFocused();
  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog')).toContainText('.pde, 2 lines, in the editor');
  await page.keyboard.type('count = 1; ');
  await page.reload();
  expect(await savedBy(page, 'Save')).toBe(typed);
});

test('the example is within reach beside a draft, and keeps it', async ({ page }) => {
  await paste(page, '// mine');
  await tryExample(page);
  await page.keyboard.type('x');
  await page.reload();
  await page.getByLabel('Other drafts').selectOption({ index: 1 });
  await expect(editor(page)).toHaveText('// mine');
});

test('a file dropped on a game never takes the window, and on Play my code it opens', async ({ page }) => {
  await tryExample(page);
  await button(page, 'Play my code').click();
  await expect(table(page)).toBeVisible();
  expect(await drop(page, { 'Suit.pde': GET_SUIT })).toBe('kept');
  await expect(editor(page)).toHaveText(GET_SUIT);
  await goTo(page, 'Table');
  expect(await drop(page, { 'Suit.pde': GET_SUIT })).toBe('kept');
});

test('the failing call is stepped through both ways', async ({ page }) => {
  await tryExample(page);
  await button(page, 'Step through this call').click();
  const lastBin = page.getByRole('dialog').locator('[data-bin="51"]');
  for (const press of ['Step', 'Step']) await button(page, press).click();
  await expect(myCode(page).locator('[aria-current]')).toContainText('hand[bottom] = card;');
  await expect(lastBin).toHaveAttribute('data-value', '7');
  await button(page, 'Step back').click();
  await expect(lastBin).toHaveAttribute('data-value', '-1');
});

test('by line, a sketch shows its own names, stack, variables and printing', async ({ page }) => {
  await paste(
    page,
    edited(PLAIN, ['  int card1 =', '  println("<b>go</b>");\n  int card1 =']).replaceAll('hand1', 'north'),
  );
  await button(page, 'Play my code').click();
  await expect(page.getByRole('listbox', { name: 'north' })).toBeVisible();
  await page.getByRole('radio', { name: 'line' }).click();
  for (let line = 0; line < 4; line++) await button(page, 'Step').click();
  await expect(myCode(page).getByRole('heading').first()).toHaveText('doRound › getTopCard');
  await expect(myCode(page).getByRole('group')).toContainText(/hand = north.*top = 0.*<b>go<\/b>/);
  await button(page, 'Step back').click();
  await expect(narration(page)).toHaveText('It calls getTopCard(north, 0).');
});

test('the table has its own game back after a sketch', async ({ page }) => {
  await page.goto('?rules=classic&seed=2&round=7');
  await goTo(page, 'Check my code');
  await tryExample(page);
  await playToFault(page);
  await goTo(page, 'Table');
  await expect(page).toHaveURL(/rules=classic&seed=2&round=7$/);
});

test('files open as tabs, from a zip too, with an undo, and are saved again', async ({ page }) => {
  await paste(page, '// mine');
  await openFiles(page, {
    'war.zip': zipSync({ 'War/Cards.pde': Buffer.from(GET_SUIT), 'War/War.pde': Buffer.from('int x;') }),
  });
  await hasStatus(page, 'getSuit', 'right');
  await button(page, 'Cards.pde').click();
  expect(await savedBy(page, 'Save this tab')).toBe(GET_SUIT);
  await button(page, 'Undo').click();
  await expect(editor(page)).toHaveText('// mine');
  await openFiles(page, { 'notes.docx': 'x' });
  await expect(page.getByRole('alert')).toContainText('"notes.docx" is not a sketch');
  await expect(editor(page)).toHaveText('// mine');
});

test('two windows keep a draft each across reloads, until they are cleared', async ({ page, context }) => {
  await paste(page, '// first');
  const other = await context.newPage();
  await other.goto('?view=code');
  await expect(editor(other)).toHaveText('// first');
  await paste(other, '// second');
  await editor(page).pressSequentially(' still');
  for (const window of [page, other]) await window.reload();
  await expect(editor(page)).toHaveText('// first still');
  await expect(editor(other)).toHaveText('// second');
  await button(page, 'Clear it').click();
  await button(page, /^Delete all/).click();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.reload();
  await expect(button(page, 'Start from stubs')).toBeVisible();
});

test('a browser with no storage says so, and still tests', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.reload();
  await expect(page.getByText('This browser cannot keep your draft')).toBeVisible();
  await tryExample(page);
});

test('a log pasted as code, and code pasted as a log, each move in one press', async ({ page }) => {
  const log = 'Round 1: KH vs 4C, player 1 wins\nRound 2: 9D vs 5S, player 1 wins\n';
  await paste(page, '// mine');
  for (const ending of ['', `${'-'.repeat(250_000)}\n`]) {
    await paste(page, log + ending);
    await button(page, 'Check it as a log').click();
    await expect(results(page).locator('[data-verdict]')).toBeVisible();
    await goTo(page, 'Check my code');
    await expect(editor(page)).toHaveText('// mine');
  }
  await page.goto('?view=check');
  await page.getByRole('textbox', { name: 'Log' }).fill(PLAIN);
  await button(page, 'Check it as code').click();
  await expect(results(page)).toContainText('25 of 25 marks');
});

test('pointers that cannot be found are picked', async ({ page }) => {
  await paste(
    page,
    PLAIN.replace(/int (top\d, bottom\d);/g, 'short $1;').replace(
      /(top\d|bottom\d) = (\w+\(.*\));/g,
      '$1 = (short) $2;',
    ),
  );
  await hasStatus(page, 'doRound', 'unchecked');
  for (const player of [1, 2])
    for (const role of ['top', 'bottom'])
      await page.getByLabel(`Player ${player}’s ${role}`).selectOption(`${role}${player}`);
  await hasStatus(page, 'doRound', 'right');
});
