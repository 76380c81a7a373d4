import { headlineOf, type MarkedFile } from '../marking/rows';
import { summaryOf, summarySentences } from '../marking/summary';
import { grouped } from '../words/numbers';
import { plainText } from '../words/text';

/** A longer name pushes only its own row out of line. */
const WIDEST_NAME = 48;

function remarkOn(row: MarkedFile): string {
  if (row.verdict === 'refused') return headlineOf(row);
  const { departure, warnings, sameGameAs } = row;
  const slips = departure?.slips ?? [];
  return [
    headlineOf(row),
    ...(slips.length > 0 ? [`Slip: ${slips.join(' or ')}.`] : []),
    ...warnings,
    ...(sameGameAs === undefined ? [] : [`Same game as ${sameGameAs}.`]),
  ].join(' ');
}

/** A row for each file, and then the summary. */
export function* classLines(rows: readonly MarkedFile[]): Generator<string> {
  const width = rows.reduce(
    (most, { file }) => Math.max(most, Math.min(plainText(file).length, WIDEST_NAME)),
    'File'.length,
  );
  const line = (file: string, verdict: string, rounds: string, remark: string): string =>
    [plainText(file).padEnd(width), verdict.padEnd(8), rounds.padStart(7), remark].join('  ');
  yield line('File', 'Verdict', 'Rounds', 'Finding');
  for (const row of rows)
    yield line(row.file, row.verdict, row.verdict === 'refused' ? '' : grouped(row.rounds), remarkOn(row));
  yield '';
  yield* summarySentences(summaryOf(rows));
}
