// What the Suit War assignment asks for.

import type { Signature } from '../../processing/types';

/** Each function's first line, its marks, and what it must do. */
// prettier-ignore
const TASKS = {
  generateDeck: ['int[] generateDeck()', 1,
    'use a loop to return a new array with 0 to 51 in bins 0 to 51'],
  shuffleDeck: ['void shuffleDeck(int[] deck)', 1.5,
    'keep the same cards, and put them in a random order'],
  resetHand: ['void resetHand(int[] hand)', 1,
    'put your no-card value, such as -1, in every bin'],
  resetDecks: ['void resetDecks()', 2,
    'deal 26 shuffled cards into each hand, empty the other bins, and leave both tops at 0 and both bottoms at 26'],
  countCards: ['int countCards(int[] hand)', 1,
    'count the bins that hold a card, wherever they lie'],
  addCardToBottom: ['int addCardToBottom(int[] hand, int bottom, int card)', 3,
    'put the card in that bin and return the next bin, with a message if the bin was not empty'],
  getTopCard: ['int getTopCard(int[] hand, int top)', 3,
    'test that the bin holds a card, return that card, and change nothing'],
  removeTopCard: ['int removeTopCard(int[] hand, int top)', 3,
    'empty that bin and return the next bin, with a message if it was empty already'],
  getSuit: ['int getSuit(int card)', 0.5,
    'return 0 for cards 0 to 12, 1 for the next 13, and so on'],
  getNumber: ['int getNumber(int card)', 0.5,
    "return the card's place in its suit, from 0 for an ace to 12 for a king"],
  getText: ['String getText(int card)', 2,
    "look up the number and then the suit's letter, as in 7D, with no if"],
  isBetter: ['boolean isBetter(int a, int b)', 2,
    'say whether the first card has the higher number, or else the same number and the stronger suit'],
  doRound: ['void doRound()', 2.5,
    "take both top cards, put them under the winner's hand in a random order, and count the round"],
} as const;

/** A function is incomplete unless it calls each of these. */
export const CALLS_ASKED: Partial<Record<FunctionName, FunctionName[]>> = {
  resetDecks: ['generateDeck', 'shuffleDeck', 'resetHand', 'addCardToBottom'],
  isBetter: ['getNumber', 'getSuit'],
  doRound: ['getTopCard', 'removeTopCard', 'isBetter', 'addCardToBottom'],
};

export type FunctionName = keyof typeof TASKS;

export const FUNCTION_NAMES = Object.keys(TASKS) as FunctionName[];

export const FLOW = { name: 'flow', marks: 2 };

export const forEachFunction = <Item>(make: (name: FunctionName) => Item): Record<FunctionName, Item> =>
  Object.fromEntries(FUNCTION_NAMES.map((name) => [name, make(name)])) as Record<FunctionName, Item>;

export const firstLineOf = (name: FunctionName): string => TASKS[name][0];
export const marksOf = (name: FunctionName): number => TASKS[name][1];
export const taskOf = (name: FunctionName): string => TASKS[name][2];
export const askedOf = (name: FunctionName): string => `${firstLineOf(name)} must ${taskOf(name)}.`;

export const SIGNATURES = forEachFunction((name): Signature => {
  const [returns, ...parameters] = firstLineOf(name).match(
    /\b(void|int|boolean|String)\b(\[\])?/g,
  ) as string[];
  // Static, so that a static function may call one that is not written yet.
  return { name, returns, parameters, isStatic: true };
});
