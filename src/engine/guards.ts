import { type Card, NO_CARD } from './cards';

export class GuardError extends Error {
  override name = 'GuardError';
}

const isBin = (hand: readonly Card[], bin: number): boolean =>
  Number.isInteger(bin) && bin >= 0 && bin < hand.length;

export const holdsCard = (hand: readonly Card[], bin: number): boolean =>
  isBin(hand, bin) && hand[bin] !== NO_CARD;

export const isEmptyBin = (hand: readonly Card[], bin: number): boolean =>
  isBin(hand, bin) && hand[bin] === NO_CARD;

function expectBin(hand: readonly Card[], pointer: string, bin: number): void {
  if (isBin(hand, bin)) return;
  throw new GuardError(
    `${pointer} is ${bin}, but the bins run from 0 to ${hand.length - 1}: the pointer is wrong.`,
  );
}

export function expectCard(hand: readonly Card[], pointer: string, bin: number): void {
  if (holdsCard(hand, bin)) return;
  expectBin(hand, pointer, bin);
  const meaning = hand.every((card) => card === NO_CARD) ? 'the hand is empty' : 'the pointer is wrong';
  throw new GuardError(`${pointer} is ${bin}, but that bin holds no card: ${meaning}.`);
}

/** An array alone cannot tell a played card from a held one, so a caller that knows the `cause` names it. */
export function expectEmptyBin(hand: readonly Card[], pointer: string, bin: number, cause?: string): void {
  if (isEmptyBin(hand, bin)) return;
  expectBin(hand, pointer, bin);
  const meaning =
    cause ??
    `${hand.includes(NO_CARD) ? 'the pointer is wrong' : 'the hand is full'}, or the bin was never cleared`;
  throw new GuardError(`${pointer} is ${bin}, but that bin already holds card ${hand[bin]}: ${meaning}.`);
}
