import type { Remote } from 'comlink';
import type { Deal } from '../../engine/setup';
import type { CheckRules } from '../../input/ruleSet';
import type { MarkedCode } from '../../marking/codeRows';
import type { MarkedFile } from '../../marking/logRows';
import type { Batch, ClassJobs } from './classJobs';

/** A worker that has been handed the class. */
export interface Marker {
  /** Resolves to how many rows there are. */
  total: Promise<number>;
  ask: <Result>(job: (remote: Remote<ClassJobs>) => Promise<Result>) => Promise<Result>;
  end: () => void;
}

/** A class, marked or being marked. Its view says whether it is of logs or of code. */
export interface Marking {
  view: 'check' | 'code';
  /** A promise, because a large folder takes a while to walk. */
  batches: Promise<Batch[]>;
  rules: CheckRules;
  deal?: Deal;
  status: 'marking' | 'done' | 'stopped';
  /** Missing until the files are listed. */
  total?: number;
  rows: (MarkedFile | MarkedCode)[];
}

export interface MarkingState {
  marking?: Marking;
  /** Missing while the rows stand in the order of their files. */
  sort?: { column: number; isReversed: boolean };
  filter: string;
  /** The row whose report was last opened. */
  lastOpened?: number;
}
