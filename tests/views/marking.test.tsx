// @vitest-environment jsdom
import { act, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { Blob } from 'node:buffer';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { checker, useCheck } from '../../src/views/check/store';
import { markLogs } from '../../src/views/check/wholeClass';
import { logJobs } from '../../src/views/check/worker/jobs';
import { closeClass, useMarking } from '../../src/views/marking/store';
import { showPage } from '../support/page';
import { reset } from '../support/table';
import { stubWorkers } from '../support/worker';

const ACE_WINS = 'Round 1: AH vs 4C, player 1 wins\nRound 2: 9D vs 5S, player 1 wins\n';
const CLASS = [{ name: 'b.txt' }, { name: 'a.txt', file: new Blob([ACE_WINS]) }];

/** While it is pending, the workers hold their rows back. */
let gate;

beforeEach(() => {
  gate = undefined;
  stubWorkers(() => {
    const jobs = logJobs();
    return { ...jobs, markRow: async (...row) => (await gate, jobs.markRow(...row)) };
  });
  Element.prototype.scrollIntoView = () => undefined;
});
afterEach(() => {
  checker().stop();
  closeClass();
  reset(useCheck, useMarking);
});

const shown = (text) => screen.findByText(text);
const press = (name) => userEvent.click(screen.getByRole('button', { name }));

async function mark(files = CLASS) {
  showPage('?rules=suit-war&seed=1&view=check');
  await screen.findByRole('textbox', { name: 'Log' });
  act(() => void markLogs(files));
}

test('other rules mark the class again, and the open report with it', async () => {
  await mark();
  await shown('2 files: 1 wrong and 1 refused.');
  expect(screen.getByRole('row', { name: /b\.txt/ }).textContent).toContain('could not open it');
  await press('a.txt');
  await shown(/Did you mean that aces are high/);
  await press(/Yes, check it that way: aces are high/);
  await shown('What was tested');
  await press('Back to the class');
  await shown('2 files: 1 untested and 1 refused.');
});

test('a set deal holds the class to it until it is taken away', async () => {
  await mark();
  await userEvent.click(screen.getByRole('radio', { name: 'Not sure' }));
  await shown('2 files: 1 untested and 1 refused.');
  await press('Set a deal');
  await userEvent.click(screen.getByRole('textbox', { name: 'Deal' }));
  await userEvent.paste('KH 8D | 4C 5S');
  await press('Use this deal');
  await shown('2 files: 1 wrong and 1 refused.');
  await press('Allow any deal');
  await shown('2 files: 1 untested and 1 refused.');
});

test('a cancelled marking says how far it got, and can be done again', async () => {
  gate = new Promise(() => undefined);
  await mark();
  await shown('0 of 2 files');
  await press('Cancel');
  await shown('The marking stopped after 0 of 2 files.');
  expect(screen.queryByRole('button', { name: 'Save as CSV' })).toBeNull();
  gate = undefined;
  await press('Mark again');
  await shown('2 files: 1 wrong and 1 refused.');
});

test('a late log joins the class', async () => {
  await mark();
  await shown('2 files: 1 wrong and 1 refused.');
  act(() => void markLogs([CLASS[1]]));
  await shown('3 files: 2 wrong and 1 refused.');
  await shown('a.txt (added later)');
});

test('an empty folder is refused, and the marked class is kept', async () => {
  await mark();
  await shown('2 files: 1 wrong and 1 refused.');
  act(() => void markLogs([]));
  await shown('There are no files here to check.');
  await press('Back to the class');
  await shown('2 files: 1 wrong and 1 refused.');
});

test('a log that a course site wrapped in markup opens with the line that its report names', async () => {
  const page = `<html>\n<body>\n<p>Round 1: 9S vs 4D, player 1 wins<br>Round 2: 3C vs KH, player 1 wins</p></body></html>`;
  await mark([{ name: 'a.html', file: new Blob([page]) }, ...CLASS]);
  await shown(/^3 files/);
  await press('a.html');
  await shown('Expected');
  expect(document.querySelector('[data-line][aria-current]').textContent).toContain('Round 2: 3C vs KH');
});
