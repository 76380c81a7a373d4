import { type Card, NO_CARD, type Player } from './cards';
import { expectCard, holdsCard } from './guards';
import type { Hand, HandPicture } from './hand';
import type { Trace } from './steps';

/** The cards fill the array from bin 0, and one cursor walks over them. A card keeps its bin while it is played. */
export class SweepHand implements Hand {
  count = 0;
  wraps = 0;
  skips = 0;
  private cursor = 0;
  /** Bins in use, flagged ones included. */
  private used = 0;
  /** Bins that this round has finished with, which the cursor must move past. */
  private played = 0;

  constructor(
    private readonly player: Player,
    readonly bins: Card[],
    private readonly destroyed: boolean[] = bins.map(() => false),
  ) {}

  countCards(): number {
    return this.count;
  }

  liveBins(): number[] {
    const bins: number[] = [];
    for (let offset = 0; offset < this.used; offset++) {
      const bin = (this.cursor + offset) % this.used;
      if (!this.destroyed[bin]) bins.push(bin);
    }
    return bins;
  }

  receive(card: Card, trace?: Trace): void {
    this.count++;
    this.write(this.used++, card, trace);
  }

  getCard(index: number): Card {
    expectCard(this.bins, 'cursor', index);
    return this.bins[index];
  }

  lay(trace?: Trace): Card {
    trace?.enter('getCard', [this.cursor], this.player);
    trace?.guard(this.bins, this.cursor, holdsCard);
    const card = this.getCard(this.cursor);
    trace?.leaveWith(this.cursor, card);
    trace?.add({ kind: 'assign', callee: 'getCard', value: card }, this.player, {
      cards: [card],
      to: 'table',
    });
    return card;
  }

  lose(trace?: Trace): void {
    this.shift(this.cursor + 1, -1, trace);
    this.played = 0;
  }

  win([first, second]: Card[], trace?: Trace): void {
    this.shift(this.cursor + 1, 1, trace);
    this.write(this.cursor, first, trace);
    this.write(this.cursor + 1, second, trace);
    this.played = 2;
  }

  destroy(cards: Card[], trace?: Trace): void {
    this.destroyed[this.cursor] = true;
    this.count--;
    this.played = 1;
    trace?.add({ kind: 'destroy', cards, bin: this.cursor }, this.player, { cards, to: 'nowhere' });
  }

  settle(trace?: Trace): void {
    const from = this.cursor;
    this.moveCursor(this.played);
    trace?.add({ kind: 'advance', from, by: this.played, to: this.cursor }, this.player);
    while (this.count > 0 && this.destroyed[this.cursor]) {
      const flagged = this.cursor;
      this.moveCursor(1);
      this.skips++;
      trace?.add({ kind: 'skip', from: flagged, card: this.bins[flagged], to: this.cursor }, this.player);
    }
  }

  picture(): HandPicture {
    const { cursor, count } = this;
    return { layout: 'sweep', bins: this.bins.slice(), destroyed: this.destroyed.slice(), cursor, count };
  }

  clone(): Hand {
    const { count, wraps, skips, cursor, used } = this;
    const copy = new SweepHand(this.player, this.bins.slice(), this.destroyed.slice());
    return Object.assign(copy, { count, wraps, skips, cursor, used });
  }

  private write(bin: number, card: Card, trace?: Trace): void {
    this.bins[bin] = card;
    trace?.add({ kind: 'write', bin, card }, this.player, { cards: [card], to: 'pile' });
  }

  /** Moves every used bin from `first` on by one place, and empties the bin that this frees. */
  private shift(first: number, by: -1 | 1, trace?: Trace): void {
    const last = this.used - 1;
    const freed = by === 1 ? first : last;
    for (let moved = 0; moved <= last - first; moved++) {
      const from = by === 1 ? last - moved : first + moved;
      this.bins[from + by] = this.bins[from];
      this.destroyed[from + by] = this.destroyed[from];
    }
    this.bins[freed] = NO_CARD;
    this.destroyed[freed] = false;
    this.used += by;
    this.count += by;
    trace?.add({ kind: 'shift', by, first, last }, this.player);
  }

  private moveCursor(by: number): void {
    this.cursor += by;
    if (this.cursor < this.used) return;
    if (this.cursor > 0) this.wraps++;
    this.cursor = 0;
  }
}
