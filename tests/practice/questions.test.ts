import { describe, expect, test } from 'vitest';
import { codePage } from '../../src/explain/pseudocode/page';
import { TOPICS } from '../../src/input/schema';
import { planFor } from '../../src/practice/progress';
import { mark, readAnswer } from '../../src/practice/question';
import { questionsFor } from '../../src/practice/set';
import { answersTo, ASKS, range, SETS, VARIANTS } from '../support/asks';

describe('every ask', () => {
  test('has exactly one right answer', () => {
    for (const ask of ASKS) expect(answersTo(ask).filter((given) => mark(ask, given).right)).toHaveLength(1);
  });

  test('has steps to show, each with its line of pseudocode', () => {
    for (const { steps, from, program, wording } of ASKS.map((ask) => ask.demonstration)) {
      expect(range(0, steps.length)).toContain(from);
      for (const index of range(from, steps.length))
        expect(codePage(steps.slice(0, index + 1), program, wording).current).toBeGreaterThanOrEqual(0);
    }
  });

  test('for a bin draws one array, with no marker', () => {
    for (const { scene } of ASKS.filter(({ kind }) => kind === 'bin'))
      expect([scene.hands.length, scene.pointers]).toEqual([1, 'numbers']);
  });
});

describe('a set', () => {
  test.each(TOPICS)('on %s has its hard case however short, and starts easy', (topic) => {
    for (const count of [1, 2, 3, 10]) {
      const set = questionsFor(planFor(topic, count, count), VARIANTS[count % 4]);
      expect(set).toHaveLength(count);
      expect(set.some(({ hard }) => hard)).toBe(true);
      expect(set[0].hard).toBe(count === 1);
    }
  });

  test.each(TOPICS)(
    'of 100 on %s has no repeat',
    (topic) => {
      const set = questionsFor(planFor(topic, 100, 7), VARIANTS[0]);
      const looks = set.map(({ asks }) => JSON.stringify(asks.map(({ prompt, scene }) => [prompt, scene])));
      expect(new Set(looks).size).toBe(100);
    },
    30_000,
  );

  test('of ten mixed has the hard case of every topic', () => {
    const set = questionsFor(planFor('mixed', 10, 3), VARIANTS[0]);
    expect(set.filter(({ hard }) => hard).map(({ topic }) => topic)).toEqual(TOPICS);
  });

  test('takes the wrap as the hard case of a pointer', () => {
    const hard = SETS.flat().filter(({ topic, hard }) => hard && (topic === 'add' || topic === 'remove'));
    expect(new Set(hard.map(({ asks: [{ kind, answer }] }) => `${kind} ${answer}`))).toEqual(
      new Set(['number 0']),
    );
  });
});

test('a typed answer is a whole number', () => {
  expect([' 12 ', '−1', '-0', '７'].map(readAnswer)).toEqual([12, -1, 0, 7]);
  for (const text of ['', '1.5', '1e2', '0x10', 'ten', '1 2']) expect(readAnswer(text)).toBeUndefined();
});
