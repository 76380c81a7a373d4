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

export function csvOf(rows: readonly MarkedFile[]): string {
  const cells = rows.map((row) => cellsOf(row).map((cell) => asText(String(cell ?? ''))));
  return `${csvFormatRows([COLUMNS, ...cells])}\n`;
}
