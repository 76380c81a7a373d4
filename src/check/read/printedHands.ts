import { isEmptyBin } from '../../input/text/tokens';
import { entry, isWord, labelBefore } from './labels';
import { type Row, samplesOf } from './rows';

/** Cards with no word between them. */
interface Run {
  row: Row;
  cards: number[];
  label: string;
  isHand: boolean;
}

const NAMES_A_HAND = /'s (hand|deck|pile|cards) \W*$|\b(dealt?|initial|starting|holds|remaining cards) \W*$/;
const LONGEST_ECHO = 7;
const SHORTEST_COLUMN = 6;
/** Under a label for plays, at least this share of the runs are all one card, or all two. */
const SHARE_OF_PLAYS = 0.3;

function looksLikeHand({ row: { tokens }, cards, label }: Run): boolean {
  if (cards.length > LONGEST_ECHO || NAMES_A_HAND.test(label)) return true;
  if (cards.length > 2 && new Set(cards.map((at) => tokens[at].value)).size > 2) return true;
  if (tokens.length <= 6 && tokens[0].key === '[' && tokens[1]?.kind === 'number' && tokens[2]?.key === ']') {
    return cards.length === 1 && !tokens.some(isWord);
  }
  const [first, last] = [cards[0], cards[cards.length - 1]];
  if (tokens.length < 5) return false;
  const around = tokens.slice(Math.max(first - 8, 0), last + 9);
  return (
    around.filter((token) => token.kind !== 'number' && isEmptyBin(token)).length > 2 &&
    !around.slice(8).some(isWord)
  );
}

function runsOf(row: Row): Run[] {
  const runs: Run[] = [];
  let previous = -1;
  for (const at of row.cards) {
    let joined = previous >= 0;
    for (let between = previous + 1; joined && between < at; between++) {
      const token = row.tokens[between];
      joined = !isWord(token) || isEmptyBin(token);
    }
    if (joined) runs[runs.length - 1].cards.push(at);
    else runs.push({ row, cards: [at], label: labelBefore(row.tokens, at, previous + 1), isHand: false });
    previous = at;
  }
  for (const run of runs) run.isHand = looksLikeHand(run);
  return runs;
}

/** A hand that has shrunk to a card or two is known by its label, if that is kept for hands. */
function markByLabel(runs: Run[]): void {
  const uses = new Map<string, [hands: number, ones: number, twos: number]>();
  for (const { label, cards, isHand } of runs)
    entry(uses, label, () => [0, 0, 0])[isHand ? 0 : Math.min(cards.length, 2)]++;
  for (const run of runs) {
    const [hands, ones, twos] = uses.get(run.label) ?? [0, 0, 0];
    run.isHand ||= Math.max(ones, twos) < (hands + ones + twos) * SHARE_OF_PLAYS;
  }
}

/** Failing that, it is known by making up the deck with the long hand printed next to it. */
function markByPartner(runs: Run[]): void {
  let sizes: number[] | undefined;
  for (let at = 0; at < runs.length; at++) {
    if (!runs[at].isHand) continue;
    const size = runs[at].cards.length;
    if (runs[at + 1]?.isHand) {
      sizes = [size, runs[++at].cards.length];
    } else if (sizes) {
      const isFirst = Math.abs(size - sizes[0]) <= Math.abs(size - sizes[1]);
      const partner = runs[isFirst ? at + 1 : at - 1];
      const missing = sizes[0] + sizes[1] - size;
      if (!partner || partner.isHand || ![missing, missing - 2].includes(partner.cards.length)) continue;
      partner.isHand = true;
      sizes = isFirst ? [size, runs[++at].cards.length] : [partner.cards.length, size];
    }
  }
}

const isBare = ({ tokens }: Row): boolean => !tokens.some(isWord);

/** Among rounds told in words, a bare line right under a hand is the rest of that hand. */
function markWrappedEnds(runs: Run[]): void {
  const short = runs.filter(({ isHand }) => !isHand);
  if (
    short.filter(({ row, cards }) => cards.length === row.cards.length && isBare(row)).length >=
    short.length * SHARE_OF_PLAYS
  )
    return;
  runs.forEach((run, at) => {
    run.isHand ||=
      at > 0 && runs[at - 1].isHand && runs[at - 1].row.line === run.row.line - 1 && isBare(run.row);
  });
}

/** And among rounds with both cards on a line, a column of lone cards is a hand printed downward. */
function columnsOfCards(rows: Row[]): Set<Row> {
  const inColumns = new Set<Row>();
  if (rows.filter(({ cards }) => cards.length > 1).length < SHORTEST_COLUMN) return inColumns;
  let start = 0;
  for (let end = 0; end <= rows.length; end++) {
    const isLone = rows[end]?.cards.length === 1 && isBare(rows[end]);
    if (isLone && (end === start || rows[end].line === rows[end - 1].line + 1)) continue;
    if (end - start >= SHORTEST_COLUMN) for (const row of rows.slice(start, end)) inColumns.add(row);
    start = isLone ? end : end + 1;
  }
  return inColumns;
}

/** Takes the cards of printed hands out of the rows, and returns the lines that had some. */
export function dropPrintedHands(rows: Row[]): number[] {
  const inColumns = columnsOfCards(rows);
  if (inColumns.size === 0 && !samplesOf(rows).some((row) => runsOf(row).some(({ isHand }) => isHand)))
    return [];
  const runs = rows.flatMap(runsOf);
  for (const run of runs) run.isHand ||= inColumns.has(run.row);
  markByLabel(runs);
  markByPartner(runs);
  markWrappedEnds(runs);
  const left = new Map(runs.filter(({ isHand }) => isHand).map(({ row }) => [row, [] as number[]]));
  for (const { row, cards, isHand } of runs) if (!isHand) left.get(row)?.push(...cards);
  for (const [row, cards] of left) Object.assign(row, { cards, wording: undefined });
  return [...left.keys()].map(({ line }) => line);
}
