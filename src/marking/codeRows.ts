// A class that is marked from its source: each student's row, and what the rows add up to.

import type { TestResult } from '../code/checklist';
import { MachineError } from '../input/error';
import { counted, grouped } from '../words/numbers';
import { listed } from '../words/text';
import { reasonOf } from './source';
import type { Submission } from './submissions';

export type MarkedCode = { submission: string; id?: string } & (TestResult | { ok: false; refused: string });

/** No submission's fault stops the rest. */
export async function codeRowOf(
  { name, id }: Submission,
  test: () => Promise<TestResult>,
): Promise<MarkedCode> {
  const student = { submission: name, ...(id !== undefined && { id }) };
  try {
    const result = await test();
    // The drawings are most of a result's size, and a class has no room to show them.
    for (const { findings } of result.parts) for (const finding of findings) delete finding.arrays;
    return { ...student, ...result };
  } catch (error) {
    if (error instanceof MachineError) throw error;
    return { ...student, ok: false, refused: reasonOf(error) };
  }
}

export const needsPerson = (row: MarkedCode): boolean =>
  'refused' in row || row.parts.some(({ marks }) => marks === null);

/** What a marker should know beyond the numbers. */
export function remarkOn(row: MarkedCode): string {
  if ('refused' in row) return row.refused;
  const having = (statuses: RegExp): string[] =>
    row.parts.flatMap(({ name, status }) => (statuses.test(status) ? name : []));
  const tell = (label: string, names: string[]): string[] =>
    names.length === 0
      ? []
      : [`${label}: ${names.length > 5 ? counted(names.length, 'part') : names.join(', ')}.`];
  const [error] = row.errors;
  return [
    ...(needsPerson(row) ? [`Look at this one: ${counted(row.unchecked, 'mark')} could not be judged.`] : []),
    ...(error ? [`It does not compile, from line ${error.line} of ${error.file}.`] : []),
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
  /** Of those that could be read. */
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
  const total = results.reduce((sum, { marks }) => sum + marks, 0);
  return {
    submissions: rows.length,
    refused: rows.length - results.length,
    unchecked: results.filter(needsPerson).length,
    meanMarks: results.length > 0 ? Math.round((total / results.length) * 100) / 100 : null,
    parts: [...parts.values()].sort((one, other) => ease(one) - ease(other)),
  };
}

const MOST_HARDEST = 3;

export function codeSentences({ submissions, refused, unchecked, meanMarks, parts }: CodeSummary): string[] {
  // A fault in any function fails flow too, so that tells a teacher nothing.
  const hardest = parts
    .filter(({ name, right, judged }) => right < judged && name !== 'flow')
    .slice(0, MOST_HARDEST);
  const doubts = [
    ...(refused > 0 ? [`${grouped(refused)} that could not be read`] : []),
    ...(unchecked > 0 ? [`${grouped(unchecked)} with marks that could not be judged`] : []),
  ];
  const shares = hardest.map(
    ({ name, right, judged }) => `${name} (${grouped(right)} of ${grouped(judged)} right)`,
  );
  return [
    `${counted(submissions, 'submission')}${meanMarks === null ? '' : `, with ${counted(meanMarks, 'mark')} on average`}.`,
    ...(shares.length > 0 ? [`Hardest: ${listed(shares)}.`] : []),
    ...(doubts.length > 0 ? [`For a person to look at: ${listed(doubts)}.`] : []),
  ];
}
