import * as v from 'valibot';
import { create } from 'zustand';
import type { RuleSet } from '../../engine/setup';
import { ruleSetParameters } from '../../input/linkReader';
import { practiceParameters, type PracticePlan } from '../../input/practicePlan';
import { isFramed } from '../../page/frame';
import { usePage } from '../../page/store';
import { recall, remember } from '../../page/tabStorage';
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
import { useTable } from '../../table/store';

export interface PracticeSet {
  /** Names the rules and the plan, and so the questions. */
  key: string;
  questions: Question[];
  progress: Progress;
}

/** In a frame: the one set whose score goes to the course page. */
export interface Course {
  key: string;
  /** Answers that the tab remembers. They may be those of the last student to sit here, so they are only offered. */
  offer?: PracticeSet;
  /** Whether the course's own record has just replaced answers that were given here. */
  isOverruled?: boolean;
}

export interface PracticeState {
  set?: PracticeSet;
  /** By key, each set that has been answered since the page was loaded. */
  answered: Record<string, PracticeSet | undefined>;
  course?: Course;
  /** The latest try at the ask on show. */
  given?: Answer;
  /** The step of Show me that is on show, and whether the next follows by itself. */
  showing?: { step: number; playing: boolean };
}

export const usePractice = create<PracticeState>()(() => ({ answered: {} }));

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

/** Makes the questions those of the link, with the answers so far. */
export function openSet(): void {
  const { setup } = useTable.getState();
  const { practice: plan, view } = usePage.getState();
  if (!plan || view !== 'practice') return;
  const key = keyOf(setup, plan);
  const { set, answered } = usePractice.getState();
  if (set?.key === key) return;
  // In a frame the answers may earn credit, so there the student is asked first.
  const kept = answered[key] ?? (isFramed() ? undefined : readSet(recall(key, v.unknown()), setup));
  usePractice.setState({ ...UNTOUCHED, set: kept?.key === key ? kept : freshSet(setup, plan) });
}

export const startSet = (practice: PracticePlan): void => usePage.setState({ practice });

/** Shows this set, and makes it the course's. */
export function creditSet(set: PracticeSet, isOverruled = false): void {
  const { seed, topics, count } = set.progress;
  const course = { key: set.key, isOverruled };
  usePractice.setState(({ answered }) => ({
    ...UNTOUCHED,
    set,
    course,
    answered: { ...answered, [set.key]: set },
  }));
  usePage.setState({ practice: { seed, topics, count } });
}

export const declineOffer = (): void =>
  usePractice.setState(({ course }) => ({ course: course && { ...course, offer: undefined } }));

function advance(before: PracticeSet, progress: Progress, rest: Partial<PracticeState>): void {
  const set = { ...before, progress };
  // For this tab only, so that the next student at a shared computer starts afresh.
  if (!isFramed()) remember(set.key, progress);
  usePractice.setState(({ answered, course }) => ({
    ...UNTOUCHED,
    ...rest,
    set,
    answered: { ...answered, [set.key]: set },
    course: course && { key: course.key },
  }));
}

export function giveAnswer(given: Answer): void {
  const { set } = usePractice.getState();
  if (!set || attemptOnShow(set.progress)?.done) return;
  advance(set, afterAnswer(set.progress, set.questions, given), { given });
}

/** A function of one line is shown without the long routine that happened to call it. */
export const firstShown = ({ steps, from }: Demonstration): number =>
  steps[from].kind === 'call' && steps.length === from + 2 ? from + 1 : from;

export function showMe(): void {
  const { set } = usePractice.getState();
  if (!set) return;
  const { progress, questions } = set;
  const { demonstration } = questions[progress.question].asks[progress.ask];
  advance(set, afterShowMe(progress), {
    showing: { step: firstShown(demonstration), playing: true },
  });
}

export const showStep = (step: number, playing: boolean): void =>
  usePractice.setState({ showing: { step, playing } });

export function goOn(): void {
  const { set } = usePractice.getState();
  if (set && attemptOnShow(set.progress)?.done) advance(set, afterNext(set.progress, set.questions), {});
}
