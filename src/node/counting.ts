import { type Chunk, timed } from '../simulate/chunks';
import { Counter, type Job } from '../simulate/counter';
import { gameRows } from '../simulate/gameRows';

export interface Task {
  job: Job;
  withRows: boolean;
}

export interface ChunkWithRows extends Chunk {
  rows: string;
}

/** What each thread runs. */
export function chunkPlayer({ job, withRows }: Task): (first: number, count: number) => ChunkWithRows {
  const counter = new Counter(job);
  return (first, count) =>
    timed(() => {
      let rows = '';
      const tally = counter.count(first, count, (results) => {
        if (withRows) rows += gameRows(results, job.seed);
      });
      return { tallies: [tally], rows };
    });
}
