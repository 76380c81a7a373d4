// `test --class`: marks every student, and writes what goes back to them.

import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TestResult } from '../code/checklist';
import { InputError } from '../input/error';
import type { Assignment, Program } from '../marking/codeFiles';
import { codeRowOf, codeSummaryOf, type MarkedCode } from '../marking/codeRows';
import { codeCsvOf } from '../marking/csv';
import { feedbackFiles } from '../marking/feedback';
import { gradebookOf, gradebookSiteOf } from '../marking/gradebook';
import { listFiles } from '../marking/listFiles';
import { assignmentOfClass } from '../marking/markCode';
import { expectSchemeFor, type MarkScheme } from '../marking/markScheme';
import { expectClassReadable } from '../marking/source';
import { type Submission, submissionsIn } from '../marking/submissions';
import { compileAndTest, expectCompiler } from '../node/compileClasses';
import { fileError } from '../node/files';
import { markOnThreads, type OnThread } from '../node/markers';
import { sourcesAt } from '../node/sources';
import { codeClassLines } from './classText';
import { type CsvFlags, withCsv } from './csvFile';
import type { Flags } from './flags';
import { withProgress } from './longRun';
import { print, printJson } from './output';

export type TestFlags = Flags &
  CsvFlags & { marks?: string; assignment?: Assignment; feedback?: string; gradebook?: string };

export const NOT_ALL_RIGHT = 1;

export async function testClasses({ files }: Program, flags: TestFlags): Promise<TestResult> {
  if (flags.compile) return compileAndTest(files);
  throw new InputError(
    "This is C++, and testing it compiles and runs it on this computer. Add --compile to allow that. Mark other people's code in a container.",
  );
}

const writing = (path: string, work: Promise<unknown>): Promise<unknown> =>
  work.catch((error: unknown) => Promise.reject(fileError(error, 'write', path)));

async function markAll(
  students: Submission[],
  assignment: Assignment,
  flags: TestFlags,
  threads?: number,
  scheme?: MarkScheme,
): Promise<MarkedCode[]> {
  const isCpp = assignment === 'card-wars';
  const mark = (student: Submission, onThread: OnThread): Promise<MarkedCode> => {
    const test = (program: Program): Promise<TestResult> =>
      isCpp ? testClasses(program, flags) : onThread((jobs) => jobs.testTabs(program.files));
    return codeRowOf(student, { assignment, isNamed: flags.assignment !== undefined, test }, scheme);
  };
  const rows: MarkedCode[] = [];
  await withProgress(students.length, (onProgress) =>
    markOnThreads(students, mark, (row) => onProgress(rows.push(row)), { threads, isHeavy: isCpp }),
  );
  return rows;
}

export async function testClass(
  paths: string[],
  flags: TestFlags,
  threads?: number,
  scheme?: MarkScheme,
): Promise<void> {
  const { csv, marks, feedback, gradebook } = flags;
  const sources = await listFiles(sourcesAt(paths, [csv, marks, feedback, gradebook], true));
  expectClassReadable(paths, sources);
  const students = await submissionsIn(sources, paths);
  const assignment = flags.assignment ?? assignmentOfClass(students);
  // Whatever can be refused is refused before the marking, which may take minutes.
  expectSchemeFor(assignment, scheme);
  if (gradebook !== undefined) gradebookSiteOf(students);
  if (flags.compile && assignment === 'card-wars') await expectCompiler();
  if (feedback !== undefined) await writing(feedback, mkdir(feedback, { recursive: true }));
  const submissions = await withCsv(csv, (writeCsv) =>
    withCsv(gradebook, async (writeGradebook) => {
      const rows = await markAll(students, assignment, flags, threads, scheme);
      await writeCsv?.(codeCsvOf(rows, flags.excel));
      await writeGradebook?.(gradebookOf(rows));
      return rows;
    }),
  );
  if (feedback !== undefined)
    for (const { file, text } of feedbackFiles(submissions))
      await writing(join(feedback, file), writeFile(join(feedback, file), text));
  if (submissions.some(({ ok }) => !ok)) process.exitCode = NOT_ALL_RIGHT;
  return flags.json
    ? printJson({ submissions, summary: codeSummaryOf(submissions) })
    : print(codeClassLines(submissions));
}
