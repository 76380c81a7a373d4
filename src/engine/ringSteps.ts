import { NO_CARD, type Player } from './cards';
import { holdsCard, isEmptyBin } from './guards';
import type * as plainRing from './ring';
import type { Trace } from './steps';

/** The functions that a round calls on a ring: those of ring.ts, or versions with a slip. */
export type Ring = Pick<typeof plainRing, 'getTopCard' | 'removeTopCard' | 'addCardToBottom'>;

/** The same functions, each call written down. A guard goes first, since the call throws if it fails. */
export const recordedRing = (ring: Ring, trace: Trace, player: Player): Ring => ({
  getTopCard(hand, top) {
    trace.enter('getTopCard', [top], player);
    trace.guard(hand, top, holdsCard);
    const card = ring.getTopCard(hand, top);
    trace.leaveWith(top, card);
    return card;
  },

  removeTopCard(hand, top) {
    trace.enter('removeTopCard', [top], player);
    trace.guard(hand, top, holdsCard);
    const cards = [hand[top]];
    const newTop = ring.removeTopCard(hand, top);
    trace.add(
      isEmptyBin(hand, top) ? { kind: 'write', bin: top, card: NO_CARD } : { kind: 'omit', value: NO_CARD },
      player,
      { cards, to: 'table' },
    );
    trace.leaveWith(top, newTop);
    return newTop;
  },

  addCardToBottom(hand, bottom, card) {
    trace.enter('addCardToBottom', [bottom, card], player);
    trace.guard(hand, bottom, isEmptyBin);
    const newBottom = ring.addCardToBottom(hand, bottom, card);
    trace.add({ kind: 'write', bin: bottom, card }, player, { cards: [card], to: 'pile' });
    trace.leaveWith(bottom, newBottom);
    return newBottom;
  },
});
