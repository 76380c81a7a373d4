// What the cards alone can show: one in two places, one that comes straight back, or the lower one winning.

import {
  ACE,
  FULL_DECK,
  getSuit,
  NUMBERS,
  opponent,
  type Pair,
  type Player,
  PLAYERS,
  SUITS,
  TWO,
} from '../../engine/cards';
import { type Face, isWholeCard } from '../observations';
import { facesIn, lacksSuits, numberOf, ONE_PASS, type Script, showsTie } from '../solve/script';
import { printedSizes } from '../solve/sizes';
import type { Battle, Fact } from './plainRounds';

/** A habit is the program's once it has held this often, and in this share of the rounds. */
const HABIT = { times: 8, share: 0.7 };
const FEWEST_WARS = 3;
const FEWEST_BY_SUIT = 4;

export const isHabit = (held: number, rounds: number, times = HABIT.times): boolean =>
  held >= times && held >= rounds * HABIT.share;

interface Known {
  face: Face;
  line: number;
  /** Missing once a war may have moved it. */
  holder?: number;
}

function numbersIn(script: Script, battles: Battle[]): number {
  const faces = battles
    .slice(0, 500)
    .flatMap(({ isPlain, index }) => (isPlain ? facesIn(script, index) : []));
  return new Set(faces.filter((face) => face >= 0).map(numberOf)).size;
}

/** Not so for several decks, nor where a long game lacks a number, as when every picture card is printed as 10. */
function isOneDeck(script: Script, battles: Battle[]): boolean {
  const [[first, second] = [0, 0]] = printedSizes(script) ?? [];
  const numbers = numbersIn(script, battles);
  const isStuck = numbers <= 2 && !lacksSuits(script);
  return first + second <= FULL_DECK + 2 && (numbers === NUMBERS || isStuck || script.battles < NUMBERS);
}

/** "KH vs KH". */
function meetsItself(
  script: Script,
  battles: Battle[],
  { index, hasUsualWords, playAt }: Battle,
): Fact | undefined {
  const [one, other] = facesIn(script, index);
  if (one !== other || !isWholeCard(one) || !hasUsualWords || !battles[index - 1]?.isPlain) return undefined;
  return {
    kind: 'spare',
    at: Math.max(...playAt),
    earlierLine: script.observations[Math.min(...playAt)].line,
  };
}

/** Finds among the known cards, or adds to them, those of a plain round, and gives them to its winner. */
function layKnown(script: Script, known: Known[], { index, playAt, winner }: Battle): Fact | undefined {
  const laid: Known[] = [];
  for (const player of PLAYERS) {
    const face = script.faces[index * 2 + player];
    if (face < 0) continue;
    const copies = known.filter((card) => card.face === face);
    let card =
      copies.find(({ holder }) => holder === player) ?? copies.find(({ holder }) => holder === undefined);
    if (!card && copies.length === (isWholeCard(face) ? 1 : SUITS))
      return { kind: 'spare', at: playAt[player], earlierLine: Math.max(...copies.map(({ line }) => line)) };
    if (!card) known.push((card = { face, line: 0 }));
    card.line = script.observations[playAt[player]].line;
    laid.push(card);
  }
  for (const card of laid) card.holder = winner;
  return undefined;
}

/** A card that its player cannot have: the other player holds it, or it is the fifth of its number. */
export function spareCard(script: Script, battles: Battle[]): Fact | undefined {
  if (!isOneDeck(script, battles)) return undefined;
  // In a game for points, cards may go back to their owners, or into one deck for the next pass.
  const last = script.has.has('score') && !script.has.has('count') ? ONE_PASS : Infinity;
  const known: Known[] = [];
  for (const battle of battles.slice(0, last)) {
    if (!battle.isPlain) for (const card of known) card.holder = undefined;
    const fact = battle.isPlain ? layKnown(script, known, battle) : meetsItself(script, battles, battle);
    if (fact) return fact;
  }
  return undefined;
}

/** After most rounds, or most wars, a card that was just won is played at once. A shuffled hand does so only by luck. */
export function straightBack(script: Script, battles: Battle[]): Fact | undefined {
  const { faces, observations } = script;
  // A few bare numbers that come again and again may be no cards at all.
  if (lacksSuits(script) && numbersIn(script, battles) < NUMBERS - 3) return undefined;
  const replayAfter = ({ index, playAt, winner }: Battle): Fact[] => {
    const won = facesIn(script, index);
    const player = PLAYERS.find((one) => (winner ?? one) === one && won.includes(faces[index * 2 + 2 + one]));
    const earlierLine = observations[playAt[0]]?.line;
    return player === undefined
      ? []
      : [{ kind: 'straight-back', at: battles[index + 1].playAt[player], earlierLine }];
  };
  const followed = battles.filter(({ index }) => battles[index + 1]?.isPlain && faces[index * 2] >= 0);
  const rounds = followed.filter(({ isPlain }) => isPlain);
  const wars = followed.filter(
    ({ index, wonAt }) =>
      wonAt &&
      showsTie(faces, index - 1) &&
      battles[index - 1].hasUsualWords &&
      isWholeCard(faces[index * 2]),
  );
  const [ofRounds, ofWars] = [rounds, wars].map((some) => some.flatMap(replayAfter));
  if (isHabit(ofRounds.length, rounds.length)) return ofRounds[0];
  return isHabit(ofWars.length, wars.length, FEWEST_WARS) ? ofWars[0] : undefined;
}

/** In some games the suit decides first. Then no two suits ever beat each other. */
function goesBySuit(rounds: { faces: Pair<Face>; winner: Player }[]): boolean {
  if (rounds.length < FEWEST_BY_SUIT || !isWholeCard(rounds[0].faces[0])) return false;
  const wins = rounds.map(({ faces, winner }) => [getSuit(faces[winner]), getSuit(faces[opponent(winner)])]);
  const seen = new Set(wins.map(String));
  return !wins.some(([won, lost]) => seen.has(String([lost, won])));
}

/** A round that goes to the lower card, in a log where most go to the higher. */
export function lowerWins(script: Script, battles: Battle[]): Fact | undefined {
  const judged = battles.flatMap(({ isPlain, index, winner, wonAt: at = 0 }) => {
    const faces = facesIn(script, index);
    if (!isPlain || winner === undefined || Math.min(...faces) < 0) return [];
    const [won, lost] = [faces[winner], faces[opponent(winner)]].map(numberOf);
    // Card Wars, and many house rules, turn these two round.
    const mayBeUpset =
      (isWholeCard(faces[0]) && getSuit(faces[0]) === getSuit(faces[1])) || won + lost === ACE + TWO;
    return mayBeUpset ? [] : [{ at, faces, winner, won, lost }];
  });
  const isAceHigh =
    judged.filter(({ won }) => won === ACE).length >= judged.filter(({ lost }) => lost === ACE).length;
  const strength = (number: number): number => (number === ACE && isAceHigh ? NUMBERS : number);
  const wrong = judged.filter(({ won, lost }) => strength(won) < strength(lost));
  if (wrong.length === 0 || goesBySuit(judged)) return undefined;
  // A short log must at least start rightly. One that is wrong throughout must have both players' names right.
  const isShort = judged.length < HABIT.times && judged.indexOf(wrong[0]) >= 2;
  const isReversed =
    isHabit(wrong.length, judged.length) && new Set(wrong.map(({ winner }) => winner)).size === 2;
  if (!(isShort || isReversed || isHabit(judged.length - wrong.length, judged.length))) return undefined;
  // A faulty comparison hides where the ace was meant to rank.
  const { at, faces, winner } = wrong.find(({ won, lost }) => won !== ACE && lost !== ACE) ?? wrong[0];
  return { kind: 'verdict', at, faces, verdict: winner === 0 ? 'p2' : 'p1' };
}
