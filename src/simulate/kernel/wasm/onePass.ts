// A game in which won cards are set aside. Nothing goes back into a hand, so only the tops move.

import { LAST_CARD, P1, P2, UNDECIDED, WAR } from '../codes';
import { count1, count2, finish, finishByScore, game, GOING_ON } from './game';
import { CUT_SHORT } from './play';
import { rules, verdictOn } from './rules';

export function playOnePass(): i32 {
  const full = rules.faceDown + 1;
  const needed = rules.shortWar == LAST_CARD ? 1 : full;
  let aside1 = 0;
  let aside2 = 0;
  while (finish() == GOING_ON) {
    if (game.rounds == rules.maxRounds) return rules.mostCards ? finishByScore(aside1, aside2) : UNDECIDED;
    const held = count1() + count2();
    game.rounds++;
    let verdict = verdictOn(load<u8>(game.top1++), load<u8>(game.top2++));
    while (verdict == WAR) {
      game.wars++;
      if (min(count1(), count2()) < needed) return finishByScore(aside1, aside2) + CUT_SHORT;
      game.top1 += min(count1(), full);
      game.top2 += min(count2(), full);
      verdict = verdictOn(load<u8>(game.top1 - 1), load<u8>(game.top2 - 1));
    }
    const laid = held - count1() - count2();
    aside1 += verdict == P1 ? laid : 0;
    aside2 += verdict == P2 ? laid : 0;
  }
  return finishByScore(aside1, aside2);
}
