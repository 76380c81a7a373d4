import type { Setup } from '../engine/setup';
import { FASTEST } from './game/pace';
import { progressAfter } from './game/playback';
import { isMoving, isSeeking } from './game/tableState';
import { useTable } from './store';

/** The one clock: it moves the position while a game plays, and plays ahead in between. Returns its off switch. */
export function startClock(): () => void {
  let frame: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastTime: number | undefined;
  /** Playing time not yet spent, in rounds. */
  let spareTime = 0;
  /** A game that has thrown is not played ahead unasked, or it would throw for ever. */
  let failed: Setup | undefined;

  /** An error pauses the game and is passed on; the clock itself goes on. */
  function run(work: () => void): void {
    try {
      work();
    } catch (error) {
      failed = useTable.getState().setup;
      useTable.getState().halt();
      throw error;
    }
    wake();
  }

  function tick(elapsedMs: number): void {
    const table = useTable.getState();
    if (!isMoving(table)) return;
    const progress = progressAfter(table, elapsedMs, spareTime);
    spareTime = progress.spareTime;
    table.playTo(progress.position);
  }

  function onFrame(time: number): void {
    const elapsed = time - (lastTime ?? time);
    lastTime = time;
    frame = undefined;
    run(() => tick(elapsed));
  }

  function onIdle(): void {
    timer = undefined;
    run(useTable.getState().playAhead);
  }

  function wake(): void {
    const state = useTable.getState();
    if (isMoving(state)) frame ??= requestAnimationFrame(onFrame);
    else lastTime = undefined;
    const hasMore = !state.end && state.setup !== failed;
    // Flat out, the rounds are played between the frames, which then have only to draw.
    const mayPlayAhead = state.paused || state.speed >= FASTEST;
    if (isSeeking(state) || (hasMore && mayPlayAhead)) timer ??= setTimeout(onIdle);
  }

  const unsubscribe = useTable.subscribe((state, before) => {
    if (state.paused !== before.paused || state.pending !== before.pending) spareTime = 0;
    // Time saved up at one speed must not be spent in a burst at another.
    if (state.speed !== before.speed) spareTime = Math.min(spareTime, 0.5);
    wake();
  });
  wake();
  return () => {
    unsubscribe();
    clearTimeout(timer);
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
