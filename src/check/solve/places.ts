import { type Card, FULL_DECK, getNumber, NO_CARD, NUMBERS } from '../../engine/cards';
import { type Face, UNSEEN, withoutSuit } from '../observations';

/** A card in a hand or on the table, as far as the log has shown it. */
export interface Place {
  /** The cards that it may be, one bit each: cards 0 to 25, and 26 to 51. With neither, it is an empty bin. */
  low: number;
  high: number;
  /** One of those cards, which no other place has taken. */
  card: Card;
  /** Where it lay in the deal, counting through both hands. */
  dealtAt: number;
  /** The line that last showed it, or 0. */
  line: number;
  /** The round that put it where it is, or 0 for the deal. */
  wonIn: number;
  /** The place that a coin may have swapped it with. */
  twin: Place | undefined;
}

const HALF = FULL_DECK / 2;

const lowBit = (card: Card): number => (card < HALF ? 1 << card : 0);
const highBit = (card: Card): number => (card < HALF ? 0 : 1 << (card - HALF));

/** The cards that each face stands for. */
export const LOW = new Int32Array(FULL_DECK + NUMBERS);
export const HIGH = new Int32Array(FULL_DECK + NUMBERS);
for (let card = 0; card < FULL_DECK; card++) {
  for (const face of [card, withoutSuit(getNumber(card))]) {
    LOW[face] |= lowBit(card);
    HIGH[face] |= highBit(card);
  }
}

export function placeFor(cards: readonly Card[], card = cards[0] ?? NO_CARD, dealtAt = -1): Place {
  let [low, high] = [0, 0];
  for (const one of cards) {
    low |= lowBit(one);
    high |= highBit(one);
  }
  return { low, high, card, dealtAt, line: 0, wonIn: 0, twin: undefined };
}

export const copyOf = ({ low, high, card, dealtAt, line, wonIn, twin }: Place): Place => ({
  low,
  high,
  card,
  dealtAt,
  line,
  wonIn,
  twin,
});

export const isEmpty = (place: Place): boolean => (place.low | place.high) === 0;

export function mayBe(place: Place, face: Face): boolean {
  if (face >= 0) return ((place.low & LOW[face]) | (place.high & HIGH[face])) !== 0;
  return face === UNSEEN || (face === NO_CARD && isEmpty(place));
}

export const mayShow = (place: Place, face: Face): boolean =>
  mayBe(place, face) || (place.twin !== undefined && mayBe(place.twin, face));

export const isJust = (place: Place, face: Face): boolean =>
  face >= 0 && !isEmpty(place) && ((place.low & ~LOW[face]) | (place.high & ~HIGH[face])) === 0;

/** The one card that a place can be, or else -1. */
export function onlyCard({ low, high }: Place): Card {
  if (high === 0) return low & (low - 1) ? -1 : 31 - Math.clz32(low);
  return low !== 0 || high & (high - 1) ? -1 : HALF + 31 - Math.clz32(high);
}

export function cardsOf({ low, high }: Pick<Place, 'low' | 'high'>): Card[] {
  const cards: Card[] = [];
  for (let bits = low; bits; bits &= bits - 1) cards.push(31 - Math.clz32(bits & -bits));
  for (let bits = high; bits; bits &= bits - 1) cards.push(HALF + 31 - Math.clz32(bits & -bits));
  return cards;
}

/** The numbers that a place may have, each as its club. */
export function numbersOf({ low, high }: Place): Card[] {
  const either = low | high;
  return cardsOf({ low: (either | (either >> NUMBERS)) & ((1 << NUMBERS) - 1), high: 0 });
}

/** The most that can be said of a place in one face. */
export function faceOf(place: Place): Face {
  if (isEmpty(place)) return NO_CARD;
  const [first, ...others] = cardsOf(place);
  if (others.length === 0) return first;
  return isJust(place, withoutSuit(getNumber(first))) ? withoutSuit(getNumber(first)) : UNSEEN;
}

export function untwin(place: Place): void {
  if (place.twin) place.twin.twin = undefined;
  place.twin = undefined;
}

/** Forgets the order of these places: each may now be any card that one of them could be. */
export function mix(places: readonly Place[]): void {
  let [low, high] = [0, 0];
  for (const place of places) {
    low |= place.low | (place.twin?.low ?? 0);
    high |= place.high | (place.twin?.high ?? 0);
  }
  for (const place of places) {
    for (const one of place.twin ? [place, place.twin] : [place]) {
      one.low = low;
      one.high = high;
    }
    untwin(place);
  }
}
