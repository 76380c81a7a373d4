import type { SingleBar } from 'cli-progress';
import { grouped } from '../words/numbers';

const STARTING_MS = 300;
/** A small heap is swept often, which keeps a long run's memory where a short run's is. */
const SMALL_HEAP = '--optimize-for-size --semi-space-growth-factor=1';

async function progressBar(total: number): Promise<SingleBar> {
  const { SingleBar } = await import('cli-progress');
  const bar = new SingleBar({
    format: '[{bar}] {percentage}%  {value} of {total}, {eta_formatted} left',
    formatValue: (value, _, type) => (type === 'percentage' ? String(value) : grouped(value)),
    barsize: 24,
    clearOnComplete: true,
    // The terminal's modes are left alone, so that Ctrl+C has nothing to put back.
    linewrap: true,
  });
  bar.start(total, 0);
  return bar;
}

type Work<Result> = (onProgress: (done: number) => void) => Promise<Result>;

/** Draws a bar while the work lasts, if there is a terminal to draw on. */
export async function withProgress<Result>(total: number, run: Work<Result>): Promise<Result> {
  const bar = process.stderr.isTTY ? await progressBar(total) : undefined;
  try {
    return await run((done) => bar?.update(done));
  } finally {
    bar?.stop();
  }
}

/** Tunes the heap and draws a progress bar. The package must do neither, since it does not own its process. */
export function asLongRun<Result>(games: number, run: Work<Result>): Promise<Result> {
  // Set any sooner, the flags would slow the start of each thread.
  setTimeout(async () => (await import('node:v8')).setFlagsFromString(SMALL_HEAP), STARTING_MS).unref();
  return withProgress(games, run);
}
