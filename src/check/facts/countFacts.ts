// What the counts can show: cards that appear or vanish, or go to the loser.

import { type Pair, PLAYERS } from '../../engine/cards';
import { type Script, seenIn, showsTie } from '../solve/script';
import { isHabit } from './cardFacts';
import type { Battle, Fact } from './plainRounds';

/** One print of both players' counts or scores, after a battle's cards. */
export interface Tally {
  battle: Battle;
  values: Pair<number>;
  at: Pair<number>;
}

const totalOf = ({ values }: Tally): number => values[0] + values[1];

/** The last print after each battle, for each series. */
export function talliesIn(script: Script, battles: Battle[], kind: 'count' | 'score'): Tally[][] {
  const bySeries: Tally[][] = [];
  for (const battle of battles) {
    const counts = seenIn(script, kind, battle.index);
    for (const series of new Set(counts.map(([seen]) => seen.series))) {
      const [one, other] = PLAYERS.map((player) =>
        counts.findLast(([seen]) => seen.series === series && seen.player === player),
      );
      if (one && other)
        (bySeries[series] ??= []).push({
          battle,
          values: [one[0].value, other[0].value],
          at: [one[1], other[1]],
        });
    }
  }
  return Object.values(bySeries);
}

/** Counts that keep one total and then never have it again, as in 27 + 25, 26 + 26, 29 + 17, 30 + 16. */
function changedTotal({ has, faces }: Script, tallies: Tally[]): Fact | undefined {
  const plain = tallies.filter(({ battle }) => battle.isPlain);
  const totals = plain.map(totalOf);
  const kept = totals.lastIndexOf(totals[0]) + 1;
  // A pile that is only drawn from never keeps a total.
  const steady = totals.filter((total, at) => total === totals[at - 1]).length;
  if (kept === totals.length || steady < Math.max(3, totals.length / 2)) return undefined;
  const [before, after] = [plain[kept - 1], plain[kept]];
  const hadTie = after.battle.index > before.battle.index + 1 || after.battle.wonAt === undefined;
  const mayBeThrownAway = totals[kept] < totals[0] && hadTie && (has.has('destroyed') || !has.has('war'));
  const isSettled = ({ battle }: Tally): boolean =>
    battle.wonAt !== undefined || !showsTie(faces, battle.index);
  let first = tallies.indexOf(after);
  while (totalOf(tallies[first - 1]) === totals[kept] && isSettled(tallies[first - 1])) first--;
  // A game may end with cards still on the table.
  const isSeenOnce = kept === totals.length - 1 && tallies[first] === after;
  if (mayBeThrownAway || isSeenOnce) return undefined;
  const { values, at } = tallies[first];
  return { kind: 'total', at: Math.max(...at), total: totals[0], values };
}

/** A winner whose count does not rise by one, in a log where it mostly does. */
function winnerLoses(tallies: Tally[], battles: Battle[]): Fact | undefined {
  // Counts that are printed with the cards show the result of the round before.
  for (const lag of [0, 1]) {
    const moves = tallies.slice(1).flatMap((tally, at): (Fact | undefined)[] => {
      const { index } = tally.battle;
      const { winner } = battles[index - lag];
      const isPlain =
        [-1, 0].every((near) => battles[index + near].isPlain) && tallies[at].battle.index === index - 1;
      if (!isPlain || winner === undefined) return [];
      const expected = tallies[at].values[winner] + 1;
      return [
        tally.values[winner] === expected ? undefined : { kind: 'count', at: tally.at[winner], expected },
      ];
    });
    const keepsTotal = new Set(tallies.filter(({ battle }) => battle.isPlain).map(totalOf)).size === 1;
    if (keepsTotal && isHabit(moves.filter((fact) => !fact).length, moves.length)) return moves.find(Boolean);
  }
  return undefined;
}

export const countFacts = (script: Script, battles: Battle[]): (Fact | undefined)[] =>
  talliesIn(script, battles, 'count').flatMap((tallies) => [
    changedTotal(script, tallies),
    winnerLoses(tallies, battles),
  ]);
