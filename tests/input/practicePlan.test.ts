import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/input/link';
import { readField, TOPICS } from '../../src/input/schema';
import { DEFAULT_QUESTIONS, MOST_QUESTIONS } from '../../src/practice/progress';

test('a link knows the topics and the limits that Practice has', () => {
  const { practice } = readLink('?view=practice&seed=0').link;
  expect(practice).toEqual({ seed: 0, topics: TOPICS, count: DEFAULT_QUESTIONS });
  expect(readField('questions', String(MOST_QUESTIONS), 'questions')).toBe(MOST_QUESTIONS);
});

test.each(['', '&topic=add', '&topic=remove&topic=add&questions=3'])('a set keeps its link: %s', (rest) => {
  const query = `?rules=card-wars&seed=7&view=practice${rest}`;
  expect(writeLink(readLink(query).link)).toBe(query);
});

test.each(['topic=poker', 'questions=0', 'questions=101', 'seed=x'])('%s is named, once', (parameter) => {
  const { problems } = readLink(`?view=practice&${parameter}`);
  expect(problems).toEqual([expect.stringContaining(parameter.split('=')[0])]);
});
