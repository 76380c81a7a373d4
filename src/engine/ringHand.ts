import type { Card, Player } from './cards';
import type { Hand, HandPicture } from './hand';
import { addCardToBottom, countCards, getTopCard, removeTopCard } from './ring';
import { recordedRing, type Ring } from './ringSteps';
import type { Trace } from './steps';

export const PLAIN_RING: Ring = { getTopCard, removeTopCard, addCardToBottom };

/** The caller of the ring's functions: it owns the two pointers and stores what the functions return. */
export class RingHand implements Hand {
  top = 0;
  bottom = 0;
  count = 0;
  wraps = 0;
  readonly skips = 0;
  protected readonly ring = PLAIN_RING;

  constructor(
    readonly player: Player,
    readonly bins: Card[],
  ) {}

  countCards(trace?: Trace): number {
    const count = countCards(this.bins);
    trace?.lookUp('countCards', this.bins.length, count, this.player);
    return count;
  }

  liveBins(): number[] {
    const bins: number[] = [];
    for (let depth = 0; depth < this.count; depth++) bins.push((this.top + depth) % this.bins.length);
    return bins;
  }

  receive(card: Card, trace?: Trace): void {
    const bottom = this.ringFor(trace).addCardToBottom(this.bins, this.bottom, card);
    this.count++;
    this.storeBottom(bottom, trace);
  }

  lay(trace?: Trace): Card {
    const ring = this.ringFor(trace);
    const card = ring.getTopCard(this.bins, this.top);
    trace?.add({ kind: 'assign', callee: 'getTopCard', value: card }, this.player);

    this.top = ring.removeTopCard(this.bins, this.top);
    this.count--;
    if (this.top === 0) this.wraps++;
    trace?.add({ kind: 'assign', callee: 'removeTopCard', value: this.top }, this.player);
    return card;
  }

  win(cards: Card[], trace?: Trace): void {
    trace?.beginLoop();
    for (const card of cards) this.receive(card, trace);
    trace?.endLoop();
  }

  destroy(cards: Card[], trace?: Trace): void {
    trace?.add({ kind: 'destroy', cards }, this.player, { cards, to: 'nowhere' });
  }

  // A card leaves the ring as it is laid, so nothing is left to do for these two.
  lose(): void {}
  settle(): void {}

  picture(): HandPicture {
    const { top, bottom, count } = this;
    return { layout: 'ring', bins: this.bins.slice(), top, bottom, count };
  }

  clone(): Hand {
    return this.cloneAs(this.constructor as typeof RingHand);
  }

  cloneAs(Kind: typeof RingHand): RingHand {
    const { top, bottom, count, wraps } = this;
    return Object.assign(new Kind(this.player, this.bins.slice()), { top, bottom, count, wraps });
  }

  private ringFor(trace?: Trace): Ring {
    return trace ? recordedRing(this.ring, trace, this.player) : this.ring;
  }

  protected storeBottom(bottom: number, trace?: Trace): void {
    this.bottom = bottom;
    if (bottom === 0) this.wraps++;
    trace?.add({ kind: 'assign', callee: 'addCardToBottom', value: bottom }, this.player);
  }
}
