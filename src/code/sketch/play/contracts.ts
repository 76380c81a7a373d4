// What one call must do. When a game leaves the rules, the first call that did otherwise is where it began.

import { type Card, FULL_DECK, getNumber, getSuit } from '../../../engine/cards';
import type { Value } from '../../../processing/values';
import type { FunctionName } from '../handout';
import { contentOf } from '../parts/hands';
import { flawIn } from '../parts/mixing';
import { beats, type Conventions, isCard } from '../standIns';

/** Given what the call returned, the rest of a sentence that starts with the call, if it was wrong. */
export type Contract = (returned: Value) => string | undefined;

const RING_BINS: Partial<Record<FunctionName, 'empty' | 'held'>> = {
  addCardToBottom: 'empty',
  getTopCard: 'held',
  removeTopCard: 'held',
};

export const isRingFunction = (name: string): boolean => name in RING_BINS;

/** What is wrong with the bin that a caller has given, if anything. Looking at an empty one is fair. */
export function misuseOf(
  name: FunctionName,
  [hand, bin]: Value[],
  conventions: Conventions,
): string | undefined {
  if (!isRingFunction(name) || !Array.isArray(hand)) return undefined;
  const found = hand[bin as number] as Card | undefined;
  if (found === undefined) return `is given bin ${bin}, but the bins run from 0 to ${hand.length - 1}.`;
  if (name === 'getTopCard' || (found === conventions.noCard) === (RING_BINS[name] === 'empty'))
    return undefined;
  return `is given bin ${bin}, which holds ${contentOf(found, conventions)}.`;
}

const returning =
  (expected: Value, reason = ''): Contract =>
  (found) =>
    found === expected ? undefined : `returned ${found}. It should return ${expected}${reason}.`;

function leaving(hand: Card[], expected: Card[], conventions: Conventions, then?: Contract): Contract {
  return (returned) => {
    const bin = expected.findIndex((value, index) => value !== hand[index]);
    if (bin < 0) return then?.(returned);
    const [has, wanted] = [hand[bin], expected[bin]].map((value) => contentOf(value, conventions));
    return `left ${has} in bin ${bin}. That bin should hold ${wanted}.`;
  };
}

function wholeDeck(deck: Value): string | undefined {
  if (!Array.isArray(deck) || deck.length !== FULL_DECK) return `did not give a deck of ${FULL_DECK} bins.`;
  const fault = flawIn(deck as Card[]);
  return fault && `left a deck in which ${fault.flaw}.`;
}

function onHand(
  name: FunctionName,
  [hand, bin, card]: [Card[], number, Card],
  conventions: Conventions,
): Contract | undefined {
  const { noCard } = conventions;
  const next = (bin + 1) % hand.length;
  const nextBin = returning(next, next === 0 ? ': after the last bin comes bin 0' : '');
  const leaves = (expected: Card[], then?: Contract): Contract => leaving(hand, expected, conventions, then);
  switch (name) {
    case 'resetHand':
      return leaves(hand.map(() => noCard));
    case 'countCards':
      return leaves([...hand], returning(hand.filter((value) => value !== noCard).length));
    case 'addCardToBottom':
      return leaves(hand.with(bin, card), nextBin);
    case 'getTopCard':
      return hand[bin] === noCard ? undefined : leaves([...hand], returning(hand[bin]));
    case 'removeTopCard':
      return leaves(hand.with(bin, noCard), nextBin);
    default:
      return wholeDeck(hand) ? undefined : (copy) => wholeDeck(Array.isArray(copy) ? copy : hand);
  }
}

/** For a call that is about to run, and is no misuse. */
export function contractOf(
  name: FunctionName,
  values: Value[],
  conventions: Conventions,
): Contract | undefined {
  const [one, other] = values;
  if (name === 'generateDeck') return wholeDeck;
  if (Array.isArray(one)) return onHand(name, values as [Card[], number, Card], conventions);
  if (!isCard(one) || name === 'getText') return undefined;
  if (name === 'isBetter')
    return isCard(other) && one !== other ? returning(beats(one, other, conventions.suits)) : undefined;
  return returning((name === 'getSuit' ? getSuit : getNumber)(one));
}
