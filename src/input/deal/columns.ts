import { tidy } from '../text/tidy';
import { tokenize } from '../text/tokens';
import { sideOf } from './labels';
import type { Line } from './pieces';

const CELL_BREAKS = ['\t', '|', ';', ',', /\s{2,}/, / (?=[a-z])/i];

const holdsCards = (text: string): boolean =>
  tokenize(text).some(({ kind }) => kind === 'card' || kind === 'number');

const isName = (cell: string): boolean =>
  sideOf(cell) !== undefined || (/^\W*[\p{L}\ufffd]{3,}\W*$/u.test(cell) && !holdsCards(cell));

/** Rewrites a table with a column for each player, under their two names, as two labelled lists. */
export function unstackColumns(lines: Line[]): Line[] {
  for (const [at, header] of lines.slice(0, 20).entries()) {
    for (const cellBreak of CELL_BREAKS) {
      const cellsOf = (line: Line): string[] => tidy(line.text).split(cellBreak);
      const cells = cellsOf(header).map((cell) => cell.replaceAll('"', '').trim());
      const named = cells.flatMap((cell, column) => (sideOf(cell) === undefined ? [] : column));
      const columns = named.length === 2 ? named : cells.flatMap((cell, column) => (cell ? column : []));
      const isHeader = (column: number): boolean =>
        isName(cells[column]) &&
        !/^\d+$|[:=]./.test(cells[column]) &&
        cells[column].split(' ').length < 4 &&
        !tokenize(cells[column]).some(({ kind }) => kind === 'card');
      if (columns.length !== 2 || !columns.every(isHeader)) continue;

      const rows = lines.slice(at + 1).filter(({ text }) => /[\p{L}\p{N}♣♠♦♥?\ufffd]/u.test(tidy(text)));
      const fits = (row: Line): boolean =>
        cellsOf(row)
          .slice(cells.length)
          .every((cell) => !cell.trim());
      const inPairs = rows.length > 2 && rows.every((row) => cellsOf(row).length > 1);
      if (rows.length === 0 || !rows.every(fits) || !rows.some((row) => cellsOf(row).length > 1)) continue;
      if (named.length !== 2 && !inPairs) continue;

      const list = (column: number): Line[] => [
        { number: header.number, text: `${cells[column].replace(':', '')}:` },
        ...rows.map((row) => ({
          ...row,
          text: cellsOf(row)[column] ?? '',
          isCell: cellsOf(row).filter(Boolean).length > 1,
        })),
      ];
      return [...lines.slice(0, at), ...columns.flatMap(list)];
    }
  }
  return lines;
}
