import type { Card } from '../../engine/cards';
import { InputError } from '../../input/schema';
import { checkTextSize, linesOf, type SizeLimit } from '../../input/text/decode';
import { cardLabel } from '../../words/cards';
import { grouped } from '../../words/numbers';
import { quoted } from '../../words/text';
import { markIds } from './ids';
import { markCards } from './mentions';
import { dropPrintedHands } from './printedHands';
import { roundNumbersOf } from './roundNumbers';
import { type Row, rowsOf, samplesOf } from './rows';
import { type Statement, statementsOf } from './statements';

export const LOG_LIMIT: SizeLimit = {
  bytes: 20_000_000,
  refusal: 'This log is over 20 MB. Give just its first few thousand rounds: a bug shows early.',
};

export const GOOD_LINE = 'A line such as "Round 1: KH vs 4C" would work, with player 1\'s card first.';

/** Why a line that names cards plays none. */
export type Aside = 'hand' | 'repeat' | 'remark';

export interface Log {
  lines: string[];
  /** Two cards for each round, player 1's first, and the line of each, counted from 1. */
  played: Card[];
  lineOf: number[];
  asides: Map<number, Aside>;
  /** A last card, whose round the log does not finish. */
  leftOver?: { card: Card; line: number };
  inIds: boolean;
}

/** With fewer different cards than this, the log may be written in ids. */
const FEWEST_CARDS = 4;
/** A line printed more often than this is a program stuck on one round. */
const MOST_COPIES = 2;

function halfRound({ lines, played, lineOf }: Log): InputError {
  const line = lineOf[lineOf.length - 1];
  return new InputError(
    `Line ${grouped(line)}, ${quoted(lines[line - 1].trim())}, has half a round: ${cardLabel(played[played.length - 1])} and no second card. ${GOOD_LINE}`,
  );
}

/** Pairs the cards into rounds, line by line. */
class Pairing {
  private number: number | undefined;
  private isNewRound = false;
  private copies = 0;
  private openLabel = '';
  /** Whether the two players' lines have differed, so that two alike in a row mean that one is missing. */
  private labelsDiffer = false;

  constructor(private readonly log: Log) {}

  private get isOpen(): boolean {
    return this.log.played.length % 2 === 1;
  }

  seeNumber(number: number): void {
    if (number === this.number) return;
    if (this.isOpen && this.number !== undefined) throw halfRound(this.log);
    this.isNewRound = this.number !== undefined;
    this.number = number;
  }

  take(statement: Statement, line: number): void {
    if (statement.habit === 'remark') this.log.asides.set(line, 'remark');
    else if (this.isRepeat(statement)) this.log.asides.set(line, 'repeat');
    else if (this.isOpen) this.close(statement, line);
    else {
      this.openLabel = statement.label;
      for (const card of statement.cards) this.add(card, line);
    }
  }

  private isRepeat({ cards, habit }: Statement): boolean {
    const { played } = this.log;
    const recent = Math.max(played.length - (this.isOpen ? 3 : 2), 0);
    if (!cards.every((card) => played.includes(card, recent))) return false;
    if (habit === 'repeats') return true;
    if (this.isNewRound) return habit === 'unclear' && cards.length === 1;
    if (habit === 'unclear') return true;
    // A player with one card who wins may lay it again at once, but both cards can never meet again at once.
    return cards.length > 1 && !this.isOpen && ++this.copies < MOST_COPIES + 1;
  }

  private close({ cards, label }: Statement, line: number): void {
    const others = cards.length === 1 ? cards : cards.filter((card) => card !== this.log.played.at(-1));
    if (others.length !== 1 || (this.labelsDiffer && label === this.openLabel)) throw halfRound(this.log);
    if (this.log.played.length === 1)
      this.labelsDiffer = label !== this.openLabel && /\p{L}/u.test(label) && /\p{L}/u.test(this.openLabel);
    this.add(others[0], line);
  }

  private add(card: Card, line: number): void {
    const { played, lineOf } = this.log;
    if (card !== played.at(-2)) this.copies = 0;
    played.push(card);
    lineOf.push(line);
    this.isNewRound = false;
  }
}

function pairUp(lines: string[], rows: Row[], inIds: boolean): Log {
  const log: Log = { lines, played: [], lineOf: [], asides: new Map(), inIds };
  for (const line of dropPrintedHands(rows)) log.asides.set(line, 'hand');
  const numbers = roundNumbersOf(rows);
  const statements = statementsOf(rows.filter(({ cards }) => cards.length > 0));
  const pairing = new Pairing(log);
  let next = 0;
  rows.forEach((row, at) => {
    const number = numbers[at];
    if (number !== undefined && next < statements.length) pairing.seeNumber(number);
    if (row.cards.length > 0) pairing.take(statements[next++], row.line);
  });
  return log;
}

function hasFewCards(rows: Row[]): boolean {
  const seen = new Set<Card>();
  return !rows.some(({ tokens, cards }) =>
    cards.some((at) => seen.add(tokens[at].value).size >= FEWEST_CARDS),
  );
}

/** Finds the rounds in a program's output. */
export function readLog(text: string): Log {
  checkTextSize(text, LOG_LIMIT);
  const lines = linesOf(text);
  const rows = rowsOf(lines);
  markCards(rows);
  const mayBeIds = hasFewCards(samplesOf(rows));
  let log = pairUp(lines, rows, false);
  if (mayBeIds && log.played.length < 2) {
    markIds(rows);
    if (rows.some(({ cards }) => cards.length > 0)) log = pairUp(lines, rows, true);
  }

  if (log.played.length === 1) throw halfRound(log);
  if (log.played.length === 0) {
    const hands = log.asides.size > 0 ? ', only what look like printed hands' : '';
    throw new InputError(`No rounds were found in this log${hands}. ${GOOD_LINE}`);
  }
  if (log.played.length % 2 === 1)
    log.leftOver = { card: log.played.pop() as Card, line: log.lineOf.pop() as number };
  return log;
}
