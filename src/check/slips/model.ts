import type { Cause } from '../findings';
import type { Fault, Theory } from '../solve/theory';

/** A small faulty program, and what to say when a log could have come from it. */
export interface Model extends Cause {
  fault: Fault;
  changes?: Partial<Theory>;
  /** How many battles past the departure it must hold, if not to the end of the log. */
  enough?: number;
}
