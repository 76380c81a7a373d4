// @vitest-environment jsdom
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openLink } from '../../src/store/page/navigation';
import { startClock } from '../../src/store/table/clock';
import { pause } from '../../src/store/table/move';
import { play, setSpeed, step } from '../../src/store/table/playback';
import { jumpTo, seekEnd } from '../../src/store/table/seeking';
import { open, state, stores } from '../support/table';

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
  stopClock = startClock(stores);
}

beforeEach(() => vi.useFakeTimers());

afterEach(() => {
  stopClock();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test('it plays at the speed that is set, and a pause does not count as time played', () => {
  start('?seed=1');
  setSpeed(stores, 0);
  play(stores);
  vi.advanceTimersByTime(10_000);
  expect(round()).toBe(3);
  pause(stores);
  const paused = state().frame;
  vi.advanceTimersByTime(60_000);
  expect(state().frame).toBe(paused);
});

test('a Step plays one round and stops', () => {
  start('?seed=1');
  step(stores);
  expect(state().playback).toEqual({ kind: 'stepping', round: 1 });
  vi.runAllTimers();
  expect([state().playback.kind, state().frame.position]).toEqual(['paused', { round: 1, step: 0 }]);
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
  setSpeed(stores, 100);
  play(stores);
  vi.advanceTimersByTime(5);
  expect(stores.replay.recording.known).toBeGreaterThan(1000);
  expect([round(), state().furthest]).toEqual([0, 0]);
  vi.runAllTimers();
  expect([state().playback.kind, round()]).toEqual(['paused', 2143]);
});

test('a far target is reached over many slices', () => {
  shortenSlices();
  start('?pickup=p1-first&seed=3');
  seekEnd(stores);
  expect(state().playback).toEqual({ kind: 'seeking', target: { kind: 'end' } });
  vi.runAllTimers();
  expect([state().playback.kind, round()]).toEqual(['paused', 2143]);
});

test('a search for a moment goes on from slice to slice, as plain data', () => {
  shortenSlices();
  start('?pickup=p1-first&seed=3');
  jumpTo(stores, 'war');
  expect(state().playback.target.searchedTo).toBeGreaterThan(0);
  expect(structuredClone(state())).toEqual(state());
  vi.runAllTimers();
  expect([round(), state().notice]).toEqual([0, 'There is no war in the rest of this game.']);
});

test('an error in a tick pauses the game, and Play works again', () => {
  start('?seed=1');
  play(stores);
  vi.spyOn(stores.replay, 'stepsAfter').mockImplementationOnce(broken);
  expect(() => vi.advanceTimersByTime(100)).toThrow('broken');
  expect(state().playback.kind).toBe('paused');
  setSpeed(stores, 100);
  play(stores);
  vi.runAllTimers();
  expect(round()).toBe(256);
});

test('an error in playing ahead is thrown once, and the next game is played ahead', () => {
  start('?seed=2');
  vi.spyOn(stores.replay, 'reach').mockImplementation(broken);
  expect(() => vi.runAllTimers()).toThrow('broken');
  expect(vi.getTimerCount()).toBe(0);
  openLink(stores, '?seed=1');
  vi.runAllTimers();
  expect(state().end.ending.rounds).toBe(256);
});

test('a clock moves only its own table, and none once it is switched off', () => {
  start('?seed=1');
  const first = stores;
  open('?seed=1');
  play(first);
  play(stores);
  vi.advanceTimersByTime(5000);
  expect(first.table.getState().furthest).toBeGreaterThan(0);
  expect(round()).toBe(0);
  stopClock();
  expect(vi.getTimerCount()).toBe(0);
});
