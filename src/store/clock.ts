import { survey, tick } from './playback';
import { useTable } from './state';

/** The one clock: it moves the position while a game plays, and plays ahead in between. Returns its off switch. */
export function startClock(): () => void {
  let frame: number | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastTime: number | undefined;

  function onFrame(time: number): void {
    const elapsed = time - (lastTime ?? time);
    lastTime = time;
    tick(elapsed);
    frame = undefined;
    wake();
  }

  function onIdle(): void {
    survey();
    timer = undefined;
    wake();
  }

  function wake(): void {
    const { playing, heading, wish, reel } = useTable.getState();
    if (playing || heading !== undefined) frame ??= requestAnimationFrame(onFrame);
    else lastTime = undefined;
    if (wish || (!playing && !reel.recording.complete)) timer ??= setTimeout(onIdle);
  }

  const unsubscribe = useTable.subscribe(wake);
  wake();
  return () => {
    unsubscribe();
    clearTimeout(timer);
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
