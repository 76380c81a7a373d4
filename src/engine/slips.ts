import { type Card, forBoth, NO_CARD } from './cards';
import type { Game } from './game';
import { expectCard, expectEmptyBin } from './guards';
import { PLAIN_RING, RingHand } from './ringHand';
import type { Ring } from './ringSteps';
import type { Slip } from './setup';
import type { Trace } from './steps';

function removeWithoutMod(hand: Card[], top: number): number {
  expectCard(hand, 'top', top);
  hand[top] = NO_CARD;
  return top + 1;
}

function addWithoutMod(hand: Card[], bottom: number, card: Card): number {
  expectEmptyBin(hand, 'bottom', bottom);
  hand[bottom] = card;
  return bottom + 1;
}

function removeWithoutClearing(hand: Card[], top: number): number {
  expectCard(hand, 'top', top);
  return (top + 1) % hand.length;
}

/** The plain ring, whose guard names `cause` when it finds the bottom bin taken. */
const ringBlaming = (cause: string): Ring => ({
  ...PLAIN_RING,
  addCardToBottom(hand, bottom, card) {
    expectEmptyBin(hand, 'bottom', bottom, cause);
    return PLAIN_RING.addCardToBottom(hand, bottom, card);
  },
});

const STUCK_RING = ringBlaming('the pointer is wrong');
const UNCLEARED_RING = { ...ringBlaming('the bin was never cleared'), removeTopCard: removeWithoutClearing };

class NoMod extends RingHand {
  protected override ring = {
    ...PLAIN_RING,
    removeTopCard: removeWithoutMod,
    addCardToBottom: addWithoutMod,
  };
}

class PointerNotStored extends RingHand {
  protected override ring = STUCK_RING;

  protected override storeBottom(bottom: number, trace?: Trace): void {
    trace?.add({ kind: 'omit', callee: 'addCardToBottom', value: bottom }, this.player);
  }
}

class BinNotCleared extends RingHand {
  protected override ring = UNCLEARED_RING;

  get apparentCount(): number {
    return this.countCards();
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
