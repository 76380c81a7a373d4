// A class that is marked from its source: each student's row, and what the rows add up to.

import { checklistOf, type TestResult } from '../code/checklist';
import { FLOW } from '../code/sketch/handout';
import { MachineError } from '../input/error';
import { counted, grouped } from '../words/numbers';
import { listed } from '../words/text';
import { markCode, type Terms } from './markCode';
import { type MarkScheme, reweighed } from './markScheme';
import { reasonOf } from './source';
import type { Submission } from './submissions';

type Student = { submission: string; review: boolean } & Omit<Submission, 'name' | 'files'>;

export type MarkedCode = Student & ((TestResult & { files: string[] }) | { ok: false; refused: string });

/** A flow that only waits for a function to be written counts 0, and needs no person. */
export function finalMarks(given: TestResult, scheme?: MarkScheme): TestResult {
  const result = reweighed(given, scheme);
  if (!result.parts.some(({ status }) => status === 'stub' || status === 'missing')) return result;
  const parts = result.parts.map((part) =>
    part.name === FLOW.name ? { ...part, marks: part.marks ?? 0 } : part,
  );
  return { ...result, ...checklistOf(result.assignment, parts, result.errors, FLOW.name) };
}

export const needsPerson = ({ parts, errors }: TestResult, doubts: string[]): boolean =>
  doubts.length > 0 || errors.length > 0 || parts.some(({ marks }) => marks === null);

/** No submission's fault stops the rest. */
export async function codeRowOf(
  { name, files, ...known }: Submission,
  terms: Terms,
  scheme?: MarkScheme,
): Promise<MarkedCode> {
  try {
    const marked = await markCode(files, terms);
    const result = finalMarks(marked.result, scheme);
    // The drawings are most of a result's size, and a class has no room to show them.
    for (const { findings } of result.parts) for (const finding of findings) delete finding.arrays;
    const doubts = [...known.doubts, ...marked.doubts];
    return {
      submission: name,
      review: needsPerson(result, doubts),
      ...known,
      doubts,
      files: marked.program.paths,
      ...result,
    };
  } catch (error) {
    if (error instanceof MachineError) throw error;
    return { submission: name, review: true, ...known, ok: false, refused: reasonOf(error) };
  }
}

/** What a marker should know beyond the numbers. */
export function remarkOn(row: MarkedCode): string {
  const opening = [
    ...(row.late ? ['Late.'] : []),
    ...(row.addedLater ? ['Added later.'] : []),
    ...row.doubts,
  ];
  if ('refused' in row) return [...opening, row.refused].join(' ');
  const having = (statuses: RegExp): string[] =>
    row.parts.flatMap(({ name, status }) => (statuses.test(status) ? name : []));
  const tell = (label: string, names: string[]): string[] =>
    names.length === 0
      ? []
      : [`${label}: ${names.length > 5 ? counted(names.length, 'part') : names.join(', ')}.`];
  const [error] = row.errors;
  return [
    ...opening,
    ...(error ? [`It does not compile, from line ${error.line} of ${error.file}.`] : []),
    ...tell(
      'Not judged',
      row.parts.flatMap(({ name, marks }) => (marks === null ? name : [])),
    ),
    ...tell('Wrong', having(/wrong/)),
    ...tell('Incomplete', having(/incomplete/)),
    ...tell('Not written', having(/stub|missing/)),
  ].join(' ');
}

export interface CodeSummary {
  submissions: number;
  refused: number;
  /** Those with a part that could not be judged. */
  unchecked: number;
  /** Those for a person to look at, for those causes or any other. */
  review: number;
  /** Of those whose every part was judged. */
  meanMarks: number | null;
  /** The hardest first. */
  parts: { name: string; right: number; judged: number }[];
}

export function codeSummaryOf(rows: readonly MarkedCode[]): CodeSummary {
  const results = rows.filter((row) => 'parts' in row);
  const parts = new Map<string, CodeSummary['parts'][number]>();
  for (const { name, status } of results.flatMap((result) => result.parts)) {
    const { right = 0, judged = 0 } = parts.get(name) ?? {};
    parts.set(name, {
      name,
      right: right + Number(status === 'right'),
      judged: judged + Number(status !== 'unchecked'),
    });
  }
  const ease = ({ right, judged }: CodeSummary['parts'][number]): number => (judged > 0 ? right / judged : 1);
  const judged = results.filter((result) => result.parts.every(({ marks }) => marks !== null));
  const total = judged.reduce((sum, { marks }) => sum + marks, 0);
  return {
    submissions: rows.length,
    refused: rows.length - results.length,
    unchecked: results.length - judged.length,
    review: rows.filter(({ review }) => review).length,
    meanMarks: judged.length > 0 ? Math.round((total / judged.length) * 100) / 100 : null,
    parts: [...parts.values()].sort((one, other) => ease(one) - ease(other)),
  };
}

const MOST_HARDEST = 3;

export function codeSentences({
  submissions,
  refused,
  unchecked,
  review,
  meanMarks,
  parts,
}: CodeSummary): string[] {
  // A fault in any function fails flow too, so that tells a teacher nothing.
  const hardest = parts
    .filter(({ name, right, judged }) => right < judged && name !== 'flow')
    .slice(0, MOST_HARDEST);
  const others = review - refused - unchecked;
  const doubts = [
    ...(refused > 0 ? [`${grouped(refused)} that could not be read`] : []),
    ...(unchecked > 0 ? [`${grouped(unchecked)} with marks that could not be judged`] : []),
    ...(others > 0 ? [`${grouped(others)} with an error or a doubt about the files`] : []),
  ];
  const shares = hardest.map(
    ({ name, right, judged }) => `${name} (${grouped(right)} of ${grouped(judged)} right)`,
  );
  return [
    `${counted(submissions, 'submission')}${meanMarks === null ? '' : `, with ${counted(meanMarks, 'mark')} on average${refused + unchecked > 0 ? ' among those that were judged' : ''}`}.`,
    ...(shares.length > 0 ? [`Hardest: ${listed(shares)}.`] : []),
    ...(doubts.length > 0 ? [`For a person to look at: ${listed(doubts)}.`] : []),
  ];
}
