import { expect, test, vi } from 'vitest';
import { dropJobs, runJob } from '../../src/store/code/tester';

test.each([
  ['ends a test that typing has outdated', false, 1],
  ['lets files go on being opened', true, 0],
])('a new test %s', (_, mustFinish, ends) => {
  const never = new Promise(() => undefined);
  const stores = { tester: { failure: never, end: vi.fn(), jobs: new Set() } };
  void runJob(stores, () => never, mustFinish);
  dropJobs(stores);
  expect(stores.tester.end).toHaveBeenCalledTimes(ends);
});
