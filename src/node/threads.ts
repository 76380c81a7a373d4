import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { type ChunkPlayer, playInChunks } from '../simulate/chunks';
import { addTally, emptyTally, type Tally } from '../simulate/tally';
import { grouped } from '../words/numbers';
import { chunkPlayer, type ChunkWithRows, type Task } from './counting';

/** A thread takes longer to start than these take to play. */
const FEWEST_GAMES_EACH = 1000;
/** With more threads than this, the main one is kept free to feed the others. */
const MOST_WITH_MAIN = 4;
const STARTING_MS = 300;
const MOST_ROWS_AT_ONCE = 4096;
/** Small heaps are swept often, which keeps a long run's memory where a short run's is. */
const resourceLimits = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 64 };
const SMALL_MAIN_HEAP = '--optimize-for-size --semi-space-growth-factor=1';

interface Run {
  range: { first: number; count: number };
  threads?: number;
  writeRows?: (rows: string) => Promise<void>;
}

async function progressBar(
  total: number,
): Promise<{ update: (done: number) => void; stop: () => void } | undefined> {
  if (!process.stderr.isTTY) return undefined;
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

function onThisThread(task: Task): ChunkPlayer<ChunkWithRows> {
  const play = chunkPlayer(task);
  let turn: Promise<unknown> = Promise.resolve();
  // One chunk to a turn of the event loop, so that the other threads are fed in between.
  return (first, count) => {
    const played = turn.then(() => setImmediate()).then(() => play(first, count));
    turn = played;
    return played;
  };
}

export async function countOnThreads(
  job: Task['job'],
  { range, threads = availableParallelism(), writeRows }: Run,
): Promise<Tally> {
  // Set any sooner, the flags would slow the start of each thread.
  setTimeout(() => setFlagsFromString(SMALL_MAIN_HEAP), STARTING_MS).unref();
  const workerData: Task = { job, withRows: writeRows !== undefined };
  const useful = Math.min(threads, Math.ceil(range.count / FEWEST_GAMES_EACH));
  const mainPlays = useful <= MOST_WITH_MAIN;
  const script = new URL(/* @vite-ignore */ 'worker.js', import.meta.url);
  const workers = Array.from(
    { length: useful - Number(mainPlays) },
    () => new Worker(script, { workerData, resourceLimits }),
  );
  const remotes = workers.map((worker) => wrap<ReturnType<typeof chunkPlayer>>(nodeEndpoint(worker)));
  const players = mainPlays ? [onThisThread(workerData), ...remotes] : remotes;

  const total = emptyTally();
  const bar = await progressBar(range.count);
  const take = ({ tallies, rows }: ChunkWithRows): Promise<void> | undefined => {
    addTally(total, tallies[0]);
    bar?.update(total.games);
    return writeRows?.(rows);
  };
  try {
    await playInChunks(players, range, take, writeRows && MOST_ROWS_AT_ONCE);
  } finally {
    bar?.stop();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}
