import type { Remote } from 'comlink';
import type { Deal } from '../../engine/setup';
import type { CheckRules } from '../../input/ruleSet';
import type { MarkedFile } from '../../marking/rows';
import type { Answer, Log } from './worker/answer';
import type { ClassMarker, Submissions } from './worker/classMarker';

export interface Checker {
  worker: Worker;
  remote: Remote<ClassMarker>;
}

/** A class of logs, marked or being marked. */
export interface Marking {
  /** A promise, because a large folder takes a while to walk. */
  submissions: Promise<Submissions>;
  rules: CheckRules;
  deal?: Deal;
  status: 'marking' | 'done' | 'stopped';
  /** Missing until the files are listed. */
  total?: number;
  rows: MarkedFile[];
  /** The row whose report was last opened. */
  lastOpened?: number;
}

export type CheckOutcome = Answer | { kind: 'checking' } | { kind: 'cancelled' };

/** Kept while other views are on show. It is never stored or sent. */
export interface CheckState {
  /** What the text box shows: the log, or the start of one that is held. */
  text: string;
  held?: { name: string; log: Log };
  /** What the outcome is about. Missing after a file that could not be taken. */
  submitted?: { text: string; rules: CheckRules; deal?: Deal };
  outcome?: CheckOutcome;
  /** The deal that the assignment sets. */
  deal?: Deal;
  /** It is on show while there is no outcome. */
  marking?: Marking;
  /** The row of the class that the outcome is about. */
  opened?: { row: number; file: string };
}
