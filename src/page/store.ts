// Which view is on show, and what the link says of the views other than the table.

import * as v from 'valibot';
import { create } from 'zustand';
import type { View } from '../input/link';
import type { Plan } from '../input/plan';
import type { PracticePlan } from '../input/practicePlan';
import type { CheckRules } from '../input/ruleSet';
import { recall, remember } from './tabStorage';

/** What has been typed over the Lab's numbers since its last run. */
const TYPED_NUMBERS = v.object({ games: v.optional(v.string()), seed: v.optional(v.string()) });

export interface PageState {
  view: View;
  /** Until it is given rules of its own, the Lab follows the table's. */
  plan?: Plan;
  typedInLab: v.InferOutput<typeof TYPED_NUMBERS>;
  checking: CheckRules;
  /** Set once Practice has been opened. */
  practice?: PracticePlan;
  student?: number;
  /** Whether the table's lesser tools are open. */
  showsMore?: boolean;
  /** Once set it stays, whatever link is followed inside the frame. */
  embed?: boolean;
}

export const usePage = create<PageState>()(() => ({
  view: 'table',
  checking: 'auto',
  typedInLab: recall('lab', TYPED_NUMBERS) ?? {},
}));

export const showMore = (showsMore: boolean): void => usePage.setState({ showsMore });

export function typeInLab(typedInLab: PageState['typedInLab']): void {
  usePage.setState({ typedInLab });
  remember('lab', typedInLab);
}
