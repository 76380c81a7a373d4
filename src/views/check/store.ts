import type { Remote } from 'comlink';
import { create } from 'zustand';
import type { Deal } from '../../engine/setup';
import type { CheckRules } from '../../input/ruleSet';
import { decodeText } from '../../input/text/decode';
import { reasonOf } from '../../marking/source';
import { usePage } from '../../page/store';
import { lastingWorker } from '../../page/worker';
import type { Tab } from '../../processing/source';
import { backToClass, markAgain, useMarking } from '../marking/store';
import type { Answer, Log } from './worker/answer';
import type { LogJobs } from './worker/jobs';
import checkWorker from './worker/main?worker&url';

export type CheckOutcome = Answer | { kind: 'checking' } | { kind: 'cancelled' };

export type Language = 'java' | 'cpp' | 'python' | 'javascript';

/** Kept while other views are on show. It is never stored or sent. */
export interface CheckState {
  /** That of the student's program. */
  language: Language;
  /** What the text box shows: the log, or the start of one that is held. */
  text: string;
  held?: { name: string; log: Log };
  /** What the outcome is about. Missing after a file that could not be taken. */
  submitted?: { text: string; rules: CheckRules; deal?: Deal };
  outcome?: CheckOutcome;
  /** The deal that the assignment sets. */
  deal?: Deal;
  /** The row of the class that the outcome is about. */
  opened?: { row: number; rules: CheckRules; deal?: Deal; log?: Tab };
}

export const useCheck = create<CheckState>()(() => ({ language: 'java', text: '' }));

export const checker = lastingWorker<LogJobs>(checkWorker, 'The check could not finish.');

const isChecking = (): boolean => useCheck.getState().outcome?.kind === 'checking';

export function stopChecking(): void {
  if (isChecking()) checker().stop();
}

/** Makes the worker's answer the outcome, unless something else has been asked by then. */
export function askChecker(question: (remote: Remote<LogJobs>) => Promise<Answer>): void {
  stopChecking();
  const waiting = { kind: 'checking' } as const;
  useCheck.setState({ outcome: waiting });
  void checker()
    .run(question)
    .catch((error: unknown): Answer => ({ kind: 'refused', message: reasonOf(error) }))
    .then((outcome) => useCheck.getState().outcome === waiting && useCheck.setState({ outcome }));
}

/** Laying out a text box with more than this would hold up the page. */
export const MOST_SHOWN = 50_000;
const PREVIEW = 4000;

export function submitLog(): void {
  const { text, held, deal } = useCheck.getState();
  const rules = usePage.getState().checking;
  askChecker((remote) => remote.answerFor(held?.log ?? text, rules, deal));
  useCheck.setState({ submitted: { text, rules, deal }, opened: undefined });
  backToClass();
}

export function cancelCheck(): void {
  stopChecking();
  if (isChecking()) useCheck.setState({ outcome: { kind: 'cancelled' } });
}

/** Checks again whatever was held to other rules or another deal than those chosen, as after the browser's Back. */
export function followCheckRules(): void {
  const { submitted, deal } = useCheck.getState();
  const { marking } = useMarking.getState();
  const chosen = JSON.stringify([usePage.getState().checking, deal]);
  const isOld = (done?: Omit<NonNullable<CheckState['submitted']>, 'text'>): boolean =>
    done !== undefined && JSON.stringify([done.rules, done.deal]) !== chosen;
  if (marking?.view === 'check' && isOld(marking)) markAgain({ rules: usePage.getState().checking, deal });
  if (isOld(submitted)) submitLog();
}

export function setCheckDeal(deal: Deal | undefined): void {
  useCheck.setState({ deal });
  followCheckRules();
}

export function setCheckRules(checking: CheckRules): void {
  usePage.setState({ checking });
  followCheckRules();
}

export const setLanguage = (language: Language): void => useCheck.setState({ language });

export const typeLog = (text: string): void => useCheck.setState({ text, held: undefined });

/** Takes a whole log, and checks it at once. A file that is not text throws an InputError, and changes nothing. */
export function loadLog(log: Log, name: string): void {
  const isHeld = log.length > MOST_SHOWN;
  const shown = isHeld ? log.slice(0, PREVIEW) : log;
  const text = typeof shown === 'string' ? shown : decodeText(shown);
  useCheck.setState(isHeld ? { text: `${text}…`, held: { name, log } } : { text, held: undefined });
  submitLog();
}

/** The refusal takes the place of the last outcome. The text stays. */
export function refuseLog(message: string): void {
  stopChecking();
  useCheck.setState({ submitted: undefined, opened: undefined, outcome: { kind: 'refused', message } });
  backToClass();
}

export function clearLog(): void {
  stopChecking();
  useCheck.setState(({ language, deal }) => ({ language, text: '', deal }), true);
}
