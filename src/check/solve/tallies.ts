// Counts and scores. When a program prints one, and just what it counts, is learnt from the log: a series starts with
// every meaning, and keeps those that have held.

import type { Player } from '../../engine/cards';
import { deckSize } from '../../engine/rules';
import type { Observation, Seen, Series } from '../observations';
import { Queue } from './hand';
import { countOf, noteTest, type Table } from './table';
import type { Trial } from './trial';

const ANY_MEANING = -1;
/** A score that fails sooner than this is kept by rules of the program's own. */
const PROVEN_AFTER = 6;

export const meaningsOf = (table: Table, series: Series): number => table.meanings[series] ?? ANY_MEANING;

export function keepMeanings(table: Table, series: Series, bits: number): void {
  table.meanings[series] = bits;
  table.held[series] = (table.held[series] ?? 0) + 1;
}

/** The meanings, among a series' own, under which the value is right. NaN stands for any value. */
function meaningsThatHold(meanings: number, expected: readonly number[], value: number): number {
  let bits = 0;
  for (let bit = 0; bit < expected.length; bit++) {
    if (expected[bit] === value || Number.isNaN(expected[bit])) bits |= 1 << bit;
  }
  return bits & meanings;
}

const likeliest = (meanings: number, expected: readonly number[]): number =>
  expected.find((_, bit) => meanings & (1 << bit)) ?? expected[0];

/** The size of a pile that is drawn from while won cards wait beside it. After the deal, programs refill it at will. */
export function drawPile({ theory }: Trial, table: Table, player: Player, printed: number): number {
  const hand = table.hands[player];
  if (!(hand instanceof Queue) || theory.appends) return -Infinity;
  return hand.unplayed > 0 && hand.laid * 2 < deckSize(theory)
    ? hand.unplayed
    : Math.min(printed, hand.count);
}

export function holdCount(
  trial: Trial,
  table: Table,
  { player, value, series }: Seen<'count'>,
  at: number,
): boolean {
  const count = countOf(table, player);
  if (table.rounds === 0) {
    // It may be printed before the deal, or once the first card is drawn.
    return [count, count - 1, 0].includes(value) || trial.fail(table, at, { kind: 'count', expected: count });
  }

  const isPlain = table.faceUpAt.length === 1;
  const whenLaid = isPlain ? count - table.gained[player] : NaN;
  const inPile = drawPile(trial, table, player, value);
  // After the round, once the next card is drawn, in mid-round and before it; then the same of a pile to draw from.
  const expected = [
    count,
    count - 1,
    whenLaid,
    whenLaid + 1,
    inPile,
    inPile - 1,
    inPile + table.laid[player].length,
  ];
  const meanings = meaningsOf(table, series);
  const bits = meaningsThatHold(meanings, expected, value);
  if (bits === 0) return trial.fail(table, at, { kind: 'count', expected: likeliest(meanings, expected) });
  keepMeanings(table, series, bits);
  if (bits & 0b1111) noteTest(table, 'comparison');
  return true;
}

/** Whatever is counted, the two players together hold no more than the deck. */
export function holdTotal(trial: Trial, table: Table, seen: Seen<'count'>, at: number): boolean {
  const { theory, script } = trial;
  const other = script.observations[at - 1] as Observation | undefined;
  if (theory.ignored.includes(seen.series)) return true;
  if (other?.kind !== 'count' || other.series !== seen.series || other.player === seen.player) return true;
  // In a war that goes on, two counts may be of different moments.
  const isPair = table.held[seen.series] > 0 && seen.line - other.line <= 3 && table.cutShort !== undefined;
  // A faulty program may have more cards than a deck, but only those that its model has made.
  const inPlay = table.hands[0].count + table.hands[1].count + table.laid[0].length + table.laid[1].length;
  const most = Math.max(deckSize(theory), inPlay) - other.value;
  return (
    !isPair || seen.value <= most || trial.fail(table, at, { kind: 'count', expected: Math.max(most, 0) })
  );
}

export function holdScore(
  trial: Trial,
  table: Table,
  { player, value, series }: Seen<'score'>,
  at: number,
): boolean {
  const meanings = meaningsOf(table, series);
  if (meanings === 0 || table.rounds === 0) return true;
  const { rounds, cards, battles } = table.won;
  const expected = [rounds[player], cards[player], battles[player]];
  const bits = meaningsThatHold(meanings, expected, value);
  // Scores are no part of the rules, so only a plain win binds one, and only by the point that it gives.
  const isProven = table.held[series] >= PROVEN_AFTER && table.faceUpAt.length === 1;
  const isBound = isProven && table.won.rounds[0] + table.won.rounds[1] === table.rounds && value > 0;
  if (bits === 0 && isBound)
    return trial.fail(table, at, { kind: 'score', expected: likeliest(meanings, expected) });
  keepMeanings(table, series, bits);
  if (bits !== 0 && isBound) noteTest(table, 'comparison');
  return true;
}
