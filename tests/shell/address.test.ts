// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { followAddress } from '../../src/shell/address';
import { setView } from '../../src/table/links';
import { open, settle, state, tick } from '../support/table';

const GAME = '?rules=suit-war&seed=1';

// The address follows a change in a microtask, so each change is awaited.
let stopFollowing;

function visit(query) {
  history.replaceState(null, '', query);
  open('');
  stopFollowing = followAddress();
  return { pushed: vi.spyOn(history, 'pushState'), replaced: vi.spyOn(history, 'replaceState') };
}

function goBackTo(query) {
  history.replaceState(null, '', query);
  dispatchEvent(new PopStateEvent('popstate'));
}

beforeEach(() => vi.useFakeTimers());

afterEach(() => {
  stopFollowing();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('the address is opened, and then written in full', async () => {
  visit('?round=5&seed=1');
  expect([state().frame.position.round, location.search]).toEqual([5, `${GAME}&round=5`]);
});

test('a move rewrites the entry; another game or view adds one', async () => {
  const { pushed } = visit(GAME);
  await state().seek({ round: 3, step: 2 });
  expect([location.search, pushed.mock.calls.length]).toEqual([`${GAME}&round=3&step=2`, 0]);
  await state().choosePreset('card-wars');
  await setView('lab');
  expect(pushed.mock.calls.map((call) => call[2])).toEqual([
    '?rules=card-wars&seed=469',
    '?rules=card-wars&seed=469&view=lab',
  ]);
});

test('Back opens the earlier place, and adds no entry', async () => {
  const { pushed } = visit('?rules=card-wars');
  goBackTo(`${GAME}&round=7`);
  expect(state()).toMatchObject({ setup: { preset: 'suit-war' }, frame: { position: { round: 7 } } });
  expect(pushed).not.toHaveBeenCalled();
});

test('a game that plays itself writes seldom, and a pause writes at once', async () => {
  visit(GAME);
  state().setSpeed(50);
  await state().play();
  await tick(100);
  expect(location.search).toBe(GAME);
  vi.advanceTimersByTime(5000);
  expect(location.search).toBe(`${GAME}&round=1`);
  await tick(100);
  await state().pause();
  expect(location.search).toBe(`${GAME}&round=3`);
});

test("a flood of changes stays under Safari's limit, and the last one is written", async () => {
  const { replaced } = visit(GAME);
  for (let change = 1; change <= 600; change++) {
    await state().setName(0, `N${change}`);
    vi.advanceTimersByTime(50);
  }
  expect(replaced.mock.calls.length).toBeLessThan(100);
  vi.runAllTimers();
  expect(location.search).toBe(`${GAME}&p1=N600`);
});

test('while a far round is sought, the address keeps it', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 6));
  const far = '?rules=suit-war&pickup=p1-first&seed=3&round=3000&laps=true';
  visit(far);
  expect([state().pending.kind, location.search]).toEqual(['seek', far]);
  await settle();
  expect([state().frame.position.round, location.search]).toEqual([3000, far]);
});

async function playUnwritten() {
  state().setSpeed(50);
  await state().play();
  for (let ticks = 0; ticks < 10; ticks++) await tick(100);
  const { round } = state().frame.position;
  expect([round > 5, location.search]).toEqual([true, GAME]);
  return round;
}

function reload() {
  dispatchEvent(new Event('pagehide'));
  stopFollowing();
  open('');
  stopFollowing = followAddress();
}

test('Reload during play returns to the round on screen', async () => {
  visit(GAME);
  const round = await playUnwritten();
  reload();
  expect([state().frame.position.round, location.search]).toEqual([round, `${GAME}&round=${round}`]);
});

test('the same link, followed afresh, does not take the place that was left', async () => {
  visit(GAME);
  await playUnwritten();
  dispatchEvent(new Event('pagehide'));
  stopFollowing();
  visit(GAME);
  expect(state().frame.position.round).toBe(0);
});

test('another game during play first writes the place that it leaves', async () => {
  const { pushed, replaced } = visit(GAME);
  const round = await playUnwritten();
  await state().choosePreset('card-wars');
  expect(replaced.mock.lastCall[2]).toBe(`${GAME}&round=${round}`);
  expect(replaced.mock.invocationCallOrder.at(-1)).toBeLessThan(pushed.mock.invocationCallOrder[0]);
});

test('Back during play, and then Forward, returns to the round on screen', async () => {
  visit(GAME);
  const round = await playUnwritten();
  const entry = history.state;
  goBackTo('?rules=card-wars');
  history.replaceState(entry, '', GAME);
  dispatchEvent(new PopStateEvent('popstate'));
  expect(state()).toMatchObject({ setup: { preset: 'suit-war' }, frame: { position: { round } } });
});

test('a tab that is hidden writes its place at once', async () => {
  visit(GAME);
  const round = await playUnwritten();
  document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  expect(location.search).toBe(`${GAME}&round=${round}`);
});

test('once switched off, neither follows the other', async () => {
  visit(GAME);
  stopFollowing();
  await state().seek({ round: 3, step: 0 });
  expect(location.search).toBe(GAME);
  goBackTo('?seed=2');
  expect(state().setup.seed).toBe(1);
});
