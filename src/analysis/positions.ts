import type { Game } from '../engine/game';
import { cardsOf } from '../engine/hand';

const FNV_PRIME = 0x01000193;
const BETWEEN_HANDS = 63;

export function fingerprint({ hands }: Game): number {
  let hash = 0;
  for (const hand of hands) {
    for (const bin of hand.liveBins()) hash = Math.imul(hash ^ hand.bins[bin], FNV_PRIME) + 1;
    hash = Math.imul(hash ^ BETWEEN_HANDS, FNV_PRIME);
  }
  return hash ^ (hash >>> 15);
}

/** The same cards in the same order; pointers and destroyed cards do not count. */
export const samePosition = (one: Game, other: Game): boolean =>
  one.hands.every((hand, player) => cardsOf(hand).join() === cardsOf(other.hands[player]).join());

/**
 * The rounds of a game by fingerprint. Unlike Brent's method it sees a repeat on the very round that it happens,
 * so the table never runs past the proof. Typed arrays keep a million rounds to 16 MB.
 */
export class PositionIndex {
  private prints = new Int32Array(1024);
  /** The round plus one, so that zero marks a free slot. */
  private rounds = new Int32Array(1024);
  private size = 0;

  /** Adds a round, and returns the earlier rounds with the same fingerprint. */
  add(print: number, round: number): number[] {
    if (this.size * 2 >= this.prints.length) this.grow();
    this.size++;
    return this.insert(print, round);
  }

  private insert(print: number, round: number): number[] {
    const mask = this.prints.length - 1;
    const earlier: number[] = [];
    let slot = print & mask;
    for (; this.rounds[slot] !== 0; slot = (slot + 1) & mask) {
      if (this.prints[slot] === print) earlier.push(this.rounds[slot] - 1);
    }
    this.prints[slot] = print;
    this.rounds[slot] = round + 1;
    return earlier;
  }

  private grow(): void {
    const { prints, rounds } = this;
    this.prints = new Int32Array(prints.length * 2);
    this.rounds = new Int32Array(prints.length * 2);
    for (let slot = 0; slot < prints.length; slot++) {
      if (rounds[slot] !== 0) this.insert(prints[slot], rounds[slot] - 1);
    }
  }
}
