import { type Card, FULL_DECK } from '../../engine/cards';
import { type Face, NOT_A_CARD, UNSEEN } from '../observations';
import {
  cardsOf,
  copyOf,
  HIGH,
  isEmpty,
  LOW,
  mayBe,
  mayShow,
  mix,
  onlyCard,
  type Place,
  placeFor,
  untwin,
} from './places';

/** A list that clones can share. */
interface Rounds {
  round: number;
  earlier: Rounds | undefined;
}

/**
 * What is known of where each card is. Every place keeps a card of its own among those that it may be, so a face is
 * possible just when the others can still be given one each. Hidden cards so cost no search, however many they are.
 */
export class Pack {
  /** How many coins the log has shown the fall of, and the rounds whose coin swapped the two cards. */
  coins = 0;
  swaps: Rounds | undefined;

  /** `holders` has each card's place; a faulty deck has none. A faulty program's copies of a card are not among them. */
  private constructor(readonly holders: (Place | undefined)[] | undefined) {}

  static of(deck: readonly Card[], size: number, isFaulty: boolean): [Pack, Place[]] {
    const unknown = placeFor(deck);
    const places = Array.from({ length: Math.max(size, deck.length) }, (_, dealtAt) =>
      Object.assign(copyOf(unknown), { card: deck[dealtAt % deck.length], dealtAt }),
    );
    const holders = new Array<Place | undefined>(FULL_DECK).fill(undefined);
    for (const place of places) holders[place.card] = place;
    return [new Pack(isFaulty ? undefined : holders), places];
  }

  /** Learns that `place` shows `face` on `line`, if it can. */
  show(place: Place, face: Face, line: number): boolean {
    if (face === UNSEEN || (face === NOT_A_CARD && !this.holders && place.line === 0)) {
      if (place.twin) mix([place]);
      return true;
    }
    if (!mayShow(place, face)) return false;
    if (place.twin) this.settleCoin(place, place.twin, face);
    if (!isEmpty(place) && !this.narrow(place, face)) return false;
    place.line = line;
    return true;
  }

  clone(copy: (place: Place) => Place): Pack {
    const pack = new Pack(this.holders?.map((place) => place && copy(place)));
    pack.coins = this.coins;
    pack.swaps = this.swaps;
    return pack;
  }

  private settleCoin(place: Place, twin: Place, face: Face): void {
    if (mayBe(place, face) && mayBe(twin, face)) return mix([place]);
    untwin(place);
    this.coins++;
    if (mayBe(place, face)) return;
    const [before, isHeld] = [copyOf(place), this.holders?.[place.card] === place];
    Object.assign(place, twin);
    Object.assign(twin, before);
    this.swaps = { round: place.wonIn, earlier: this.swaps };
    if (this.holders && isHeld) for (const one of [place, twin]) this.holders[one.card] = one;
  }

  private narrow(place: Place, face: Face): boolean {
    const { holders } = this;
    const { low, high, card } = place;
    place.low &= LOW[face];
    place.high &= HIGH[face];
    if (holders?.[card] !== place || (place.low === low && place.high === high)) return true;
    if (!mayBe(place, card)) {
      holders[card] = undefined;
      if (!findCard(holders, place, card, new Set())) {
        holders[card] = Object.assign(place, { low, high });
        return false;
      }
    }
    if (onlyCard(place) < 0) return true;
    for (const other of holders) {
      if (other === undefined || other === place) continue;
      other.low &= ~place.low;
      other.high &= ~place.high;
    }
    return true;
  }
}

/** Gives `place` a card, by passing cards along until some place takes the `free` one. */
function findCard(holders: (Place | undefined)[], place: Place, free: Card, tried: Set<Card>): boolean {
  for (const card of mayBe(place, free) ? [free] : cardsOf(place)) {
    if (tried.has(card)) continue;
    tried.add(card);
    if (card !== free && !findCard(holders, holders[card] as Place, free, tried)) continue;
    holders[card] = place;
    place.card = card;
    return true;
  }
  return false;
}
