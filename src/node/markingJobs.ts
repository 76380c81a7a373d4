import { testTabs } from '../code/sketch/testTabs';
import { markLog } from '../marking/markLog';

/** What a thread does for a class. */
export const MARKING_JOBS = { markLog, testTabs };

export type MarkingJobs = typeof MARKING_JOBS;
