import { ROW } from '../codes';

@unmanaged
class Rules {
  cards: i32;
  firstHand: i32;
  typedDeal: bool;
  faceDown: i32;
  shortWar: i32;
  pickup: i32;
  loseAt: i32;
  naiveShuffle: bool;
  maxRounds: i32;
  bestCard: i32;
  /** Whether the higher code wins every battle but those between codes that differ in `tieBits` alone. */
  ordered: bool;
  tieBits: i32;
  mostCards: bool;
  /** Bit P1 or P2 is set if player 2's cards go under first when that player wins. */
  secondFirstWhen: i32;
}

export const rules = changetype<Rules>(memory.data(offsetof<Rules>(), 16));

/** The host fills these: the verdict on each pair of cards, and the deck before the shuffle. */
export const VERDICTS: usize = memory.data(ROW * ROW, 16);
export const DECK: usize = memory.data(64, 16);

export function verdictOn(first: i32, second: i32): i32 {
  return load<u8>(first * ROW + second, VERDICTS);
}
