import type { LinkReader, Parameters } from './linkReader';
import { freshSeed } from './ruleSet';
import { type FieldValue, readField, TOPICS } from './schema';

const DEFAULT_COUNT = 10;

export type TopicChoice = FieldValue<'topic'>;

/** With the rules, this fixes a set of practice questions. */
export interface PracticePlan {
  seed: number;
  topics: Exclude<TopicChoice, 'mixed'>[];
  count: number;
  /** Present when nobody chose the seed, so that a link for a class can leave it out. */
  isFresh?: boolean;
  /** On a set of what was missed: the kind of set that New set goes back to. */
  follows?: Pick<PracticePlan, 'topics' | 'count'>;
}

/** Without a seed each student gets their own questions, whatever the rules. */
export function practicePlanFor(
  choices: TopicChoice[] = [],
  count = DEFAULT_COUNT,
  seed?: number,
): PracticePlan {
  const isMixed = choices.length === 0 || choices.includes('mixed');
  const topics = TOPICS.filter((topic) => isMixed || choices.includes(topic));
  return seed === undefined ? { seed: freshSeed(), topics, count, isFresh: true } : { seed, topics, count };
}

export const isMixed = ({ topics }: Pick<PracticePlan, 'topics'>): boolean => topics.length === TOPICS.length;

const topicsIn = (reader: LinkReader, name: string): TopicChoice[] =>
  reader.all(name).flatMap((text) => reader.guarded(() => readField('topic', text, name)) ?? []);

export function readPracticePlan(reader: LinkReader, seed: number | undefined): PracticePlan {
  const plan = practicePlanFor(topicsIn(reader, 'topic'), reader.field('questions'), seed);
  const count = reader.field('questions', 'thenQuestions');
  if (count === undefined) return plan;
  return { ...plan, follows: { topics: practicePlanFor(topicsIn(reader, 'thenTopic')).topics, count } };
}

export function practiceParameters(plan: PracticePlan): Parameters {
  const parameters: Parameters = isMixed(plan) ? [] : plan.topics.map((topic) => ['topic', topic]);
  if (plan.count !== DEFAULT_COUNT) parameters.push(['questions', String(plan.count)]);
  return parameters;
}

export function followsParameters({ follows }: PracticePlan): Parameters {
  if (!follows) return [];
  const topics: Parameters = isMixed(follows) ? [] : follows.topics.map((topic) => ['thenTopic', topic]);
  return [...topics, ['thenQuestions', String(follows.count)]];
}
