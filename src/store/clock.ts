import type { Setup } from '../engine/setup';
import { halt } from './move';
import { tick } from './playback';
import { playAhead } from './seeking';
import { isMoving, isPlaying, isSeeking } from './state';
import type { Stores } from './stores';

/** The one clock: it moves the position while a game plays, and plays ahead in between. Returns its off switch. */
export function startClock(stores: Stores): () => void {
  let frame: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastTime: number | undefined;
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
    lastTime = time;
    frame = undefined;
    run(() => tick(stores, elapsed));
  }

  function onIdle(): void {
    timer = undefined;
    run(() => playAhead(stores));
  }

  function wake(): void {
    const state = stores.table.getState();
    if (isMoving(state)) frame ??= requestAnimationFrame(onFrame);
    else lastTime = undefined;
    const hasMore = !state.end && state.setup !== failed;
    if (isSeeking(state) || (hasMore && !isPlaying(state))) timer ??= setTimeout(onIdle);
  }

  const unsubscribe = stores.table.subscribe(wake);
  wake();
  return () => {
    unsubscribe();
    clearTimeout(timer);
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
