import { type Card, NO_CARD } from './cards';
import type { Trace } from './steps';

export class GuardError extends Error {
  override name = 'GuardError';
}

function guard(hand: readonly Card[], pointer: string, bin: number, passed: boolean, trace?: Trace): boolean {
  const inside = Number.isInteger(bin) && bin >= 0 && bin < hand.length;
  trace?.add({ kind: 'guard', bin, found: hand[bin], passed: inside && passed });
  if (inside) return passed;
  throw new GuardError(
    `${pointer} is ${bin}, but the bins run from 0 to ${hand.length - 1}: the pointer is wrong.`,
  );
}

export function expectCard(hand: readonly Card[], pointer: string, bin: number, trace?: Trace): void {
  if (guard(hand, pointer, bin, hand[bin] !== NO_CARD, trace)) return;
  const meaning = hand.every((card) => card === NO_CARD) ? 'the hand is empty' : 'the pointer is wrong';
  throw new GuardError(`${pointer} is ${bin}, but that bin holds no card: ${meaning}.`);
}

export function expectEmptyBin(hand: readonly Card[], pointer: string, bin: number, trace?: Trace): void {
  if (guard(hand, pointer, bin, hand[bin] === NO_CARD, trace)) return;
  const meaning = hand.includes(NO_CARD)
    ? 'the pointer is wrong, or the bin was never cleared'
    : 'the hand is full';
  throw new GuardError(`${pointer} is ${bin}, but that bin already holds card ${hand[bin]}: ${meaning}.`);
}
