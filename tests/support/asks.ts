import { presetRuleSet } from '../../src/input/ruleSet';
import { planFor } from '../../src/practice/progress';
import { questionsFor } from '../../src/practice/set';

export const VARIANTS = [
  presetRuleSet('suit-war'),
  presetRuleSet('card-wars'),
  presetRuleSet('classic', { pickup: 'reshuffle', sumEleven: true }),
  presetRuleSet('suit-war', { compare: 'card-wars', pickup: 'aside', ranks: 1, suits: 2 }),
];
export const SETS = VARIANTS.map((variant, seed) => questionsFor(planFor('mixed', 100, seed), variant));

export const asksIn = (questions) =>
  questions.flatMap(({ topic, asks }) => asks.map((ask) => ({ ...ask, topic })));
export const ASKS = asksIn(SETS.flat());

export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
export const answersTo = (ask) => (ask.kind === 'choice' ? range(0, ask.choices.length) : range(-53, 60));
