// Eight rounds at a time, for rules under which the higher code wins.
// Cards won in a stride go under the cards being played, so its rounds do not depend on one another.

import { P1, P2, RANDOM } from '../codes';
import { game } from './game';
import { takeCoins } from './random';
import { rules } from './rules';

const STRIDE = 8;

/** Byte shuffles for each set of rounds, one bit a round: swap those rounds' two cards, or keep those alone. */
const SWAP: usize = memory.data(256 * 16, 16);
const KEEP: usize = memory.data(256 * 16, 16);

export function prepareStrides(): void {
  for (let set = 0; set < 256; set++) {
    let kept = 0;
    for (let round = 0; round < STRIDE; round++) {
      const chosen = (set >> round) & 1;
      store<u8>(SWAP + set * 16 + round * 2, round * 2 + chosen);
      store<u8>(SWAP + set * 16 + round * 2 + 1, round * 2 + 1 - chosen);
      if (!chosen) continue;
      store<u8>(KEEP + set * 16 + kept++, round * 2);
      store<u8>(KEEP + set * 16 + kept++, round * 2 + 1);
    }
  }
}

/** Plays up to `most` rounds. It stops before a tie, and before the two top cards are the `watched` pair. */
export function playStrides(most: i32, watched: i32): i32 {
  const random = rules.pickup == RANDOM;
  const swapAlways = ((rules.secondFirstWhen >> P1) & 1) * 255;
  const swapIfSecondWins = (((rules.secondFirstWhen >> P2) & 1) * 255) ^ swapAlways;
  const rankBits = i8x16.splat(i8(~rules.tieBits));
  const watchedPair = i16x8.splat(i16(watched));
  const loseAt = rules.loseAt;
  let top1 = game.top1;
  let top2 = game.top2;
  let bottom1 = game.bottom1;
  let bottom2 = game.bottom2;
  let left = most;

  while (true) {
    const first = v128.load64_zero(top1);
    const second = v128.load64_zero(top2);
    const pairs = i8x16.shuffle(first, second, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    const seen = i16x8.eq(pairs, watchedPair);
    const tied = i8x16.eq(v128.and(first, rankBits), v128.and(second, rankBits));
    const stops = i8x16.bitmask(v128.or(tied, i8x16.narrow_i16x8_s(seen, seen))) & 255;
    const safe = min(min(i32(bottom1 - top1), i32(bottom2 - top2)) - loseAt, left);
    // As a branch, this lets the processor start on the next stride before it has judged this one.
    let rounds = STRIDE;
    if (stops != 0 || safe < STRIDE) {
      rounds = min(ctz(stops), safe);
      if (rounds == 0) break;
    }

    const played = (1 << rounds) - 1;
    const secondWins = i8x16.bitmask(i8x16.gt_s(second, first)) & played;
    const swaps = random
      ? inline.always(takeCoins(rounds)) & 255
      : (secondWins & swapIfSecondWins) ^ swapAlways;
    const won = i8x16.swizzle(pairs, v128.load(swaps * 16, SWAP));
    v128.store(bottom1, i8x16.swizzle(won, v128.load((secondWins ^ played) * 16, KEEP)));
    v128.store(bottom2, i8x16.swizzle(won, v128.load(secondWins * 16, KEEP)));
    const gained = popcnt(secondWins) * 2;
    bottom1 += rounds * 2 - gained;
    bottom2 += gained;
    top1 += rounds;
    top2 += rounds;
    left -= rounds;
    if ((stops >> rounds) & 1) break;
  }
  game.top1 = top1;
  game.top2 = top2;
  game.bottom1 = bottom1;
  game.bottom2 = bottom2;
  return most - left;
}
