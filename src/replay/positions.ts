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

const FEW_CHAINS = 1 << 12;
const MANY_CHAINS = 1 << 20;

function doubled(words: Int32Array): Int32Array {
  const larger = new Int32Array(words.length * 2);
  larger.set(words);
  return larger;
}

/**
 * The rounds of a game by fingerprint. Unlike Brent's method it sees a repeat on the very round that it happens,
 * so the table never runs past the proof. It is rehashed once, early: late, that would stall the page.
 */
export class PositionIndex {
  private prints: Int32Array = new Int32Array(FEW_CHAINS);
  /** Each chain's latest round, and each round's one before it. Both are plus one, so that zero ends a chain. */
  private latest = new Int32Array(FEW_CHAINS);
  private before: Int32Array = new Int32Array(FEW_CHAINS);
  private rounds = 0;

  /** Adds the next round, from round 0 on, and returns the earlier rounds with the same fingerprint. */
  add(print: number): number[] {
    if (this.rounds === this.prints.length) this.grow();
    const round = this.rounds++;
    this.prints[round] = print;
    this.chain(round);
    const same: number[] = [];
    for (let link = this.before[round]; link > 0; link = this.before[link - 1]) {
      if (this.prints[link - 1] === print) same.push(link - 1);
    }
    return same;
  }

  private chain(round: number): void {
    const chain = this.prints[round] & (this.latest.length - 1);
    this.before[round] = this.latest[chain];
    this.latest[chain] = round + 1;
  }

  private grow(): void {
    this.prints = doubled(this.prints);
    this.before = doubled(this.before);
    if (this.rounds !== FEW_CHAINS * 4) return;
    this.latest = new Int32Array(MANY_CHAINS);
    for (let round = 0; round < this.rounds; round++) this.chain(round);
  }
}
