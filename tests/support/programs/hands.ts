// The ways in which students keep a hand. None has guards: each fails only where its language would.

export const NO_CARD = -1;

export class Crash extends Error {
  constructor(kind, index = 0, length = 0) {
    super(kind);
    this.details = { kind, index, length };
  }
}

class RingHand {
  constructor(cards, length, bug) {
    this.bug = bug;
    this.bins = Array(length).fill(bug === 'not-reset' ? 0 : NO_CARD);
    this.top = 0;
    this.bottom = 0;
    for (const card of cards) this.bottom = this.write(this.bottom, card);
  }

  after(bin) {
    if (bin >= this.bins.length) throw new Crash('bounds', bin, this.bins.length);
    return this.bug === 'no-mod' ? bin + 1 : (bin + 1) % this.bins.length;
  }

  write(bin, card) {
    const next = this.after(bin);
    this.bins[bin] = card;
    return next;
  }

  draw() {
    const next = this.after(this.top);
    const card = this.bins[this.top];
    if (this.bug !== 'bin-not-cleared' && this.bug !== 'replays-old-bins') this.bins[this.top] = NO_CARD;
    if (this.bug !== 'top-not-stored') this.top = next;
    return card;
  }

  take(cards) {
    cards.forEach((card, call) => {
      const next = this.write(this.bottom, card);
      const isDropped = this.bug === 'bottom-not-stored' || (this.bug === 'bottom-stored-once' && call === 0);
      if (!isDropped) this.bottom = next;
    });
  }

  count() {
    return this.bins.filter((card) => card !== NO_CARD).length;
  }

  view() {
    const cards = [...this.bins.slice(this.top), ...this.bins.slice(0, this.top)];
    const { top, bottom } = this;
    return { cards: cards.filter((card) => card !== NO_CARD), bins: [...this.bins], top, bottom };
  }
}

class ListHand {
  constructor(cards) {
    this.cards = [...cards];
  }

  draw() {
    if (this.cards.length === 0) throw new Crash('empty');
    return this.cards.shift();
  }

  take(cards) {
    this.cards.push(...cards);
  }

  count() {
    return this.cards.length;
  }

  view() {
    return { cards: [...this.cards] };
  }
}

/** Card Wars read so that the winner's card stays in its bin and the loser's goes after the last one. */
class AppendedHand extends ListHand {
  cursor = 0;

  draw() {
    if (this.cursor >= this.cards.length) this.cursor = 0;
    return this.cards.splice(this.cursor, 1)[0];
  }

  take([own, captured]) {
    this.cards.splice(this.cursor++, 0, own);
    this.cards.push(captured);
  }
}

export const HANDS = { ring: RingHand, list: ListHand, appended: AppendedHand };
