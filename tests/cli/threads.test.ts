import { expect, test } from 'vitest';
import { usefulThreads } from '../../src/node/threads';

test.each([
  [64, 1e6, 2, 2],
  [3, 1e6, 8, 3],
  [Infinity, 1e6, 8, 8],
  [8, 1500, 8, 2],
])('asked for %d threads, %d games on %d cores use %d', (asked, games, cores, used) => {
  expect(usefulThreads(asked, games, cores)).toBe(used);
});
