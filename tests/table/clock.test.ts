// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startClock } from '../../src/table/clock';
import { openLink } from '../../src/table/links';
import { open, state } from '../support/table';

const round = () => state().frame.position.round;
const broken = () => {
  throw new Error('broken');
};

/** Makes a slice of playing ahead a few hundred rounds long, on any computer. */
function shortenSlices() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 6));
}

let stopClock;

function start(query) {
  open(query);
  stopClock = startClock();
}

beforeEach(() => vi.useFakeTimers());

afterEach(() => {
  stopClock();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('it plays at the speed that is set, and a pause does not count as time played', () => {
  start('?seed=1');
  state().setSpeed(0);
  state().play();
  vi.advanceTimersByTime(10_000);
  expect(round()).toBe(3);
  state().pause();
  const paused = state().frame;
  vi.advanceTimersByTime(60_000);
  expect(state().frame).toBe(paused);
});

test('a Step plays one round and stops', () => {
  start('?seed=1');
  state().step();
  expect(state().pending).toEqual({ kind: 'step', round: 1 });
  vi.runAllTimers();
  expect([state().paused, state().pending, state().frame.position]).toEqual([
    true,
    undefined,
    { round: 1, step: 0 },
  ]);
});

test('while paused it plays ahead to the end, shows none of it, and then sleeps', () => {
  start('?seed=1');
  vi.runAllTimers();
  expect(state()).toMatchObject({ end: { ending: { rounds: 256 } }, furthest: 0 });
  expect([round(), vi.getTimerCount()]).toEqual([0, 0]);
});

test('flat out, rounds are played between the frames, and shown only by them', () => {
  shortenSlices();
  start('?pickup=p1-first&seed=3');
  state().setSpeed(100);
  state().play();
  vi.advanceTimersByTime(5);
  expect(state().replay.recording.known).toBeGreaterThan(1000);
  expect([round(), state().furthest]).toEqual([0, 0]);
  vi.runAllTimers();
  expect([state().paused, state().pending, round()]).toEqual([true, undefined, 2143]);
});

test('a far target is reached over many slices', () => {
  shortenSlices();
  start('?pickup=p1-first&seed=3');
  state().seekEnd();
  expect(state().pending).toEqual({ kind: 'seek', target: { kind: 'end' } });
  vi.runAllTimers();
  expect([state().paused, state().pending, round()]).toEqual([true, undefined, 2143]);
});

test('a search for a moment goes on from slice to slice, as plain data', () => {
  shortenSlices();
  start('?pickup=p1-first&seed=3');
  state().jumpTo('war');
  expect(state().pending.target.searchedTo).toBeGreaterThan(0);
  expect(structuredClone(state().pending)).toEqual(state().pending);
  vi.runAllTimers();
  expect([round(), state().notice]).toEqual([0, 'There is no war in the rest of this game.']);
});

test('an error in a tick pauses the game, and Play works again', () => {
  start('?seed=1');
  state().play();
  vi.spyOn(state().replay, 'stepsAfter').mockImplementationOnce(broken);
  expect(() => vi.advanceTimersByTime(1000)).toThrow('broken');
  expect(state().paused).toBe(true);
  state().setSpeed(100);
  state().play();
  vi.runAllTimers();
  expect(round()).toBe(256);
});

test('an error in playing ahead is thrown once, and the next game is played ahead', () => {
  start('?seed=2');
  vi.spyOn(state().replay, 'reach').mockImplementation(broken);
  expect(() => vi.runAllTimers()).toThrow('broken');
  expect(vi.getTimerCount()).toBe(0);
  openLink('?seed=1');
  vi.runAllTimers();
  expect(state().end.ending.rounds).toBe(256);
});

test('once switched off, it moves nothing', () => {
  start('?seed=1');
  state().play();
  stopClock();
  vi.advanceTimersByTime(5000);
  expect([round(), vi.getTimerCount()]).toEqual([0, 0]);
});
