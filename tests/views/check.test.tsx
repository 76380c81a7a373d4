// @vitest-environment jsdom
import { act, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { currentQuery, openLink } from '../../src/table/links';
import { checker, loadLog, MOST_SHOWN, refuseLog, useCheck } from '../../src/views/check/store';
import { answerFor } from '../../src/views/check/worker/answer';
import { closeClass, useMarking } from '../../src/views/marking/store';
import { showPage } from '../support/page';
import { reset } from '../support/table';
import { stubWorkers } from '../support/worker';

const ACE_WINS = 'Round 1: AH vs 4C, player 1 wins\nRound 2: 9D vs 5S, player 1 wins\n';

let workers;
/** While it is pending, the workers hold their answers back. */
let gate;

beforeEach(() => {
  gate = undefined;
  workers = stubWorkers(() => ({ answerFor: async (...question) => (await gate, answerFor(...question)) }));
  Element.prototype.scrollIntoView = () => undefined;
});
afterEach(() => {
  checker().stop();
  closeClass();
  reset(useCheck, useMarking);
});

const verdict = () => document.querySelector('[data-verdict]')?.dataset.verdict;
const verdictIs = (wanted) => waitFor(() => expect(verdict()).toBe(wanted));
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

async function check(log) {
  showPage('?rules=suit-war&seed=1&view=check');
  await userEvent.click(await screen.findByRole('textbox', { name: 'Log' }));
  await userEvent.paste(log);
  await press('Check');
}

test('a fit is a question, and one press applies it', async () => {
  await check(ACE_WINS);
  await verdictIs('wrong');
  await press(/Yes, check it that way: aces are high/);
  await verdictIs('untested');
  expect(currentQuery()).toContain('set=suit-war+ace:high');
});

test('a log that tests nothing does not pass', async () => {
  await check('Round 1: KH vs 4C\n');
  await verdictIs('untested');
  expect(screen.getAllByText('Not tested').length).toBeGreaterThan(2);
});

test('the result follows the rules of a link that is opened later', async () => {
  await check(ACE_WINS);
  await verdictIs('wrong');
  act(() => openLink('?seed=1&view=check&ace=high'));
  expect(verdict()).toBeUndefined();
  await verdictIs('untested');
});

test('an edit marks the result as old, and a refusal takes its place', async () => {
  await check(ACE_WINS);
  await verdictIs('wrong');
  await userEvent.type(screen.getByRole('textbox'), 'Round 9: KH vs Joker');
  expect(screen.getByText(/The log has changed/)).toBeTruthy();
  await press('Check');
  await screen.findByRole('alert');
  expect(verdict()).toBeUndefined();
});

test('Cancel ends the worker, and the next check has a new one', async () => {
  gate = new Promise(() => undefined);
  await check(ACE_WINS);
  await press('Cancel');
  expect(screen.getByText('The check was cancelled.')).toBeTruthy();
  expect(workers[0].terminate).toHaveBeenCalled();
  gate = undefined;
  await press('Check');
  await verdictIs('wrong');
});

test('a refused file stops the check that is running, and keeps the text', async () => {
  gate = new Promise(() => undefined);
  await check(ACE_WINS);
  act(() => refuseLog('Too long.'));
  expect(workers[0].terminate).toHaveBeenCalled();
  expect([screen.getByRole('alert').textContent, screen.getByRole('textbox').value]).toEqual([
    'Too long.',
    ACE_WINS,
  ]);
});

test('a worker that cannot load is reported', async () => {
  gate = new Promise(() => undefined);
  await check(ACE_WINS);
  act(() => workers[0].onerror());
  expect((await screen.findByRole('alert')).textContent).toContain('Reload the page');
});

test('of a long file only the start is shown, and the worker decodes all of it', async () => {
  showPage('?rules=suit-war&seed=1&view=check');
  const box = await screen.findByRole('textbox');
  act(() => loadLog(Buffer.from('\ufeff' + '\n'.repeat(MOST_SHOWN) + ACE_WINS, 'utf16le'), 'output.txt'));
  await verdictIs('wrong');
  expect(box.value.length).toBeLessThan(MOST_SHOWN);
  expect(useCheck.getState().outcome.report.departure.line).toBe(MOST_SHOWN + 1);
});

test('where the usual rules disagree it asks which game, and one press answers', async () => {
  await check(`${ACE_WINS}Round 3: AS vs 5C, player 2 wins`);
  await userEvent.click(screen.getByRole('radio', { name: 'Not sure' }));
  await screen.findByText(/Which game is this/);
  await press('Classic, 1 face down');
  await verdictIs('wrong');
  expect(screen.getByRole('img', { name: 'ace of spades' })).toBeTruthy();
  expect(screen.getByText(/the higher card wins, and aces are high/)).toBeTruthy();
});

test('a log with none of our lines gets help, and no error', async () => {
  await check('Ida plays the King of Hearts');
  await screen.findByText('First add the prints.');
  expect(screen.queryByRole('alert')).toBeNull();
});

test('the prints follow the language and the game', async () => {
  showPage('?rules=suit-war&view=check');
  const prints = await screen.findByRole('region', { name: 'What to print' });
  expect(prints.textContent).toMatch(/System\.out.*printHand\(1,.*2>&1/s);
  for (const name of ['Python', 'Classic']) await userEvent.click(screen.getByRole('radio', { name }));
  expect(prints.textContent).toMatch(/def print_cards.*While they tie/s);
  expect(prints.textContent).not.toContain('print_hand');
});

test.each([
  ['Try a right log', 'pass'],
  ['Try a wrong log', 'wrong'],
])('%s gives a %s', async (name, wanted) => {
  showPage('?view=check');
  await userEvent.click(await screen.findByRole('button', { name }));
  await verdictIs(wanted);
});
