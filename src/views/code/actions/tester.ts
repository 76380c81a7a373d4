// The worker that runs a student's code.

import type { Remote } from 'comlink';
import { lastingWorker } from '../../../page/worker';
import type { Jobs } from '../worker/jobs';
import codeWorker from '../worker/main?worker&url';

export const tester = lastingWorker<Jobs>(codeWorker, 'Your code could not be run.');

let filesBeingOpened = 0;

/** Typing outdates a test that is running, but never the opening of files. */
export function dropOutdatedJobs(): void {
  if (tester().isBusy && filesBeingOpened === 0) tester().stop();
}

export async function runOpeningJob<Result>(job: (remote: Remote<Jobs>) => Promise<Result>): Promise<Result> {
  filesBeingOpened++;
  try {
    return await tester().run(job);
  } finally {
    filesBeingOpened--;
  }
}
