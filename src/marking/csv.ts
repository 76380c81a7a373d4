import { csvFormatRows } from 'd3-dsv';
import { plainText } from '../words/text';
import type { MarkedFile } from './rows';

const COLUMNS = 'file,verdict,rounds,tested,outcome,round,line,slips,message,sameGameAs'.split(',');

/** A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text. */
const asText = (text: string): string => plainText(text).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");

function cellsOf(row: MarkedFile): (string | number | undefined)[] {
  if (row.verdict === 'refused') return [row.file, row.verdict, '', '', '', '', '', '', row.message, ''];
  const { file, verdict, rounds, tested, outcome, departure, headline, sameGameAs } = row;
  const { round, line, slips = [], message = headline } = departure ?? {};
  return [file, verdict, rounds, tested, outcome, round, line, slips.join(' '), message, sameGameAs];
}

/** Excel reads UTF-8 only after a byte order mark, which many scripts would take for part of the first heading. */
export function csvOf(rows: readonly MarkedFile[], isForExcel = false): string {
  const cells = rows.map((row) => cellsOf(row).map((cell) => asText(String(cell ?? ''))));
  return `${isForExcel ? '\ufeff' : ''}${csvFormatRows([COLUMNS, ...cells])}\n`;
}
