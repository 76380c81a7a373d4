import { OUTCOMES } from '../engine/ending';
import { type Chunk, timed } from '../simulate/chunks';
import { Counter, type Job } from '../simulate/counter';
import { BATTLES, LOOP_START, OUTCOME, RESULT_WORDS, ROUNDS, WARS } from '../simulate/kernel/codes';

export const CSV_HEADER = 'game,seed,outcome,rounds,battles,wars,loopStart,loopPeriod\n';

export interface Task {
  job: Job;
  withRows: boolean;
}

export interface ChunkWithRows extends Chunk {
  rows: string;
}

/** Numbers and five fixed words need no quoting, and a hundred million rows cannot wait for it. */
function csvRows(results: Int32Array, first: number, seed?: number): string {
  const rows: string[] = [];
  for (let at = 0, game = first; at < results.length; at += RESULT_WORDS, game++) {
    const outcome = OUTCOMES[results[at + OUTCOME]];
    const [rounds, start] = [results[at + ROUNDS], results[at + LOOP_START]];
    const loop = outcome === 'endless' ? `${start},${rounds - start}` : ',';
    rows.push(
      `${game},${seed},${outcome},${rounds},${results[at + BATTLES]},${results[at + WARS]},${loop}\n`,
    );
  }
  return rows.join('');
}

/** What each thread runs. */
export function chunkPlayer({ job, withRows }: Task): (first: number, count: number) => ChunkWithRows {
  const counter = new Counter(job);
  return (first, count) =>
    timed(() => {
      let rows = '';
      const tally = counter.count(first, count, (results, from) => {
        if (withRows) rows += csvRows(results, from, job.seed);
      });
      return { tallies: [tally], rows };
    });
}
