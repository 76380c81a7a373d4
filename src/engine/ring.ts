import { type Card, NO_CARD } from './cards';
import { expectCard, expectEmptyBin } from './guards';

export function getTopCard(hand: readonly Card[], top: number): Card {
  expectCard(hand, 'top', top);
  return hand[top];
}

/** Returns the new top, which the caller must store. */
export function removeTopCard(hand: Card[], top: number): number {
  expectCard(hand, 'top', top);
  hand[top] = NO_CARD;
  return (top + 1) % hand.length;
}

/** Returns the new bottom, which the caller must store. */
export function addCardToBottom(hand: Card[], bottom: number, card: Card): number {
  expectEmptyBin(hand, 'bottom', bottom);
  hand[bottom] = card;
  return (bottom + 1) % hand.length;
}

export function countCards(hand: readonly Card[]): number {
  let count = 0;
  for (const card of hand) {
    if (card !== NO_CARD) count++;
  }
  return count;
}

export function resetHand(hand: Card[]): void {
  for (let bin = 0; bin < hand.length; bin++) {
    hand[bin] = NO_CARD;
  }
}
