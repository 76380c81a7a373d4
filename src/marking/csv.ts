import { csvFormatRows } from 'd3-dsv';
import { plainText } from '../words/text';
import { type MarkedCode, remarkOn } from './codeRows';
import type { MarkedFile } from './logRows';

export type Cell = string | number | undefined;

const COLUMNS = 'file,verdict,rounds,tested,outcome,round,line,slips,message,sameGameAs,warnings'.split(',');

/** A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text. */
const asText = (text: string): string => plainText(text).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");

function cellsOf(row: MarkedFile): Cell[] {
  if (row.verdict === 'refused') return [row.file, row.verdict, '', '', '', '', '', '', row.message, '', ''];
  const { file, verdict, rounds, tested, outcome, departure, headline, sameGameAs, warnings } = row;
  const { round, line, slips = [], message = headline } = departure ?? {};
  return [
    file,
    verdict,
    rounds,
    tested,
    outcome,
    round,
    line,
    slips.join(' '),
    message,
    sameGameAs,
    warnings.join(' '),
  ];
}

/** Excel reads UTF-8 only after a byte order mark, which many scripts would take for part of the first heading. */
export const csvText = (rows: Cell[][], isForExcel: boolean): string =>
  `${isForExcel ? '\ufeff' : ''}${csvFormatRows(rows.map((row) => row.map((cell) => asText(String(cell ?? '')))))}\n`;

export const csvOf = (rows: readonly MarkedFile[], isForExcel = false): string =>
  csvText([COLUMNS, ...rows.map(cellsOf)], isForExcel);

/** What could not be judged is never written as 0. */
export function codeCsvOf(rows: readonly MarkedCode[], isForExcel = false): string {
  const names = [
    ...new Set(rows.flatMap((row) => ('parts' in row ? row.parts.map(({ name }) => name) : []))),
  ];
  const cells = rows.map((row): Cell[] => {
    const result = 'parts' in row ? row : undefined;
    const parts = names.map((name) => result?.parts.find((part) => part.name === name));
    const totals = [result?.marks, result?.outOf, result?.unchecked];
    return [
      row.submission,
      ...parts.map((part) => part && (part.marks ?? 'unchecked')),
      ...totals,
      row.review ? 'yes' : '',
      remarkOn(row),
      row.id,
      row.late ? 'yes' : '',
      result?.files.join(', '),
    ];
  });
  return csvText(
    [
      ['submission', ...names, 'total', 'outOf', 'unchecked', 'review', 'message', 'id', 'late', 'files'],
      ...cells,
    ],
    isForExcel,
  );
}
