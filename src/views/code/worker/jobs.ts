import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { transfer } from 'comlink';
import type { Picks } from '../../../code/sketch/conventions/picks';
import type { FunctionName } from '../../../code/sketch/handout';
import { type CallLine, failingCall } from '../../../code/sketch/play/call';
import { playSketch } from '../../../code/sketch/play/game';
import type { Script } from '../../../code/sketch/play/script';
import { reportOn, type SketchReport, testTabs } from '../../../code/sketch/testTabs';
import { InputError } from '../../../input/error';
import { codeRowOf, type MarkedCode } from '../../../marking/codeRows';
import { feedbackFiles } from '../../../marking/feedback';
import { assignmentOfClass, markCode, type Terms } from '../../../marking/markCode';
import type { Source } from '../../../marking/source';
import { oneSubmissionIn, type Submission, submissionsIn } from '../../../marking/submissions';
import type { Tab } from '../../../processing/source';
import { type Batch, classJobsFor, rootsOf } from '../../marking/classJobs';
import { opening, testOfClasses } from './opening';

interface Given {
  tabs: Tab[];
  picks?: Picks;
}

const SKETCHES: Terms = { assignment: 'suit-war', test: ({ files }) => testTabs(files) };

async function studentsIn(sources: Source[], { files, isOneStudent }: Batch): Promise<Submission[]> {
  if (isOneStudent) return [await oneSubmissionIn(sources, rootsOf(files))];
  const students = await submissionsIn(sources, rootsOf(files));
  if (assignmentOfClass(students) === 'card-wars')
    throw new InputError(
      'This class is in C++, which the page cannot run. Mark it with war-table test --class --compile.',
    );
  return students;
}

async function zipOfFeedback(rows: MarkedCode[]): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { level: 0, useWebWorkers: false });
  for (const { file, text } of feedbackFiles(rows)) await zip.add(file, new TextReader(text));
  return zip.close();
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
  zipOfFeedback,
  ...classJobsFor<Submission>({
    itemsIn: async (sources, batch) =>
      (await studentsIn(sources, batch)).map((student) => ({ ...student, addedLater: batch.isLater })),
    mark: (student) => codeRowOf(student, SKETCHES),
    read: async ({ files }) => (await markCode(files, SKETCHES)).program.files,
  }),
};

export type Jobs = typeof JOBS;
