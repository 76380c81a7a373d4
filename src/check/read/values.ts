// What stands in a line's slots. All are integers, so that a long log fits in typed arrays.

import { FULL_DECK, makeCard, NO_CARD, NUMBERS } from '../../engine/cards';
import { type Face, NOT_A_CARD, withoutSuit } from '../observations';

const RANKS_FROM = -2_000_000;
const CARDS_FROM = -3_000_000;
const HIGHEST_RANK = 14;

export const EMPTY = NO_CARD;
export const rankValue = (number: number): number => RANKS_FROM + number;
export const cardValue = (face: Face): number => CARDS_FROM + face;
export const isCardValue = (value: number): boolean => value < RANKS_FROM;
export const isNumber = (value: number): boolean => value >= RANKS_FROM + NUMBERS;

/** What bare numbers mean as cards. Ids usually run through a suit first, and sometimes through a number. */
export type Numbering = 'ids' | 'ids-by-number' | 'from-zero' | 'from-zero-ace-last' | 'from-one';

export function numberingOf(values: number[]): Numbering {
  const numbers = values.filter((value) => value >= 0);
  if (numbers.filter((value) => value > HIGHEST_RANK).length > numbers.length / 8) return 'ids';
  const isNamed = values.some((value) => !isNumber(value) && !isCardValue(value));
  const isFromZero = !isNamed && numbers.includes(0) && numbers.every((value) => value < NUMBERS);
  return isFromZero ? 'from-zero' : 'from-one';
}

export function faceOfValue(value: number, numbering: Numbering): Face {
  if (isCardValue(value)) return value - CARDS_FROM;
  if (!isNumber(value)) return withoutSuit(value - RANKS_FROM);
  if (value === EMPTY) return NO_CARD;
  if (numbering === 'from-one')
    return value >= 1 && value <= HIGHEST_RANK ? withoutSuit((value - 1) % NUMBERS) : NOT_A_CARD;
  if (value < 0 || value >= FULL_DECK) return NOT_A_CARD;
  if (numbering === 'ids') return value;
  if (numbering === 'ids-by-number') return makeCard(value >> 2, value & 3);
  return value < NUMBERS ? withoutSuit((value + (numbering === 'from-zero' ? 0 : 1)) % NUMBERS) : NOT_A_CARD;
}

export const haveOneNumber = (one: Face, other: Face): boolean =>
  one >= 0 && other >= 0 && one % NUMBERS === other % NUMBERS;

/** Whether two prints could be of the same card, though one may lack its suit. */
export const areAlike = (one: Face, other: Face): boolean =>
  one === other || ((one >= FULL_DECK || other >= FULL_DECK) && haveOneNumber(one, other));
