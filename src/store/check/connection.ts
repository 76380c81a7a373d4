// The life of the log check's worker.

import { wrap } from 'comlink';
import { startWorker, whyNoWorker } from '../startWorker';
import type { Stores } from '../stores';
import type { Checker } from './state';
import type { Answer } from './worker/answer';
import checkWorker from './worker/main?worker&url';

export const isChecking = ({ check }: Stores): boolean => check.getState().outcome?.kind === 'checking';

/** A busy worker hears no message, so the only way to stop it is to end it. */
export function dropChecker(stores: Stores): void {
  stores.checker?.worker.terminate();
  stores.checker = undefined;
}

function fail(stores: Stores, checker: Checker, cause: string): void {
  if (stores.checker !== checker) return;
  const wasBusy = isChecking(stores);
  dropChecker(stores);
  if (wasBusy)
    stores.check.setState({ outcome: { kind: 'refused', message: `The check could not finish. ${cause}` } });
}

/** Starts the worker, if it is not running, so that it is loaded by the time that it is needed. */
export function readyChecker(stores: Stores): Checker {
  if (stores.checker) return stores.checker;
  const worker = startWorker(checkWorker);
  const checker: Checker = { worker, remote: wrap(worker) };
  worker.onerror = () => fail(stores, checker, whyNoWorker());
  return (stores.checker = checker);
}

export function stopChecking(stores: Stores): void {
  if (isChecking(stores)) dropChecker(stores);
}

/** Makes the worker's answer the outcome, unless something else has been asked by then. */
export function ask(stores: Stores, question: (remote: Checker['remote']) => Promise<Answer>): void {
  stopChecking(stores);
  const checker = readyChecker(stores);
  const waiting = { kind: 'checking' } as const;
  stores.check.setState({ outcome: waiting });
  question(checker.remote).then(
    (outcome) => stores.check.getState().outcome === waiting && stores.check.setState({ outcome }),
    (error: Error) => fail(stores, checker, error.message),
  );
}
