import type { Remote } from 'comlink';
import type { Deal } from '../../engine/setup';
import type { CheckRules } from '../../input/ruleSet';
import type { Tab } from '../../processing/source';
import type { Answer, Log } from './worker/answer';
import type { logJobs } from './worker/jobs';

export interface Checker {
  worker: Worker;
  remote: Remote<ReturnType<typeof logJobs>>;
}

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
