import type { Link, View } from '../../input/link';
import type { Plan } from '../../input/plan';
import type { PracticePlan } from '../../input/practicePlan';
import type { CheckRules } from '../../input/ruleSet';
import { placeOf, type TableState } from '../table/state';

/** Which view is on show, and what the link says of the views other than the table. */
export interface PageState {
  view: View;
  /** Until it is given rules of its own, the Lab follows the table's. */
  plan?: Plan;
  checking: CheckRules;
  /** Set once Practice has been opened. */
  practice?: PracticePlan;
  student?: number;
  /** Whether the table's lesser tools are open. */
  showsMore?: boolean;
  /** Once set it stays, whatever link is followed inside the frame. `linkOf` leaves it out. */
  embed?: boolean;
}

/** The link to what is on show. */
export function linkOf(state: TableState, { view, plan, checking, practice, student }: PageState): Link {
  const { setup, names, by, laps, ask } = state;
  const arrays = state.showArrays ? state.arrayShape : 'hidden';
  const table = state.showTable ? 'shown' : 'hidden';
  return {
    setup,
    names,
    view,
    arrays,
    table,
    by,
    ...placeOf(state),
    laps,
    ask,
    plan,
    checking,
    practice,
    student,
  };
}
