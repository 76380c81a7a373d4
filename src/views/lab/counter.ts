import { type Chunk, timed } from '../../simulate/chunks';
import { Counter, type Job } from '../../simulate/counter';
import { ReadableEngine } from '../../simulate/readable';

/** What each of the Lab's workers does: it counts the same games under every set of rules. */
export class LabCounter {
  private counters: Counter[] = [];

  prepare(jobs: Job[]): { lacksKernel: boolean } {
    try {
      this.counters = jobs.map((job) => new Counter(job));
      return { lacksKernel: false };
    } catch {
      // Browsers differ in what they throw when WebAssembly is forbidden, switched off or too old.
      this.counters = jobs.map((job) => new Counter(job, new ReadableEngine(job.rules, job.maxRounds)));
      return { lacksKernel: true };
    }
  }

  play(first: number, count: number): Chunk {
    return timed(() => ({ tallies: this.counters.map((counter) => counter.count(first, count)) }));
  }
}
