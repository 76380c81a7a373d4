import type { Setup } from '../../engine/setup';
import type { Stores } from '../stores';
import { halt } from './move';
import { FASTEST } from './pace';
import { addSpareTime, msToNextMove, tick } from './playback';
import { playAhead } from './seeking';
import { isMoving, isPlaying, isSeeking, type TableState } from './state';

const SHORTEST_NAP_MS = 20;

/** A wait for the next move. Asking for every frame meanwhile would make the page restyle each card in flight. */
interface Nap {
  ms: number;
  speed: number;
  alarm: ReturnType<typeof setTimeout> | undefined;
}

/** The one clock: it moves the position while a game plays, and plays ahead in between. Returns its off switch. */
export function startClock(stores: Stores): () => void {
  let frame: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastTime: number | undefined;
  let nap: Nap | undefined;
  /** A game that has thrown is not played ahead unasked, or it would throw for ever. */
  let failed: Setup | undefined;

  /** An error pauses the game and is passed on; the clock itself goes on. */
  function run(work: () => void): void {
    try {
      work();
    } catch (error) {
      failed = stores.table.getState().setup;
      halt(stores);
      throw error;
    }
    wake();
  }

  function onFrame(time: number): void {
    const elapsed = time - (lastTime ?? time);
    const slept = Math.min(elapsed, nap?.ms ?? 0);
    if (nap) addSpareTime(stores, slept, nap.speed);
    lastTime = time;
    nap = undefined;
    run(() => {
      try {
        tick(stores, elapsed - slept);
      } finally {
        frame = undefined;
      }
      const state = stores.table.getState();
      const ms = isMoving(state) ? msToNextMove(stores) : 0;
      if (ms >= SHORTEST_NAP_MS) nap = { ms, speed: state.speed, alarm: setTimeout(rouse, ms) };
    });
  }

  function rouse(): void {
    if (nap) {
      clearTimeout(nap.alarm);
      nap.alarm = undefined;
    }
    wake();
  }

  function onChange(state: TableState, before: TableState): void {
    if (state.playback === before.playback && state.speed === before.speed) wake();
    else rouse();
  }

  function onIdle(): void {
    timer = undefined;
    run(() => playAhead(stores));
  }

  function wake(): void {
    const state = stores.table.getState();
    if (!isMoving(state)) lastTime = undefined;
    else if (nap?.alarm === undefined) frame ??= requestAnimationFrame(onFrame);
    const hasMore = !state.end && state.setup !== failed;
    // Flat out, the rounds are played between the frames, which then have only to draw.
    const mayPlayAhead = !isPlaying(state) || state.speed >= FASTEST;
    if (isSeeking(state) || (hasMore && mayPlayAhead)) timer ??= setTimeout(onIdle);
  }

  const unsubscribe = stores.table.subscribe(onChange);
  wake();
  return () => {
    unsubscribe();
    clearTimeout(timer);
    clearTimeout(nap?.alarm);
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
