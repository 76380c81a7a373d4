// @vitest-environment jsdom
import { act, cleanup, fireEvent, screen, within } from '@testing-library/react';
import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { currentQuery, openLink, setView } from '../../src/table/links';
import { showPage } from '../support/page';
import { settle, state } from '../support/table';

const LOOP = '?rules=suit-war&pickup=p1-first&seed=1';
const FAR = `${LOOP}&round=12000&laps=true`;

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const proof = () => document.querySelector('[aria-label="The proof"]')?.textContent;

function followOwnLink() {
  const query = currentQuery();
  cleanup();
  showPage(query);
  expect(currentQuery()).toBe(query);
}

/** Each slice of playing ahead gets one look, however fast the machine is. */
function startFarLink() {
  showPage(LOOP);
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 6));
  act(() => openLink(FAR));
  expect(state().pending.kind).toBe('seek');
}

afterEach(() => vi.restoreAllMocks());

test('a link keeps the arrays hidden', () => {
  showPage('?seed=1');
  act(() => state().setShowArrays(false));
  followOwnLink();
  expect(screen.queryByRole('region', { name: 'Arrays' })).toBeNull();
});

test("a link keeps a loop's proof at its earlier round, which shows none unasked", () => {
  showPage(`${LOOP}&round=999999`);
  expect(currentQuery()).not.toContain('proof');
  press(/^Flip to round/);
  const flipped = proof();
  expect(flipped).toContain('The same as after round');
  followOwnLink();
  expect(proof()).toBe(flipped);
  act(() => openLink(currentQuery().replace('&proof=true', '')));
  expect(proof()).toBeUndefined();
});

test('asking for the proof of a game that ends gives nothing away', () => {
  showPage('?seed=1&round=3&proof=true');
  expect([state().furthest, currentQuery()]).toEqual([3, '?rules=suit-war&seed=1&round=3']);
});

test('List of rounds waits for a link that is playing ahead, and opens at its round', async () => {
  startFarLink();
  press('More');
  fireEvent.click(await screen.findByRole('button', { name: 'List of rounds' }));
  await screen.findByText('Playing ahead…');
  act(settle);
  expect(state().frame.position.round).toBe(12000);
  expect(screen.getByRole('dialog').textContent).toContain('Rounds 11,901 to 12,000');
});

test('a copied link, and another view, keep the round that is being sought', () => {
  startFarLink();
  expect(currentQuery()).toBe(FAR);
  cleanup();
  setView('check');
  settle();
  expect(state().frame.position.round).toBe(12000);
});

test('a long play-ahead shows how far it has come', () => {
  startFarLink();
  const narration = screen.getByRole('status', { name: 'Narration' });
  act(() => {
    while (state().replay.recording.known < 10_000) state().playAhead();
  });
  expect(narration.textContent).toContain('Round 10,000 of 12,000');
  expect(within(narration).getByRole('progressbar')).toMatchObject({ value: 10_000, max: 12_000 });
  act(settle);
  expect(within(narration).queryByRole('progressbar')).toBeNull();
});

test('only a game that has not begun says to begin it', () => {
  showPage('?seed=1');
  const isShown = () => screen.queryByText(/^Press Play/) !== null;
  expect(isShown()).toBe(true);
  press('Step');
  act(settle);
  expect(isShown()).toBe(false);
  press('Restart');
  expect(isShown()).toBe(true);
});

test('the way out of a page that did not start keeps the game', () => {
  const page = new DOMParser().parseFromString(readFileSync('index.html', 'utf8'), 'text/html');
  const link = document.importNode(page.querySelector('#try-one-file a'));
  new Function('location', link.getAttribute('onclick')).call(link, { search: '?seed=7', hash: '#coins=1' });
  expect(link.href).toMatch(/\/war-table\.html\?seed=7#coins=1$/);
});
