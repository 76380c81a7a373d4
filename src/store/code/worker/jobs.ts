import { transfer } from 'comlink';
import type { FunctionName } from '../../../code/sketch/handout';
import { type CallLine, failingCall } from '../../../code/sketch/play/call';
import { playSketch } from '../../../code/sketch/play/game';
import type { Script } from '../../../code/sketch/play/script';
import type { Picks } from '../../../code/sketch/conventions/picks';
import { reportOn, type SketchReport, testTabs } from '../../../code/sketch/testTabs';
import { InputError } from '../../../input/error';
import { programAmong } from '../../../marking/codeFiles';
import { codeRowOf } from '../../../marking/codeRows';
import type { PickedFile } from '../../../marking/source';
import { oneSubmissionIn, type Submission, submissionsIn } from '../../../marking/submissions';
import type { Tab } from '../../../processing/source';
import { classJobsFor, rootsOf } from '../../marking/classJobs';
import { type ClassesTest, type Opened, opening, testOfClasses } from './opening';

/** A refusal goes back as a value, since an error loses its class on the way. */
export type Answer<Result> = { result: Result } | { refusal: string };

interface Given {
  tabs: Tab[];
  picks?: Picks;
}

async function answer<Result>(work: () => Result | Promise<Result>): Promise<Answer<Result>> {
  try {
    return { result: await work() };
  } catch (error) {
    if (error instanceof InputError || error instanceof DOMException) return { refusal: error.message };
    throw error;
  }
}

/** A long game has tens of megabytes. In one buffer they reach the page without being copied. */
function handedOver(game: Answer<Script>): Answer<Script> {
  if ('refusal' in game) return game;
  const whole = new Uint8Array(game.result.rounds.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  const rounds = game.result.rounds.map((bytes) => {
    whole.set(bytes, end);
    return whole.subarray(end, (end += bytes.length));
  });
  return transfer({ result: { ...game.result, rounds } }, [whole.buffer]);
}

async function sketchOf({ files }: Submission): Promise<Tab[]> {
  const program = await programAmong(files);
  if (program.assignment === 'suit-war') return program.files;
  throw new InputError(
    'This is C++, which the page cannot run. Mark it with war-table test --class --compile.',
  );
}

export const JOBS = {
  test: ({ tabs, picks }: Given): Promise<Answer<SketchReport>> => answer(() => reportOn(tabs, picks)),
  play: async ({ tabs, picks = {} }: Given, seed: number): Promise<Answer<Script>> =>
    handedOver(await answer(() => playSketch(tabs, picks, seed))),
  failingCall: ({ tabs, picks = {} }: Given, name: FunctionName): Promise<Answer<CallLine[]>> =>
    answer(() => failingCall(tabs, picks, name)),
  open: (files: PickedFile[]): Promise<Answer<Opened>> => answer(() => opening(files)),
  testOfClasses: (files: Tab[]): Promise<Answer<ClassesTest>> => answer(() => testOfClasses(files)),
  ...classJobsFor<Submission>({
    itemsIn: (sources, { files, isOneStudent }) =>
      (isOneStudent ? oneSubmissionIn : submissionsIn)(sources, rootsOf(files)),
    mark: (student) => codeRowOf(student, async () => testTabs(await sketchOf(student))),
    read: sketchOf,
  }),
};

export type Jobs = typeof JOBS;
