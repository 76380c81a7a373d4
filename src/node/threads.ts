import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { type ChunkPlayer, playInChunks } from '../simulate/chunks';
import { kernelKnows } from '../simulate/kernel/settings';
import { addTally, emptyTally, type Tally } from '../simulate/tally';
import { chunkPlayer, type ChunkWithRows, type Task } from './counting';

/** A thread takes longer to start than these take to play. */
const FEWEST_GAMES_EACH = 1000;
/** With more threads than this, the main one is kept free to feed the others. */
const MOST_WITH_MAIN = 4;
const MOST_ROWS_AT_ONCE = 4096;
/** Small heaps are swept often, which keeps a long run's memory where a short run's is. */
const KERNEL_HEAP = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 64 };

/** What a caller is told while the games are played. */
export interface Listeners {
  onProgress?: (games: number) => void;
  writeRows?: (rows: string) => Promise<void>;
}

interface Workload extends Listeners {
  range: { first: number; count: number };
  threads?: number;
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

/** Threads beyond the cores would only take turns, after each had paid to start and to warm up. */
export const usefulThreads = (asked: number, games: number, cores = availableParallelism()): number =>
  Math.min(asked, cores, Math.ceil(games / FEWEST_GAMES_EACH));

export async function countOnThreads(
  job: Task['job'],
  { range, threads = Infinity, onProgress, writeRows }: Workload,
): Promise<Tally> {
  const workerData: Task = { job, withRows: writeRows !== undefined };
  const useful = usefulThreads(threads, range.count);
  const mainPlays = useful <= MOST_WITH_MAIN;
  const script = new URL(/* @vite-ignore */ 'worker.js', import.meta.url);
  const resourceLimits = kernelKnows(job.rules) ? KERNEL_HEAP : undefined;
  const workers = Array.from(
    { length: useful - Number(mainPlays) },
    // The flags of a program that imports the package, such as --input-type, may not suit a thread.
    () => new Worker(script, { workerData, resourceLimits, execArgv: [] }),
  );
  const remotes = workers.map((worker) => wrap<ReturnType<typeof chunkPlayer>>(nodeEndpoint(worker)));
  const players = mainPlays ? [onThisThread(workerData), ...remotes] : remotes;

  const total = emptyTally();
  const failure = new Promise<never>((_, reject) => workers.forEach((worker) => worker.on('error', reject)));
  const take = ({ tallies, rows }: ChunkWithRows): Promise<void> | undefined => {
    addTally(total, tallies[0]);
    onProgress?.(total.games);
    return writeRows?.(rows);
  };
  try {
    await Promise.race([playInChunks(players, range, take, writeRows && MOST_ROWS_AT_ONCE), failure]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}
