import type { RuleSet } from '../../engine/setup';
import { ruleSetParameters } from '../../input/linkReader';
import { practiceParameters, type PracticePlan } from '../../input/practicePlan';
import {
  afterAnswer,
  afterNext,
  afterShowMe,
  attemptOnShow,
  begin,
  type Progress,
  readProgress,
} from '../../practice/progress';
import type { Answer, Demonstration, Question } from '../../practice/question';
import { questionsFor } from '../../practice/set';
import { onLinkChange, type Stores } from '../stores';
import type { PracticeSet, PracticeState } from './state';

export const rulesKey = (ruleSet: RuleSet): string => String(new URLSearchParams(ruleSetParameters(ruleSet)));

const keyOf = (ruleSet: RuleSet, plan: PracticePlan): string =>
  `war-table practice ${rulesKey(ruleSet)}&seed=${plan.seed}&${new URLSearchParams(practiceParameters(plan))}`;

function recall(key: string): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return undefined;
  }
}

/** For this tab only, so that the next student at a shared computer starts afresh. */
function remember({ key, progress }: PracticeSet): void {
  try {
    sessionStorage.setItem(key, JSON.stringify(progress));
  } catch {
    // A sandboxed frame has no storage, and practice goes on without it.
  }
}

/** The set that a saved state describes. It is outside input, and may describe none. */
export function readSet(saved: unknown, ruleSet: RuleSet): PracticeSet | undefined {
  let questions: Question[] = [];
  const progress = readProgress(saved, (plan) => (questions = questionsFor(plan, ruleSet)));
  return progress && { key: keyOf(ruleSet, progress), questions, progress };
}

export const freshSet = (ruleSet: RuleSet, plan: PracticePlan): PracticeSet => ({
  key: keyOf(ruleSet, plan),
  questions: questionsFor(plan, ruleSet),
  progress: begin(plan),
});

function openSet({ page, table, practice }: Stores): void {
  const [{ setup }, { practice: plan, view }] = [table.getState(), page.getState()];
  if (!plan || view !== 'practice') return;
  const key = keyOf(setup, plan);
  if (practice.getState().set?.key === key) return;
  const kept = readSet(recall(key), setup);
  const set = kept?.key === key ? kept : freshSet(setup, plan);
  practice.setState({ set }, true);
}

/** Keeps the questions those of the link, with the answers so far. Returns its off switch. */
export function followPracticePlan(stores: Stores): () => void {
  openSet(stores);
  return onLinkChange(stores, () => openSet(stores));
}

export const startSet = ({ page }: Stores, practice: PracticePlan): void => page.setState({ practice });

/** Puts this set in the place of the course's, and of what the tab remembers of it. */
export function creditSet({ page, practice }: Stores, set: PracticeSet, link: string): void {
  const { seed, topics, count } = set.progress;
  const plan = { seed, topics, count };
  remember(set);
  practice.setState({ set }, true);
  page.setState({ practice: plan, credited: { key: set.key, plan, link } });
}

function advance({ practice }: Stores, before: PracticeSet, progress: Progress, rest: PracticeState): void {
  const set = { ...before, progress };
  remember(set);
  practice.setState({ set, ...rest }, true);
}

export function giveAnswer(stores: Stores, given: Answer): void {
  const { set } = stores.practice.getState();
  if (!set || attemptOnShow(set.progress)?.done) return;
  advance(stores, set, afterAnswer(set.progress, set.questions, given), { given });
}

/** A function of one line is shown without the long routine that happened to call it. */
export const firstShown = ({ steps, from }: Demonstration): number =>
  steps[from].kind === 'call' && steps.length === from + 2 ? from + 1 : from;

export function showMe(stores: Stores): void {
  const { set } = stores.practice.getState();
  if (!set) return;
  const { progress, questions } = set;
  const { demonstration } = questions[progress.question].asks[progress.ask];
  advance(stores, set, afterShowMe(progress), {
    showing: { step: firstShown(demonstration), playing: true },
  });
}

export const showStep = ({ practice }: Stores, step: number, playing: boolean): void =>
  practice.setState({ showing: { step, playing } });

export function goOn(stores: Stores): void {
  const { set } = stores.practice.getState();
  if (set && attemptOnShow(set.progress)?.done)
    advance(stores, set, afterNext(set.progress, set.questions), {});
}
