import { expose } from 'comlink';
import { type Chunk, timed } from '../simulate/chunks';
import { Counter, type Job } from '../simulate/counter';

let counters: Counter[] = [];

const api = {
  prepare(jobs: Job[]): void {
    counters = jobs.map((job) => new Counter(job));
  },
  play: (first: number, count: number): Chunk =>
    timed(() => ({ tallies: counters.map((counter) => counter.count(first, count)) })),
};

export type LabWorker = typeof api;

expose(api);
