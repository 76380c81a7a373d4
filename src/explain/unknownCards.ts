// In a log's own game, a stand-in is played for each card that the log never showed. It is never named.

import { type Card, getText } from '../engine/cards';
import { cardLabel } from '../words/cards';

export const UNKNOWN = '?';
export const STAND_IN = 'The log never showed this card, so the table plays a stand-in for it.';

export interface Unknowns {
  unknown?: readonly Card[];
}

export const isUnknown = ({ unknown }: Unknowns, ...cards: Card[]): boolean =>
  cards.some((card) => unknown?.includes(card));

/** For a sentence. */
export const labelIn = (unknowns: Unknowns, card: Card): string =>
  isUnknown(unknowns, card) ? 'an unknown card' : cardLabel(card);

/** For a log or a line of code. */
export const textIn = (unknowns: Unknowns, card: Card): string =>
  isUnknown(unknowns, card) ? UNKNOWN : getText(card);
