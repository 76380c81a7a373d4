import type { Card } from './cards';
import type { Trace } from './steps';

interface Bins {
  bins: readonly Card[];
  count: number;
}

/** A copy of one hand's array and pointers, for drawing. */
export type HandPicture =
  | (Bins & { layout: 'ring'; top: number; bottom: number })
  | (Bins & { layout: 'sweep'; cursor: number; destroyed: readonly boolean[] });

/** One player's cards, in one of the two array layouts. */
export interface Hand {
  readonly bins: Card[];
  readonly count: number;
  /** How often a pointer has gone back to bin 0. */
  readonly wraps: number;
  /** How many destroyed cards the cursor has passed over. */
  readonly skips: number;

  /** The count that the main loop goes by, where a slip makes it another than the true one. */
  readonly apparentCount?: number;
  /** Counts the cards as the layout's own assignment does. */
  countCards(trace?: Trace): number;
  /** The bins that hold the hand, top card first. */
  liveBins(): number[];
  receive(card: Card, trace?: Trace): void;
  lay(trace?: Trace): Card;
  /** The cards laid this round leave this hand, for the other player or to be set aside. */
  lose(trace?: Trace): void;
  /** All the cards laid this round go under this hand, in this order. */
  win(cards: Card[], trace?: Trace): void;
  destroy(cards: Card[], trace?: Trace): void;
  /** Gets ready for the next round. */
  settle(trace?: Trace): void;
  picture(): HandPicture;
  clone(): Hand;
}

export const topCardOf = (hand: HandPicture): Card =>
  hand.bins[hand.layout === 'ring' ? hand.top : hand.cursor];

export const cardsOf = (hand: Hand): Card[] => hand.liveBins().map((bin) => hand.bins[bin]);
