import type { Card, Pair } from '../engine/cards';
import { grouped } from '../words/numbers';
import { listed } from '../words/text';
import { labelIn, type Unknowns } from './unknownCards';

/** Recalls the wars of a round whose cards have left the table, from the cards that began each. */
export function tellWars(wars: readonly Pair<Card>[], unknowns: Unknowns): string | undefined {
  if (wars.length === 0) return undefined;
  const tie = listed(wars[0].map((card) => labelIn(unknowns, card)));
  return wars.length === 1
    ? `There was a war over ${tie}.`
    : `There were ${grouped(wars.length)} wars in a row, the first over ${tie}.`;
}

export const tellLeftOnTable = (cards: number): string =>
  `Nobody wins the ${cards} cards on the table, so they stay there.`;
