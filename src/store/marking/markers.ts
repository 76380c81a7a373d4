import { wrap } from 'comlink';
import { InputError } from '../../input/error';
import checkWorker from '../check/worker/main?worker&url';
import codeWorker from '../code/worker/main?worker&url';
import { startWorker, whyNoWorker } from '../startWorker';
import type { ClassJobs } from './classJobs';
import type { Marker, Marking } from './state';

export function startMarker({ view, batches }: Marking): Marker {
  const worker = startWorker(view === 'check' ? checkWorker : codeWorker);
  const remote = wrap<ClassJobs>(worker);
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;
  const end = (cause = 'It was stopped.'): void => {
    worker.terminate();
    failure = new InputError(`The marking could not finish. ${cause}`);
    for (const fail of waiting) fail(failure);
  };
  worker.onerror = () => end(whyNoWorker());
  const ask: Marker['ask'] = (job) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.add(reject);
      void job(remote)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });
  return { total: batches.then((picked) => ask(() => remote.openClass(picked))), ask, end };
}
