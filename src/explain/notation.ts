// A student's sketch has its own names, its own no-card value, and perhaps its own order of suits.

import { type Card, FULL_DECK, getNumber, getSuit, makeCard, NO_CARD } from '../engine/cards';

export interface Notation {
  noCard: number;
  /** For each of the sketch's suits, from card 0 up, which of ours it is. */
  suits: readonly number[];
  /** Theirs by ours, as in `{ hand1: 'p1Cards' }`. */
  names: Partial<Record<string, string>>;
}

/** A faulty sketch may put any integer in a bin. */
export const isRealCard = (card: Card): boolean => card >= 0 && card < FULL_DECK;

/** What the sketch's array holds in a bin that is not empty. */
export function integerOf(card: Card, notation?: Notation): number {
  if (!notation || card === NO_CARD) return card;
  if (isRealCard(card)) return makeCard(getNumber(card), notation.suits.indexOf(getSuit(card)));
  return card === notation.noCard ? NO_CARD : card;
}

export const renamed = (text: string, notation?: Notation): string =>
  notation ? text.replace(/\b(hand|top|bottom)[12]\b/g, (name) => notation.names[name] ?? name) : text;

/** More bins than this cannot be read on a screen, and would hold up the page. */
export const MOST_DRAWN = 208;

/** A sketch's array in our cards. `integerOf` gives each back. */
export const drawnCards = (bins: readonly number[], { noCard, suits }: Omit<Notation, 'names'>): Card[] =>
  bins.slice(0, MOST_DRAWN).map((value) => {
    if (value === noCard) return NO_CARD;
    if (isRealCard(value)) return makeCard(getNumber(value), suits[getSuit(value)]);
    return value === NO_CARD ? noCard : value;
  });
