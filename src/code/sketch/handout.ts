// What the Suit War assignment asks for.

import type { Signature } from '../../processing/tree';

interface Task {
  marks: number;
  returns: string;
  /** As they are written in its first line. */
  parameters: string;
  must: string;
  /** It is incomplete unless it calls each of these. */
  calls?: string[];
}

export const TASKS = {
  generateDeck: {
    marks: 1,
    returns: 'int[]',
    parameters: '',
    must: 'use a loop to return a new array with 0 to 51 in bins 0 to 51',
  },
  shuffleDeck: {
    marks: 1.5,
    returns: 'void',
    parameters: 'int[] deck',
    must: 'keep the same cards, and put them in a random order',
  },
  resetHand: {
    marks: 1,
    returns: 'void',
    parameters: 'int[] hand',
    must: 'put your no-card value, such as -1, in every bin',
  },
  resetDecks: {
    marks: 2,
    returns: 'void',
    parameters: '',
    must: 'deal 26 shuffled cards into each hand, empty the other bins, and leave both tops at 0 and both bottoms at 26',
    calls: ['generateDeck', 'shuffleDeck', 'resetHand', 'addCardToBottom'],
  },
  countCards: {
    marks: 1,
    returns: 'int',
    parameters: 'int[] hand',
    must: 'count the bins that hold a card, wherever they lie',
  },
  addCardToBottom: {
    marks: 3,
    returns: 'int',
    parameters: 'int[] hand, int bottom, int card',
    must: 'put the card in that bin and return the next bin, with a message if the bin was not empty',
  },
  getTopCard: {
    marks: 3,
    returns: 'int',
    parameters: 'int[] hand, int top',
    must: 'test that the bin holds a card, return that card, and change nothing',
  },
  removeTopCard: {
    marks: 3,
    returns: 'int',
    parameters: 'int[] hand, int top',
    must: 'empty that bin and return the next bin, with a message if it was empty already',
  },
  getSuit: {
    marks: 0.5,
    returns: 'int',
    parameters: 'int card',
    must: 'return 0 for cards 0 to 12, 1 for the next 13, and so on',
  },
  getNumber: {
    marks: 0.5,
    returns: 'int',
    parameters: 'int card',
    must: "return the card's place in its suit, from 0 for an ace to 12 for a king",
  },
  getText: {
    marks: 2,
    returns: 'String',
    parameters: 'int card',
    must: "look up the number and then the suit's letter, as in 7D, with no if",
  },
  isBetter: {
    marks: 2,
    returns: 'boolean',
    parameters: 'int a, int b',
    must: 'say whether the first card has the higher number, or else the same number and the stronger suit',
    calls: ['getNumber', 'getSuit'],
  },
  doRound: {
    marks: 2.5,
    returns: 'void',
    parameters: '',
    must: "take both top cards, put them under the winner's hand in a random order, and count the round",
    calls: ['getTopCard', 'removeTopCard', 'isBetter', 'addCardToBottom'],
  },
} satisfies Record<string, Task>;

export type FunctionName = keyof typeof TASKS;

export const FUNCTION_NAMES = Object.keys(TASKS) as FunctionName[];

export const FLOW = { name: 'flow', marks: 2 };

export const taskOf = (name: FunctionName): Task => TASKS[name];

export const forEachFunction = <Item>(make: (name: FunctionName) => Item): Record<FunctionName, Item> =>
  Object.fromEntries(FUNCTION_NAMES.map((name) => [name, make(name)])) as Record<FunctionName, Item>;

export const SIGNATURES = forEachFunction((name): Signature => {
  const { returns, parameters } = TASKS[name];
  // Static, so that a static function may call one that is not written yet.
  return { name, returns, parameters: parameters.match(/int(\[\])?/g) ?? [], isStatic: true };
});

export const firstLineOf = (name: FunctionName): string =>
  `${TASKS[name].returns} ${name}(${TASKS[name].parameters})`;

/** Such as "getSuit must return …". */
export const askedOf = (name: FunctionName): string => `${firstLineOf(name)} must ${TASKS[name].must}.`;
