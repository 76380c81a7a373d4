import * as v from 'valibot';
import { TOPICS } from '../input/schema';
import type { Answer, Question, Topic } from './question';

export const DEFAULT_QUESTIONS = 10;
export const MOST_QUESTIONS = 100;

/** With the rules, this fixes a set of questions. */
export interface Plan {
  seed: number;
  topics: Topic[];
  count: number;
}

/** What a student has done with one ask. */
export interface Attempt {
  /** The first try, or null if Show me came before any. */
  first: Answer | null;
  /** Answered rightly, or shown. */
  done: boolean;
}

/** All that a reload or a course page must keep, as plain data. The score is worked out from it. */
export interface Progress extends Plan {
  /** The question on show, from 0; `count` once the set is over. */
  question: number;
  /** The ask on show, within that question. */
  ask: number;
  /** By question, then by ask. */
  attempts: Attempt[][];
}

interface Count {
  /** Questions with every ask right at the first try. */
  right: number;
  /** Questions finished. */
  asked: number;
}

interface Score extends Count {
  /** Right answers over all the set's questions, 0 to 1. */
  fraction: number;
  byTopic: (Count & { topic: Topic })[];
}

export const planFor = (topic: Topic | 'mixed', count: number, seed: number): Plan => ({
  seed,
  topics: topic === 'mixed' ? [...TOPICS] : [topic],
  count,
});

export const begin = ({ seed, topics, count }: Plan): Progress => ({
  seed,
  topics,
  count,
  question: 0,
  ask: 0,
  attempts: [],
});

export const isOver = ({ question, count }: Progress): boolean => question === count;

export const attemptOnShow = ({ attempts, question, ask }: Progress): Attempt | undefined =>
  attempts.at(question)?.at(ask);

function record(progress: Progress, given: Answer | null, done: boolean): Progress {
  const earlier = attemptOnShow(progress);
  if (isOver(progress) || earlier?.done) return progress;
  const attempts = progress.attempts.map((asks) => asks.slice());
  (attempts[progress.question] ??= [])[progress.ask] = { first: earlier ? earlier.first : given, done };
  return { ...progress, attempts };
}

export const afterAnswer = (progress: Progress, questions: readonly Question[], given: Answer): Progress =>
  record(progress, given, given === questions.at(progress.question)?.asks[progress.ask].answer);

export const afterShowMe = (progress: Progress): Progress => record(progress, null, true);

/** On to the next ask or question, once the one on show is done. */
export function afterNext(progress: Progress, questions: readonly Question[]): Progress {
  if (!attemptOnShow(progress)?.done) return progress;
  const { question, ask } = progress;
  return ask + 1 < questions[question].asks.length
    ? { ...progress, ask: ask + 1 }
    : { ...progress, question: question + 1, ask: 0 };
}

export function scoreOf({ attempts }: Progress, questions: readonly Question[]): Score {
  const finished = questions.flatMap(({ topic, asks }, index) => {
    const tried = attempts.at(index) ?? [];
    if (!tried.at(asks.length - 1)?.done) return [];
    return { topic, right: asks.every(({ answer }, ask) => tried[ask].first === answer) };
  });
  const tally = (some: typeof finished): Count => ({
    right: some.filter(({ right }) => right).length,
    asked: some.length,
  });
  const byTopic = TOPICS.filter((topic) => questions.some((question) => question.topic === topic)).map(
    (topic) => ({ topic, ...tally(finished.filter((one) => one.topic === topic)) }),
  );
  const all = tally(finished);
  return { ...all, fraction: all.right / questions.length, byTopic };
}

/** A new set on the topics with a miss, two questions for each miss; nothing if none was missed. */
export function moreOfMissed({ byTopic, asked, right }: Score, seed: number): Plan | undefined {
  const topics = byTopic.filter((tally) => tally.right < tally.asked).map(({ topic }) => topic);
  const count = Math.min(2 * (asked - right), DEFAULT_QUESTIONS);
  return topics.length > 0 ? { seed, topics, count } : undefined;
}

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const SAVED = v.object({
  seed: whole(0, 2 ** 32 - 1),
  topics: v.pipe(
    v.array(v.picklist(TOPICS)),
    v.nonEmpty(),
    v.check((topics) => new Set(topics).size === topics.length),
  ),
  count: whole(1, MOST_QUESTIONS),
  question: whole(0, MOST_QUESTIONS),
  ask: whole(0, MOST_QUESTIONS),
  attempts: v.array(
    v.array(v.object({ first: v.nullable(v.pipe(v.number(), v.safeInteger())), done: v.boolean() })),
  ),
});

/** Whether a student could have got here: all before the ask on show is done, and nothing after it is tried. */
function isReachable({ question, ask, count, attempts }: Progress, questions: readonly Question[]): boolean {
  if (question > count || attempts.length > Math.min(question + 1, count)) return false;
  const tried = attempts.at(question) ?? [];
  return (
    ask < (questions.at(question)?.asks.length ?? 1) &&
    (tried.length === ask || tried.length === ask + 1) &&
    tried.slice(0, ask).every(({ done }) => done) &&
    questions
      .slice(0, question)
      .every(
        ({ asks }, index) =>
          attempts.at(index)?.length === asks.length && attempts[index].every(({ done }) => done),
      )
  );
}

/** A state from storage or from a course page, or nothing if it is not one that a set could be in. */
export function readProgress(
  saved: unknown,
  questionsOf: (plan: Plan) => readonly Question[],
): Progress | undefined {
  const { success, output } = v.safeParse(SAVED, saved);
  return success && isReachable(output, questionsOf(output)) ? output : undefined;
}
