import { type Card, forBoth, NO_CARD } from './cards';
import type { Game } from './game';
import { expectCard } from './guards';
import { addCardToBottom, type Advance, nextBin, removeTopCard } from './ring';
import { RingHand } from './ringHand';
import type { Slip } from './setup';
import type { Trace } from './steps';

const plusOne: Advance = (_hand, bin, trace) => {
  trace?.add({ kind: 'return', from: bin, value: bin + 1 });
  return bin + 1;
};

class NoMod extends RingHand {
  protected override remove(trace?: Trace): number {
    return removeTopCard(this.bins, this.top, trace, plusOne);
  }

  protected override add(card: Card, trace?: Trace): number {
    return addCardToBottom(this.bins, this.bottom, card, trace, plusOne);
  }
}

class PointerNotStored extends RingHand {
  protected override storeBottom(bottom: number, trace?: Trace): void {
    trace?.add({ kind: 'omit', callee: 'addCardToBottom', value: bottom }, this.player);
  }
}

class BinNotCleared extends RingHand {
  protected override remove(trace?: Trace): number {
    expectCard(this.bins, 'top', this.top, trace);
    trace?.add({ kind: 'omit', value: NO_CARD }, this.player, { cards: [this.bins[this.top]], to: 'table' });
    return nextBin(this.bins, this.top, trace);
  }
}

const FAULTY_HANDS: Record<Slip, typeof RingHand> = {
  'no-mod': NoMod,
  'pointer-not-stored': PointerNotStored,
  'bin-not-cleared': BinNotCleared,
};

/** The same dealt game, whose rings make the slip from round 1 on. */
export function withSlip(game: Game, slip: Slip): Game {
  const hands = forBoth((player) => {
    const hand = game.hands[player];
    return hand instanceof RingHand ? hand.cloneAs(FAULTY_HANDS[slip]) : hand;
  });
  return { ...game, hands };
}
