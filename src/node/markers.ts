import { type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { markInTurn } from '../marking/inTurn';
import { MARKING_JOBS, type MarkingJobs } from './markingJobs';

/** A thread takes about as long to start as these take to mark. */
const FEWEST_EACH = 6;
/** A small heap is collected often, so a large class takes no more memory than a small one. */
const HEAP = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 1000 };

export type OnThread = <Result>(
  job: (jobs: MarkingJobs | Remote<MarkingJobs>) => Result | Promise<Result>,
) => Promise<Result>;

/** One that dies, as it may for want of memory, fails what it was marking and is replaced. */
class Thread {
  private running?: { worker: Worker; remote: Remote<MarkingJobs>; waiting: Set<(error: Error) => void> };

  private start(): NonNullable<Thread['running']> {
    const worker = new Worker(new URL(/* @vite-ignore */ 'markWorker.js', import.meta.url), {
      resourceLimits: HEAP,
      execArgv: [],
    });
    const waiting = new Set<(error: Error) => void>();
    worker.on('error', (error) => {
      this.running = undefined;
      for (const fail of waiting) fail(error);
    });
    return { worker, remote: wrap(nodeEndpoint(worker)), waiting };
  }

  readonly run: OnThread = (job) =>
    new Promise((resolve, reject) => {
      const { remote, waiting } = (this.running ??= this.start());
      waiting.add(reject);
      void Promise.resolve(job(remote))
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });

  async end(): Promise<void> {
    await this.running?.worker.terminate();
  }
}

// Ctrl+C is heard only between turns of the event loop.
const onThisThread: OnThread = async (job) => {
  await setImmediate();
  return job(MARKING_JOBS);
};

/** This thread reads the files, and others mark them. Each is sent its next item early, unless `isHeavy`. */
export async function markOnThreads<Item, Row>(
  items: readonly Item[],
  mark: (item: Item, onThread: OnThread) => Promise<Row>,
  take: (row: Row) => void,
  { threads = Infinity, isHeavy = false }: { threads?: number; isHeavy?: boolean },
): Promise<void> {
  const cores = Math.min(threads, availableParallelism());
  const useful = isHeavy ? cores : Math.min(cores, Math.floor(items.length / FEWEST_EACH));
  const started = useful > 1 ? Array.from({ length: useful }, () => new Thread()) : [];
  const runners =
    started.length === 0 ? [onThisThread] : started.flatMap(({ run }) => (isHeavy ? [run] : [run, run]));
  try {
    await markInTurn(
      items.length,
      runners.map((onThread) => (item) => mark(items[item], onThread)),
      take,
    );
  } finally {
    await Promise.all(started.map((thread) => thread.end()));
  }
}
