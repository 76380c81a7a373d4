import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { type ChunkPlayer, playInChunks } from '../analysis/study/chunks';
import { addTally, emptyTally, type Tally } from '../analysis/study/tally';
import { grouped } from '../formats/words';
import { chunkPlayer, type ChunkWithRows, type Task } from './counting';

/** A thread takes longer to start than these take to play. */
const FEWEST_GAMES_EACH = 1000;
/** Left alone, a thread's space for young objects grows for as long as a run lasts. */
const resourceLimits = { maxYoungGenerationSizeMb: 4 };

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
  return (first, count) => setImmediate().then(() => play(first, count));
}

export async function countOnThreads(
  job: Task['job'],
  { range, threads = availableParallelism(), writeRows }: Run,
): Promise<Tally> {
  const workerData: Task = { job, withRows: writeRows !== undefined };
  const useful = Math.min(threads, Math.ceil(range.count / FEWEST_GAMES_EACH));
  const script = new URL(/* @vite-ignore */ 'worker.js', import.meta.url);
  const workers = Array.from(
    { length: useful > 1 ? useful : 0 },
    () => new Worker(script, { workerData, resourceLimits }),
  );
  const players = workers.map((worker) => wrap<ReturnType<typeof chunkPlayer>>(nodeEndpoint(worker)));

  const total = emptyTally();
  const bar = await progressBar(range.count);
  try {
    await playInChunks(
      players.length > 0 ? players : [onThisThread(workerData)],
      range,
      ({ tallies, rows }) => {
        addTally(total, tallies[0]);
        bar?.update(total.games);
        return writeRows?.(rows);
      },
    );
  } finally {
    bar?.stop();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return total;
}
