import { expect, test } from 'vitest';
import { presetRuleSet } from '../../src/input/ruleSet';
import {
  afterAnswer,
  afterNext,
  afterShowMe,
  begin,
  isOver,
  moreOfMissed,
  planFor,
  readProgress,
  scoreOf,
} from '../../src/practice/progress';
import { questionsFor } from '../../src/practice/set';

const questionsOf = (plan) => questionsFor(plan, presetRuleSet('suit-war'));
const PLAN = planFor('mixed', 8, 1);
const QUESTIONS = questionsOf(PLAN);

/** Every state on the way through the set: one slip in the round, Show me on the cursor, and the rest right. */
function work() {
  const states = [begin(PLAN)];
  const then = (change) => states.push(change(states.at(-1)));
  for (const { topic, asks } of QUESTIONS) {
    asks.forEach(({ answer }, ask) => {
      if (topic === 'round' && ask === 3) then((state) => afterAnswer(state, QUESTIONS, answer + 1));
      then((state) => (topic === 'cursor' ? afterShowMe(state) : afterAnswer(state, QUESTIONS, answer)));
      then((state) => afterNext(state, QUESTIONS));
    });
  }
  return states;
}

const STATES = work();
const END = STATES.at(-1);

test('only a first try scores, and the score is told by topic', () => {
  const score = scoreOf(END, QUESTIONS);
  expect(isOver(END)).toBe(true);
  expect(score).toMatchObject({ right: 6, asked: 8, fraction: 0.75 });
  expect(score.byTopic.filter(({ right }) => right === 0).map(({ topic }) => topic)).toEqual([
    'round',
    'cursor',
  ]);
});

test('the fraction is over the whole set, and not over the questions so far', () => {
  expect(scoreOf(STATES[1], QUESTIONS)).toMatchObject({ right: 1, asked: 1, fraction: 1 / 8 });
});

test('Next waits for the ask to be done, and a done ask does not change', () => {
  const wrong = afterAnswer(STATES[0], QUESTIONS, QUESTIONS[0].asks[0].answer + 1);
  expect(afterNext(wrong, QUESTIONS)).toBe(wrong);
  expect(afterAnswer(STATES[1], QUESTIONS, 99)).toBe(STATES[1]);
  expect(afterShowMe(STATES[1])).toBe(STATES[1]);
  expect(afterAnswer(END, QUESTIONS, 0)).toBe(END);
});

test('more of what was missed asks only the topics with a miss', () => {
  const plan = moreOfMissed(scoreOf(END, QUESTIONS), 2);
  expect(questionsOf(plan).map(({ topic }) => topic)).toEqual(['round', 'cursor', 'round', 'cursor']);
  expect(moreOfMissed(scoreOf(STATES[1], QUESTIONS), 2)).toBeUndefined();
});

test('every state on the way comes back from JSON', () => {
  for (const state of STATES)
    expect(readProgress(JSON.parse(JSON.stringify(state)), () => QUESTIONS)).toEqual(state);
});

test.each([
  ['nothing', null],
  ['text', 'seed=1'],
  ['a seed out of range', { ...END, seed: -1 }],
  ['an unknown topic', { ...END, topics: ['poker'] }],
  ['no topic', { ...END, topics: [] }],
  ['too many questions', { ...END, count: 1e9 }],
  ['a question past the end', { ...END, question: 9 }],
  ['an ask that the question lacks', { ...STATES[1], ask: 1 }],
  ['questions skipped', { ...STATES[0], question: 3 }],
  ['answers to later questions', { ...END, question: 2 }],
  ['an answer that is text', { ...STATES[1], attempts: [[{ first: '<b>', done: true }]] }],
])('a restored state is refused: %s', (_, saved) => {
  expect(readProgress(saved, questionsOf)).toBeUndefined();
});
