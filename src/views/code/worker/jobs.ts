import { transfer } from 'comlink';
import type { Picks } from '../../../code/sketch/conventions/picks';
import type { FunctionName } from '../../../code/sketch/handout';
import { type CallLine, failingCall } from '../../../code/sketch/play/call';
import { playSketch } from '../../../code/sketch/play/game';
import type { Script } from '../../../code/sketch/play/script';
import { reportOn, type SketchReport, testTabs } from '../../../code/sketch/testTabs';
import { InputError } from '../../../input/error';
import { programAmong } from '../../../marking/codeFiles';
import { codeRowOf } from '../../../marking/codeRows';
import { oneSubmissionIn, type Submission, submissionsIn } from '../../../marking/submissions';
import type { Tab } from '../../../processing/source';
import { classJobsFor, rootsOf } from '../../marking/classJobs';
import { opening, testOfClasses } from './opening';

interface Given {
  tabs: Tab[];
  picks?: Picks;
}

async function sketchOf({ files }: Submission): Promise<Tab[]> {
  const program = await programAmong(files);
  if (program.assignment === 'suit-war') return program.files;
  throw new InputError(
    'This is C++, which the page cannot run. Mark it with war-table test --class --compile.',
  );
}

export const JOBS = {
  test: ({ tabs, picks }: Given): SketchReport => reportOn(tabs, picks),
  play: ({ tabs, picks = {} }: Given, seed: number): Script => {
    const script = playSketch(tabs, picks, seed);
    return transfer(
      script,
      script.rounds.map(({ buffer }) => buffer),
    );
  },
  failingCall: ({ tabs, picks = {} }: Given, name: FunctionName): CallLine[] =>
    failingCall(tabs, picks, name),
  open: opening,
  testOfClasses,
  ...classJobsFor<Submission>({
    itemsIn: (sources, { files, isOneStudent }) =>
      (isOneStudent ? oneSubmissionIn : submissionsIn)(sources, rootsOf(files)),
    mark: (student) => codeRowOf(student, async () => testTabs(await sketchOf(student))),
    read: sketchOf,
  }),
};

export type Jobs = typeof JOBS;
