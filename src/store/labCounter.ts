import { type Chunk, timed } from '../simulate/chunks';
import { Counter, type Job } from '../simulate/counter';

/** What each of the Lab's workers does: it counts the same games under every set of rules. */
export class LabCounter {
  private counters: Counter[] = [];

  prepare(jobs: Job[]): void {
    this.counters = jobs.map((job) => new Counter(job));
  }

  play(first: number, count: number): Chunk {
    return timed(() => ({ tallies: this.counters.map((counter) => counter.count(first, count)) }));
  }
}
