/* eslint-disable prefer-const -- the host assigns these, each by its name */

import { LOSER_FIRST, P1, P2, P2_FIRST, WINNER_FIRST } from '../codes';
import { rules } from './rules';

export let cards = 0;
export let firstHand = 0;
export let typedDeal = false;
export let faceDown = 0;
export let shortWar = 0;
export let pickup = 0;
export let loseAt = 0;
export let mostCards = false;
export let naiveShuffle = false;
export let maxRounds = 0;
export let bestCard = 0;
export let ordered = false;
export let tieBits = 0;

export function adoptSettings(): void {
  rules.cards = cards;
  rules.firstHand = firstHand;
  rules.typedDeal = typedDeal;
  rules.faceDown = faceDown;
  rules.shortWar = shortWar;
  rules.pickup = pickup;
  rules.loseAt = loseAt;
  rules.naiveShuffle = naiveShuffle;
  rules.maxRounds = maxRounds;
  rules.bestCard = bestCard;
  rules.ordered = ordered;
  rules.tieBits = tieBits;
  rules.mostCards = mostCards;
  rules.secondFirstWhen =
    (i32(pickup == LOSER_FIRST || pickup == P2_FIRST) << P1) |
    (i32(pickup == WINNER_FIRST || pickup == P2_FIRST) << P2);
}
