import { type Remote, wrap } from 'comlink';
import type { CheckRules } from '../input/ruleSet';
import { decodeText } from '../input/text/decode';
import checkWorker from './checkWorker?worker&url';
import type { Answer, answerFor, Log } from './logChecker';
import { startWorker, whyNoWorker } from './startWorker';
import type { TableState } from './state';
import type { Stores } from './stores';

/** Laying out a text box with more than this would hold up the page. */
export const MOST_SHOWN = 50_000;
const PREVIEW = 4000;

export type CheckOutcome = Answer | { kind: 'checking' } | { kind: 'cancelled' };

/** Kept while other views are on show. It is never stored or sent. */
export interface CheckState {
  /** What the text box shows: the log, or the start of one that is held. */
  text: string;
  held?: { name: string; log: Log };
  /** What the outcome is about. Missing after a file that could not be taken. */
  submitted?: { text: string; rules: CheckRules };
  outcome?: CheckOutcome;
}

export interface Checker {
  worker: Worker;
  answerFor: Remote<typeof answerFor>;
}

export const checkRulesOf = ({ checking }: TableState): CheckRules => checking ?? 'auto';

const isChecking = ({ check }: Stores): boolean => check.getState().outcome?.kind === 'checking';

function dropChecker(stores: Stores): void {
  stores.checker?.worker.terminate();
  stores.checker = undefined;
}

function fail(stores: Stores, checker: Checker, cause: string): void {
  if (stores.checker !== checker) return;
  dropChecker(stores);
  if (isChecking(stores))
    stores.check.setState({ outcome: { kind: 'refused', message: `The check could not finish. ${cause}` } });
}

/** Starts the worker, if it is not running, so that it is loaded by the time that it is needed. */
export function readyChecker(stores: Stores): Checker {
  if (stores.checker) return stores.checker;
  const worker = startWorker(checkWorker);
  const checker: Checker = { worker, answerFor: wrap(worker) };
  worker.onerror = () => fail(stores, checker, whyNoWorker());
  return (stores.checker = checker);
}

/** A busy worker hears no message, so the only way to stop it is to end it. */
function stopChecking(stores: Stores): void {
  if (isChecking(stores)) dropChecker(stores);
}

export function submitLog(stores: Stores): void {
  stopChecking(stores);
  const { text, held } = stores.check.getState();
  const rules = checkRulesOf(stores.table.getState());
  const checker = readyChecker(stores);
  stores.check.setState({ submitted: { text, rules }, outcome: { kind: 'checking' } });
  checker.answerFor(held?.log ?? text, rules).then(
    (outcome) => stores.checker === checker && stores.check.setState({ outcome }),
    (error: Error) => fail(stores, checker, error.message),
  );
}

export function cancelCheck(stores: Stores): void {
  if (!isChecking(stores)) return;
  dropChecker(stores);
  stores.check.setState({ outcome: { kind: 'cancelled' } });
}

/** Checks again if the outcome is about other rules than those chosen, as after the browser's Back. */
export function followCheckRules(stores: Stores): void {
  const { submitted } = stores.check.getState();
  const rules = checkRulesOf(stores.table.getState());
  if (submitted && JSON.stringify(submitted.rules) !== JSON.stringify(rules)) submitLog(stores);
}

export function setCheckRules(stores: Stores, checking: CheckRules): void {
  stores.table.setState({ checking });
  followCheckRules(stores);
}

export const typeLog = ({ check }: Stores, text: string): void => check.setState({ text, held: undefined });

/** Takes a whole log, and checks it at once. A file that is not text throws an InputError, and changes nothing. */
export function loadLog(stores: Stores, log: Log, name: string): void {
  const isHeld = log.length > MOST_SHOWN;
  const shown = isHeld ? log.slice(0, PREVIEW) : log;
  const text = typeof shown === 'string' ? shown : decodeText(shown);
  stores.check.setState(isHeld ? { text: `${text}…`, held: { name, log } } : { text, held: undefined });
  submitLog(stores);
}

/** The refusal takes the place of the last outcome. The text stays. */
export function refuseLog(stores: Stores, message: string): void {
  stopChecking(stores);
  stores.check.setState({ submitted: undefined, outcome: { kind: 'refused', message } });
}

export function clearLog(stores: Stores): void {
  stopChecking(stores);
  stores.check.setState({ text: '' }, true);
}
