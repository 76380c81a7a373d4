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
}

/** Without a seed each student gets their own questions, whatever the rules. */
export function practicePlanFor(
  choices: TopicChoice[] = [],
  count = DEFAULT_COUNT,
  seed = freshSeed(),
): PracticePlan {
  const isMixed = choices.length === 0 || choices.includes('mixed');
  return { seed, topics: TOPICS.filter((topic) => isMixed || choices.includes(topic)), count };
}

export const isMixed = ({ topics }: PracticePlan): boolean => topics.length === TOPICS.length;

export function readPracticePlan(reader: LinkReader, seed: number | undefined): PracticePlan {
  const choices = reader
    .all('topic')
    .flatMap((text) => reader.guarded(() => readField('topic', text, 'topic')) ?? []);
  return practicePlanFor(choices, reader.field('questions'), seed);
}

export function practiceParameters(plan: PracticePlan): Parameters {
  const parameters: Parameters = isMixed(plan) ? [] : plan.topics.map((topic) => ['topic', topic]);
  if (plan.count !== DEFAULT_COUNT) parameters.push(['questions', String(plan.count)]);
  return parameters;
}
