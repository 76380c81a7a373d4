// One round under any rules. The faster loops leave to this whatever they cannot play.

import { DESTROY, DRAW, LAST_CARD, P2, RANDOM, RESHUFFLE, SHORT_IS_DRAW, WAR } from '../codes';
import { count1, count2, finishWhenOut, game, GOING_ON } from './game';
import { shuffleFairly, takeCoins } from './random';
import { rules, verdictOn } from './rules';

/** Lays cards, which leaves them on the tape just above the top. */
function lay(first: i32, second: i32): void {
  if (rules.pickup != RESHUFFLE) {
    game.top1 += first;
    game.top2 += second;
    return;
  }
  for (let turn = 0; turn < max(first, second); turn++) {
    if (turn < first) {
      if (game.unplayed1 == 0) shuffleFairly(game.top1, (game.unplayed1 = count1()));
      game.unplayed1--;
      game.top1++;
    }
    if (turn < second) {
      if (game.unplayed2 == 0) shuffleFairly(game.top2, (game.unplayed2 = count2()));
      game.unplayed2--;
      game.top2++;
    }
  }
}

/** Returns the end of the copy. */
function append(to: usize, from: usize, end: usize): usize {
  const count = end - from;
  v128.store(to, v128.load(from));
  for (let at: usize = 16; at < count; at += 16) v128.store(to + at, v128.load(from + at));
  return to + count;
}

function pickUp(winner: i32, laid1: usize, laid2: usize): void {
  const secondWon = winner == P2;
  const pickup = rules.pickup;
  const secondFirst = ((rules.secondFirstWhen >> winner) & 1) != 0;
  const start = secondWon ? game.bottom2 : game.bottom1;
  const middle = append(start, secondFirst ? laid2 : laid1, secondFirst ? game.top2 : game.top1);
  const end = append(middle, secondFirst ? laid1 : laid2, secondFirst ? game.top1 : game.top2);
  game.bottom1 = secondWon ? game.bottom1 : end;
  game.bottom2 = secondWon ? end : game.bottom2;
  if (pickup != RANDOM) return;
  if (end - start > 2) shuffleFairly(start, i32(end - start));
  else if (takeCoins(1) & 1) store<u16>(start, bswap<u16>(load<u16>(start)));
}

/** Returns the outcome if a war cannot be fought. */
export function playRound(): i32 {
  const laid1 = game.top1;
  const laid2 = game.top2;
  const full = rules.faceDown + 1;
  const needed = rules.shortWar == LAST_CARD ? 1 : full;
  game.rounds++;
  inline.always(lay(1, 1));
  while (true) {
    const verdict = verdictOn(load<u8>(game.top1 - 1), load<u8>(game.top2 - 1));
    if (verdict != WAR) {
      if (verdict != DESTROY) inline.always(pickUp(verdict, laid1, laid2));
      return GOING_ON;
    }
    game.wars++;
    const short = finishWhenOut(count1() < needed, count2() < needed);
    if (short != GOING_ON) return rules.shortWar == SHORT_IS_DRAW ? DRAW : short;
    inline.always(lay(min(count1(), full), min(count2(), full)));
  }
}
