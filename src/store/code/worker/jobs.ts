import type { FunctionName } from '../../../code/sketch/handout';
import { type CallLine, failingCall } from '../../../code/sketch/play/call';
import { playSketch } from '../../../code/sketch/play/game';
import type { Script } from '../../../code/sketch/play/script';
import type { Picks } from '../../../code/sketch/conventions/picks';
import { reportOn, type SketchReport } from '../../../code/sketch/testTabs';
import { InputError } from '../../../input/error';
import { listLogs } from '../../../marking/listLogs';
import { sketchAmong } from '../../../marking/sketchFiles';
import { type PickedFile, sourceOfPicked } from '../../../marking/source';
import type { Tab } from '../../../processing/source';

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

export const JOBS = {
  test: ({ tabs, picks }: Given): Promise<Answer<SketchReport>> => answer(() => reportOn(tabs, picks)),
  play: ({ tabs, picks = {} }: Given, seed: number): Promise<Answer<Script>> =>
    answer(() => playSketch(tabs, picks, seed)),
  failingCall: ({ tabs, picks = {} }: Given, name: FunctionName): Promise<Answer<CallLine[]>> =>
    answer(() => failingCall(tabs, picks, name)),
  readFiles: (files: PickedFile[]): Promise<Answer<Tab[]>> =>
    answer(async () => sketchAmong(await listLogs(files.map(sourceOfPicked)))),
};

export type Jobs = typeof JOBS;
