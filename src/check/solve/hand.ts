import type { Face } from '../observations';
import { isJust, mix, type Place, untwin } from './places';

/** A hand of cards that may be unknown. The right one is a Queue; a slip may bring its own. */
export interface HazyHand {
  readonly count: number;
  /** The cards that it holds, top first. */
  readonly places: readonly Place[];
  /** How many cards it has laid in the game, and how many are left of the deal or of the last shuffle. */
  readonly laid: number;
  readonly unplayed: number;
  /** The array itself, where a slip makes it more than its cards. */
  readonly array?: { bins: readonly Place[]; top: number; bottom: number };
  /** Set once a pointer has left the array. */
  readonly overran?: boolean;
  /** Set once a guard on a bin would have failed. */
  readonly hasTripped?: boolean;
  /** `face` helps to find the card in a shuffled hand. */
  draw(face: Face): Place | undefined;
  putUnder(places: readonly Place[]): void;
  clone(copy: (place: Place) => Place): HazyHand;
}

export class Queue implements HazyHand {
  laid = 0;
  unplayed: number;
  /** Whether the unplayed cards lie in an unknown order. */
  isShuffled = false;

  constructor(readonly places: Place[]) {
    this.unplayed = places.length;
  }

  get count(): number {
    return this.places.length;
  }

  draw(face: Face): Place | undefined {
    if (this.isShuffled && this.unplayed > 0) this.bringUp(face);
    this.laid++;
    if (this.unplayed > 0) this.unplayed--;
    return this.places.shift();
  }

  putUnder(places: readonly Place[]): void {
    for (const place of places) this.places.push(place);
  }

  putOnTop(places: readonly Place[]): void {
    this.places.unshift(...places);
  }

  /** After the last used bin of an array that a cursor walks over, and so before the bins that it has passed. */
  append(place: Place): void {
    this.places.splice(this.unplayed++, 0, place);
  }

  startPass(): void {
    this.unplayed = this.count;
  }

  shuffle(): void {
    this.startPass();
    this.isShuffled = true;
    this.places.forEach(untwin);
  }

  /** Lets each unplayed place stand for any of them, so that they can be shown one by one. */
  blurShuffled(): void {
    if (this.isShuffled) mix(this.places.slice(0, this.unplayed));
  }

  clone(copy: (place: Place) => Place): Queue {
    const { laid, unplayed, isShuffled } = this;
    return Object.assign(new Queue(this.places.map(copy)), { laid, unplayed, isShuffled });
  }

  private bringUp(face: Face): void {
    const { places } = this;
    const at = places.findIndex((place) => isJust(place, face));
    if (at < 0 || at >= this.unplayed) this.blurShuffled();
    else [places[0], places[at]] = [places[at], places[0]];
  }
}
