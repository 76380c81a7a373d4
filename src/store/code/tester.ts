// The life of the worker that runs a student's code.

import { wrap } from 'comlink';
import { InputError } from '../../input/error';
import { startWorker, whyNoWorker } from '../startWorker';
import type { Stores } from '../stores';
import type { Tester } from './state';
import type { Answer, Jobs } from './worker/jobs';
import codeWorker from './worker/main?worker&url';

/** Starts the worker, if it is not running, so that it is loaded by the time that it is needed. */
export function readyTester(stores: Stores): Tester {
  if (stores.tester) return stores.tester;
  const worker = startWorker(codeWorker);
  let reject: (error: Error) => void;
  const failure = new Promise<never>((...settle) => (reject = settle[1]));
  failure.catch(() => undefined);
  const end = (cause = 'It was interrupted. Try again.'): void => {
    worker.terminate();
    if (stores.tester === tester) stores.tester = undefined;
    reject(new InputError(`Your code could not be run. ${cause}`));
  };
  const tester: Tester = { remote: wrap<Jobs>(worker), failure, end, jobs: new Set() };
  worker.onerror = () => end(whyNoWorker());
  return (stores.tester = tester);
}

/** A busy worker hears no message, so the only way to stop it is to end it. */
export function dropJobs({ tester }: Stores): void {
  const jobs = [...(tester?.jobs ?? [])];
  if (jobs.length > 0 && !jobs.some(({ mustFinish }) => mustFinish)) tester?.end();
}

/** Rejects with an InputError if the job is refused, or the worker fails. Typing outdates any job but one that `mustFinish`. */
export async function runJob<Result>(
  stores: Stores,
  job: (remote: Tester['remote']) => Promise<Answer<Result>>,
  mustFinish = false,
): Promise<Result> {
  const tester = readyTester(stores);
  const running = { mustFinish };
  tester.jobs.add(running);
  try {
    const answer = await Promise.race([job(tester.remote), tester.failure]);
    if ('refusal' in answer) throw new InputError(answer.refusal);
    return answer.result;
  } finally {
    tester.jobs.delete(running);
  }
}
