import { codeSentences, codeSummaryOf, type MarkedCode, remarkOn } from '../marking/codeRows';
import { findingOn, type MarkedFile } from '../marking/logRows';
import { summaryOf, summarySentences } from '../marking/logSummary';
import { grouped } from '../words/numbers';
import { plainText } from '../words/text';

/** A longer name pushes only its own row out of line. */
const WIDEST_NAME = 48;

/** Each row is a name, and the rest of its line. */
function* tableLines(rows: string[][], summary: string[]): Generator<string> {
  const width = rows.reduce(
    (most, [name]) => Math.max(most, Math.min(plainText(name).length, WIDEST_NAME)),
    0,
  );
  for (const [name, ...rest] of rows) yield [plainText(name).padEnd(width), ...rest].join('  ').trimEnd();
  yield '';
  yield* summary;
}

export function classLines(rows: readonly MarkedFile[]): Generator<string> {
  const cells = rows.map((row) => [
    row.file,
    row.verdict,
    row.verdict === 'refused' ? '' : grouped(row.rounds),
    findingOn(row),
  ]);
  const all = [['File', 'Verdict', 'Rounds', 'Finding'], ...cells];
  return tableLines(
    all.map(([file, verdict, rounds, finding]) => [file, verdict.padEnd(8), rounds.padStart(7), finding]),
    summarySentences(summaryOf(rows)),
  );
}

export function codeClassLines(rows: readonly MarkedCode[]): Generator<string> {
  const cells = rows.map((row) => [
    row.submission,
    'refused' in row ? 'refused' : `${row.marks} / ${row.outOf}`,
    `${row.review ? 'Review. ' : ''}${remarkOn(row)}`,
  ]);
  const all = [['Student', 'Marks', 'Finding'], ...cells];
  return tableLines(
    all.map(([student, marks, remark]) => [student, marks.padStart(10), remark]),
    codeSentences(codeSummaryOf(rows)),
  );
}
