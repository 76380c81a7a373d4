import { type Token, tokenize } from '../../input/text/tokens';

/** A line of a log. */
export interface Row {
  /** Counted from 1. */
  line: number;
  tokens: Token[];
  /** Which of the tokens are taken for cards. */
  cards: readonly number[];
  /** The first line that has the same tokens and cards. */
  wording: number | undefined;
  longNumber: number | undefined;
}

const NO_CARDS: readonly number[] = [];
const MOST_WORDINGS = 50_000;
/** A number that is too long to be a card, and is no part of a word, a date or a time. */
const LONG_NUMBER = /(?<![\w./-]|\d:)\d{3,}(?![\w/-]|[.:]\d)/;
const STAND_IN = 100;

/** A number's value, which its token does not hold if it is the row's long one. */
export const valueIn = (row: Row, { value }: Token): number =>
  value === STAND_IN ? (row.longNumber ?? value) : value;

/** Works something out once for all the rows that share a wording. */
export function byWording<Result>(work: (row: Row) => Result): (row: Row) => Result {
  const results = new Map<number, Result>();
  return (row) => {
    if (row.wording === undefined) return work(row);
    if (!results.has(row.wording)) results.set(row.wording, work(row));
    return results.get(row.wording) as Result;
  };
}

/** One row of each wording. */
export const samplesOf = (rows: Row[]): Row[] => rows.filter(({ line, wording = line }) => wording === line);

/** The lines that are not blank. But for its round's number, most are ones seen before, and share their tokens. */
export function rowsOf(lines: string[]): Row[] {
  const known = new Map<string, Row>();
  const rows: Row[] = [];
  for (let line = 1; line <= lines.length; line++) {
    const typed = lines[line - 1];
    const long = LONG_NUMBER.exec(typed);
    const text = long
      ? typed.slice(0, long.index) + STAND_IN + typed.slice(long.index + long[0].length)
      : typed;
    const earlier = known.get(text);
    // Rows of stars are decoration; empty bins stand apart.
    const tokens = earlier?.tokens ?? tokenize(text.includes('**') ? text.replace(/\*{2,}/g, ' ') : text);
    const isKept = !earlier && known.size < MOST_WORDINGS;
    const wording = isKept ? line : earlier?.line;
    const row: Row = {
      line,
      tokens,
      cards: NO_CARDS,
      wording,
      longNumber: long ? Number(long[0]) : undefined,
    };
    if (isKept) known.set(text, row);
    if (tokens.length > 0) rows.push(row);
  }
  return rows;
}
