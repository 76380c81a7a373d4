import { DRAW, P1, P2 } from '../codes';
import { rules } from './rules';

/**
 * A hand is a stretch of a long tape, from `top` up to `bottom`. Nothing wraps, so that cards can be read and
 * written sixteen at a time; now and then the hand is moved back to the tape's start.
 */
const TAPE = 4096;
export const TAPE1: usize = memory.data(TAPE, 64);
// Half a tape of padding keeps the two from sharing their addresses' low bits, which can stall loads.
export const TAPE2: usize = memory.data(TAPE + TAPE / 2, 64) + TAPE / 2;

/** The most rounds that may be played between two calls of makeRoom. */
export const MOST_IN_ONE_GO = TAPE / 4;
export const GOING_ON = -1;

@unmanaged
class Game {
  top1: usize;
  bottom1: usize;
  top2: usize;
  bottom2: usize;
  rounds: i32;
  wars: i32;
  /** Cards yet to be laid before a reshuffle is due. */
  unplayed1: i32;
  unplayed2: i32;
}

export const game = changetype<Game>(memory.data(offsetof<Game>(), 16));

export function count1(): i32 {
  return i32(game.bottom1 - game.top1);
}

export function count2(): i32 {
  return i32(game.bottom2 - game.top2);
}

/** Copies as many bytes as the largest hand has, and more. Moving down over itself is safe. */
export function copyHand(to: usize, from: usize): void {
  v128.store(to, v128.load(from));
  if (rules.cards <= 16) return;
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}

export function placeHands(first: i32, second: i32): void {
  game.top1 = TAPE1;
  game.bottom1 = TAPE1 + first;
  game.top2 = TAPE2;
  game.bottom2 = TAPE2 + second;
}

export function makeRoom(): void {
  if (game.top1 - TAPE1 + (game.top2 - TAPE2) < usize(MOST_IN_ONE_GO)) return;
  copyHand(TAPE1, game.top1);
  copyHand(TAPE2, game.top2);
  placeHands(count1(), count2());
}

/** Splits the deck that lies at the start of tape 1. */
export function dealHands(): void {
  const first = rules.firstHand;
  const second = rules.cards - first;
  copyHand(TAPE2, TAPE1 + first);
  placeHands(first, second);
  game.rounds = game.wars = 0;
  game.unplayed1 = first;
  game.unplayed2 = second;
}

export function finishWhenOut(firstIsOut: bool, secondIsOut: bool): i32 {
  if (firstIsOut) return secondIsOut ? DRAW : P2;
  return secondIsOut ? P1 : GOING_ON;
}

export function finishByScore(first: i32, second: i32): i32 {
  if (first == second) return DRAW;
  return first > second ? P1 : P2;
}

export function finish(): i32 {
  return finishWhenOut(count1() <= rules.loseAt, count2() <= rules.loseAt);
}
