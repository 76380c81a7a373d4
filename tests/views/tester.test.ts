import { afterEach, expect, test, vi } from 'vitest';
import { dropOutdatedJobs, runOpeningJob, tester } from '../../src/views/code/actions/tester';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['ends a test that typing has outdated', (job) => tester().run(job), 1],
  ['lets files go on being opened', runOpeningJob, 0],
])('a new test %s', (_, start, ends) => {
  const terminate = vi.fn();
  vi.stubGlobal('Worker', function () {
    return Object.assign(new EventTarget(), { postMessage() {}, terminate });
  });
  start(() => new Promise(() => undefined)).catch(() => undefined);
  dropOutdatedJobs();
  expect(terminate).toHaveBeenCalledTimes(ends);
});
