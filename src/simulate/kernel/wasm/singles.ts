// One round at a time with no branch on the cards, for any table of verdicts.

import { P1, P2, RANDOM, ROW, WAR } from '../codes';
import { game } from './game';
import { takeCoins } from './random';
import { rules, verdictOn } from './rules';

/** Four bytes for each pair of cards: the two in pickup order, then how many each player gains. */
const MOVES: usize = memory.data(ROW * ROW * 4, 16);
const NO_MOVE: u32 = 0xffffffff;

export function prepareSingles(): void {
  for (let first = 0; first < ROW; first++) {
    for (let second = 0; second < ROW; second++) {
      const verdict = verdictOn(first, second);
      const secondFirst = ((rules.secondFirstWhen >> verdict) & 1) != 0;
      const order = secondFirst ? second | (first << 8) : first | (second << 8);
      const gains = (verdict == P1 ? 2 << 16 : 0) | (verdict == P2 ? 2 << 24 : 0);
      store<u32>((first * ROW + second) * 4, verdict == WAR ? NO_MOVE : order | gains, MOVES);
    }
  }
}

/** Plays up to `most` rounds. It stops before a war, and before the two top cards are the `watched` pair. */
export function playSingles(most: i32, watched: i32): i32 {
  const random = rules.pickup == RANDOM;
  const watchedMove = (watched & 255) * ROW + (watched >> 8);
  const loseAt = rules.loseAt;
  let top1 = game.top1;
  let top2 = game.top2;
  let bottom1 = game.bottom1;
  let bottom2 = game.bottom2;
  const start = top1;
  const end = top1 + most;

  do {
    const index = i32(load<u8>(top1)) * ROW + load<u8>(top2);
    const move = load<u32>(index * 4, MOVES);
    if (move == NO_MOVE || index == watchedMove) break;
    let order = move & 0xffff;
    if (random) order = (order | (order << 16)) >> ((inline.always(takeCoins(i32(move > 0xffff))) & 1) * 8);
    // Both hands get the cards, but only the winner's bottom moves past them.
    store<u16>(bottom1, order);
    store<u16>(bottom2, order);
    bottom1 += (move >> 16) & 255;
    bottom2 += move >> 24;
    top1++;
    top2++;
  } while (top1 != end && top1 + loseAt != bottom1 && top2 + loseAt != bottom2);
  game.top1 = top1;
  game.top2 = top2;
  game.bottom1 = bottom1;
  game.bottom2 = bottom2;
  return i32(top1 - start);
}
