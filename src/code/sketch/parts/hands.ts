// Hands to test with, and the comparing of arrays.

import { type Card, FULL_DECK } from '../../../engine/cards';
import { earlyReturn, type Hint, loopOver } from '../hints';
import { type Conventions, isCard } from '../standIns';
import type { TestRun } from '../testRun';

/** A sketch whose no-card value is a card has its resetHand failed, and the rest is tested without that card. */
export const cardsOf = ({ noCard }: Conventions): Card[] =>
  [...Array(FULL_DECK).keys()].filter((card) => card !== noCard);

/** Bin -1 is the last. */
export const wrapped = (bin: number, size: number): number => ((bin % size) + size) % size;

/** The cards lie from `top` on, and wrap around. */
export function ringOf({ size, noCard }: Conventions, top: number, cards: readonly Card[]): Card[] {
  const bins = Array<Card>(size).fill(noCard);
  cards.forEach((card, step) => (bins[wrapped(top + step, size)] = card));
  return bins;
}

/** All of them, unless the hand is very long. */
export const binsToTry = ({ size }: Conventions): number[] =>
  size <= 120 ? [...Array(size).keys()] : [...Array(110).keys(), size - 3, size - 2, size - 1];

export function contentOf(value: number, { noCard }: Conventions): string {
  if (value === noCard) return `no card (${value})`;
  return isCard(value) ? `card ${value}` : String(value);
}

/** Fails at the first bin that differs. `call` is how the call is written, and `array` what the array is called. */
export function expectBins(
  run: TestRun,
  call: string,
  array: string,
  found: Card[],
  expected: readonly Card[],
  hint?: Hint,
): void {
  const bin = expected.findIndex((value, index) => value !== found[index]);
  if (bin < 0) return;
  const [has, wanted] = [found[bin], expected[bin]].map((value) => contentOf(value, run.conventions));
  const at = run.writtenAt(found, bin);
  const what =
    at === undefined
      ? `left ${has} in bin ${bin} of ${array}`
      : `put ${has} in bin ${bin} of ${array}${run.on(at)}`;
  const skippedBy = at ?? earlyReturn(run) ?? loopOver(run, found, 'write');
  run.fail(`${call} ${what}. That bin should hold ${wanted}.`, skippedBy, hint);
}

export function expectResult(
  run: TestRun,
  call: string,
  found: unknown,
  expected: unknown,
  reason = '',
): void {
  if (found === expected) return;
  const at = run.returnedAt;
  run.fail(
    `${call} returned ${found}${run.on(at)}. It should return ${expected}${reason && `: ${reason}`}.`,
    at,
  );
}
