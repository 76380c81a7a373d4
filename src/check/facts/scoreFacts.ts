// Programs score as they like, by rounds, cards or values. But in all of them a round's winner gains on the loser, a
// tie favours nobody, and the higher score wins the game.

import { ACE, FULL_DECK } from '../../engine/cards';
import { InputError } from '../../input/error';
import { grouped } from '../../words/numbers';
import {
  facesIn,
  isForPoints,
  numberOf,
  ONE_PASS,
  type Script,
  seenFrom,
  seenIn,
  showsTie,
} from '../solve/script';
import { isHabit } from './cardFacts';
import { talliesIn, type Tally } from './countFacts';
import { type Battle, battlesIn, type Fact } from './plainRounds';

/** A change of the scores that favours another player than its round did. */
interface Stray {
  tally: Tally;
  /** Missing for the scores of a whole game. */
  battle?: Battle;
  /** Whether the scores follow most of the other rounds. */
  isRare: boolean;
}

/** Whom the scores should favour: player 1 (1), player 2 (-1) or nobody (0). NaN where house rules may differ. */
function leanOf(script: Script, { index, isPlain, winner }: Battle): number {
  if (showsTie(script.faces, index)) {
    const isCalledTie = seenIn(script, 'claim', index).length > 0 && !script.has.has('war');
    return isCalledTie && winner === undefined ? 0 : NaN;
  }
  const [one, other] = facesIn(script, index).map(numberOf);
  if (!isPlain) return NaN;
  if (winner !== undefined) return winner === 0 ? 1 : -1;
  return one === ACE || other === ACE ? NaN : Math.sign(one - other);
}

/** Scores that are printed with the cards show the result of the round before, and so have a `lag` of 1. */
function straysIn(script: Script, battles: Battle[], tallies: Tally[], lag: number): Stray[] {
  const moves = tallies.slice(1).flatMap((tally, at) => {
    const battle = battles[tally.battle.index - lag];
    const [one, other] = tally.values.map((value, player) => value - tallies[at].values[player]);
    const lean = leanOf(script, battle);
    // A score that falls may be a pile of won cards, taken into the hand.
    const isTested = tallies[at].battle.index === tally.battle.index - 1 && Math.min(one, other) >= 0;
    return isTested && !Number.isNaN(lean) ? { tally, battle, holds: Math.sign(one - other) === lean } : [];
  });
  const strays = moves.filter(({ holds }) => !holds);
  return strays.map((stray) => ({ ...stray, isRare: isHabit(moves.length - strays.length, moves.length) }));
}

/** Scores that are printed only once must be the rounds won, or their cards. Ties may add to either. */
function straysAtEnd(script: Script, battles: Battle[], tally: Tally): Stray[] {
  const [one, other] = tally.values;
  const leans = battles.map((battle) => leanOf(script, { ...battle, isPlain: true }));
  const wins = [1, -1].map((side) => leans.filter((lean) => lean === side).length);
  const open = leans.length - wins[0] - wins[1];
  const fits = [1, 2].some((points) =>
    tally.values.every(
      (value, player) => value >= wins[player] * points && value <= (wins[player] + open) * points,
    ),
  );
  const isOwnScoring = script.has.has('war') || one + other > FULL_DECK || tally.battle !== battles.at(-1);
  return fits || isOwnScoring ? [] : [{ tally, isRare: false }];
}

/** In a longer game, what seems a score beside the counts is often a pile of won cards. */
const keepsScore = ({ has, battles }: Script): boolean =>
  has.has('score') && !(has.has('count') && battles > ONE_PASS);

function firstStray(script: Script, battles: Battle[]): Stray | undefined {
  return talliesIn(script, battles, 'score').flatMap((tallies) => {
    if (tallies.length === 1) return straysAtEnd(script, battles, tallies[0]);
    const [now, late] = [0, 1].map((lag) => straysIn(script, battles, tallies, lag));
    return late.length < now.length / 2 ? late.slice(0, 1) : now.slice(0, 1);
  })[0];
}

/** A named winner who does not gain, in a log where most do. */
export function winnerUnpaid(script: Script, battles: Battle[]): Fact | undefined {
  const stray = keepsScore(script) ? firstStray(script, battles) : undefined;
  const winner = stray?.isRare ? stray.battle?.winner : undefined;
  return stray && winner !== undefined ? { kind: 'unpaid', at: stray.tally.at[winner] } : undefined;
}

/** Such scores may be of something else, so they accuse nobody. But they allow no tick. */
export function refuseStrayScores(script: Script): void {
  const stray = keepsScore(script) && firstStray(script, battlesIn(script));
  if (!stray) return;
  const lineOf = (at: number[]): string => grouped(script.observations[Math.min(...at)].line);
  const rounds = stray.battle ? `the round on line ${lineOf(stray.battle.playAt)}` : 'the rounds';
  throw new InputError(
    `Line ${lineOf(stray.tally.at)} seems to show scores, ${stray.tally.values.join(' and ')}, that do not follow ${rounds}: ` +
      "a round's winner should gain on the loser, and in a tie neither. " +
      'If that is what they show, they are wrong. If not, leave them out and check again.',
  );
}

/** A game for points whose result is not that of the scores that it has just printed. */
export function againstScore(script: Script): Fact | undefined {
  const last = script.battles - 1;
  const [[result, at] = []] = seenFrom(script, 'game-won', last);
  const scores = seenIn(script, 'score', last).map(([seen]) => seen);
  const [one, other] = [0, 1].map((player) => scores.findLast((seen) => seen.player === player));
  const cardsLine = script.observations[script.starts[last] + 1]?.line;
  if (!result || !at || !one || !other || !isForPoints(script)) return undefined;
  if (new Set(scores.map(({ series }) => series)).size > 1 || one.line <= cardsLine) return undefined;
  const leader = one.value === other.value ? undefined : Number(other.value > one.value);
  return leader === result.player
    ? undefined
    : { kind: 'against-score', at, values: [one.value, other.value] };
}
