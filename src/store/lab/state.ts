import type { StudyPlan } from '../../simulate/studyPlan';
import type { Tally } from '../../simulate/tally';

/** A plan that has been run, and what has been counted for each of its sets. */
export interface Study {
  plan: StudyPlan;
  tallies: Tally[];
  total: number;
  status: 'running' | 'done' | 'cancelled';
  seconds: number;
  /** WebAssembly cannot run here, so the readable engine plays the games. */
  lacksKernel?: boolean;
  failure?: string;
}

export interface LabState {
  study?: Study;
  /** What has been typed over the plan's numbers since the last run. */
  typed: { games?: string; seed?: string };
}

/** A study while it runs. Its tallies change in place, so the state gets copies. */
export interface RunningStudy {
  plan: StudyPlan;
  tallies: Tally[];
  began: number;
  workers: Worker[];
  lacksKernel?: boolean;
  timer: ReturnType<typeof setInterval>;
}
