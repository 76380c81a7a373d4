import { type Card, NO_CARD } from './cards';
import { expectCard, expectEmptyBin } from './guards';
import type { Trace } from './steps';

/** Returns the pointer that follows `bin`. */
export type Advance = (hand: Card[], bin: number, trace?: Trace) => number;

export const nextBin: Advance = (hand, bin, trace) => {
  const next = (bin + 1) % hand.length;
  trace?.add({ kind: 'return', from: bin, value: next });
  return next;
};

export function getTopCard(hand: Card[], top: number, trace?: Trace): Card {
  expectCard(hand, 'top', top, trace);
  trace?.add({ kind: 'return', from: top, value: hand[top] });
  return hand[top];
}

export function removeTopCard(hand: Card[], top: number, trace?: Trace, advance: Advance = nextBin): number {
  expectCard(hand, 'top', top, trace);
  const card = hand[top];
  hand[top] = NO_CARD;
  trace?.add({ kind: 'write', bin: top, card: NO_CARD }, undefined, { cards: [card], to: 'table' });
  return advance(hand, top, trace);
}

export function addCardToBottom(
  hand: Card[],
  bottom: number,
  card: Card,
  trace?: Trace,
  advance: Advance = nextBin,
): number {
  expectEmptyBin(hand, 'bottom', bottom, trace);
  hand[bottom] = card;
  trace?.add({ kind: 'write', bin: bottom, card }, undefined, { cards: [card], to: 'pile' });
  return advance(hand, bottom, trace);
}

export function countCards(hand: readonly Card[]): number {
  let count = 0;
  for (const card of hand) if (card !== NO_CARD) count++;
  return count;
}

export function resetHand(hand: Card[], trace?: Trace): void {
  trace?.beginLoop();
  for (let bin = 0; bin < hand.length; bin++) {
    hand[bin] = NO_CARD;
    trace?.add({ kind: 'write', bin, card: NO_CARD });
  }
  trace?.endLoop();
}
