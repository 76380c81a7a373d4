import { expect, test } from 'vitest';
import { binsThatMatter } from '../../src/views/code/binsThatMatter';

const EMPTY = Array(52).fill(-1);

test('a card in the wrong bin shows both bins, with their neighbours', () => {
  const change = {
    before: { bins: EMPTY },
    expected: { bins: EMPTY.with(51, 7) },
    found: { bins: EMPTY.with(20, 7) },
  };
  expect(binsThatMatter(change)).toEqual([19, 20, 21, 50, 51]);
});

test('a pointer that runs off the end shows where it should have gone', () => {
  const bins = EMPTY.with(51, 7);
  const change = {
    before: { bins: EMPTY, bottom: 51 },
    expected: { bins, bottom: 0 },
    found: { bins, bottom: 52 },
  };
  expect(binsThatMatter(change)).toEqual([0, 1, 50, 51]);
});

test('an array that is wrong throughout shows its first few', () => {
  expect(binsThatMatter({ expected: { bins: EMPTY }, found: { bins: Array(52).fill(0) } })).toEqual([
    0, 1, 2, 3, 4, 5, 6,
  ]);
  expect(binsThatMatter({ found: { bins: [1, 2] } })).toEqual([0, 1]);
});
