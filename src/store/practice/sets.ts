import * as v from 'valibot';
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
import { isFramed } from '../page/framed';
import { onLinkChange, type Stores } from '../stores';
import { recall, remember } from '../tabStorage';
import type { PracticeSet, PracticeState } from './state';

export const rulesKey = (ruleSet: RuleSet): string => String(new URLSearchParams(ruleSetParameters(ruleSet)));

const keyOf = (ruleSet: RuleSet, plan: PracticePlan): string =>
  `practice ${rulesKey(ruleSet)}&seed=${plan.seed}&${new URLSearchParams(practiceParameters(plan))}`;

/** The set that a saved state describes. It is outside input, and may describe none. */
export function readSet(saved: unknown, ruleSet: RuleSet): PracticeSet | undefined {
  let questions: Question[] = [];
  const progress = readProgress(saved, (plan) => (questions = questionsFor(plan, ruleSet)));
  return progress && { key: keyOf(ruleSet, progress), questions, progress };
}

const freshSet = (ruleSet: RuleSet, plan: PracticePlan): PracticeSet => ({
  key: keyOf(ruleSet, plan),
  questions: questionsFor(plan, ruleSet),
  progress: begin(plan),
});

const UNTOUCHED = { given: undefined, showing: undefined };

function openSet({ page, table, practice }: Stores): void {
  const { setup } = table.getState();
  const { practice: plan, view } = page.getState();
  if (!plan || view !== 'practice') return;
  const key = keyOf(setup, plan);
  const { set, answered } = practice.getState();
  if (set?.key === key) return;
  // In a frame the answers may earn credit, so there the student is asked first.
  const kept = answered[key] ?? (isFramed() ? undefined : readSet(recall(key, v.unknown()), setup));
  practice.setState({ ...UNTOUCHED, set: kept?.key === key ? kept : freshSet(setup, plan) });
}

/** Keeps the questions those of the link, with the answers so far. Returns its off switch. */
export function followPracticePlan(stores: Stores): () => void {
  openSet(stores);
  return onLinkChange(stores, () => openSet(stores));
}

export const startSet = ({ page }: Stores, practice: PracticePlan): void => page.setState({ practice });

/** Shows this set, and makes it the course's. */
export function creditSet({ page, practice }: Stores, set: PracticeSet, isOverruled = false): void {
  const { seed, topics, count } = set.progress;
  const course = { key: set.key, isOverruled };
  practice.setState(({ answered }) => ({
    ...UNTOUCHED,
    set,
    course,
    answered: { ...answered, [set.key]: set },
  }));
  page.setState({ practice: { seed, topics, count } });
}

export const declineOffer = ({ practice }: Stores): void =>
  practice.setState(({ course }) => ({ course: course && { ...course, offer: undefined } }));

function advance(
  { practice }: Stores,
  before: PracticeSet,
  progress: Progress,
  rest: Partial<PracticeState>,
): void {
  const set = { ...before, progress };
  // For this tab only, so that the next student at a shared computer starts afresh.
  if (!isFramed()) remember(set.key, progress);
  practice.setState(({ answered, course }) => ({
    ...UNTOUCHED,
    ...rest,
    set,
    answered: { ...answered, [set.key]: set },
    course: course && { key: course.key },
  }));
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
