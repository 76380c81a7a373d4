// What the Card Wars assignment asks of its two classes. Each part is worth one mark.

import { PRESETS } from '../../engine/rules';

/** Who wins, before any sum of 11 is looked for. */
export const COMPARING = { ...PRESETS['card-wars'], sumEleven: false };

const TASKS = {
  'Deck()': 'hold each of the 52 cards once, none of them destroyed',
  'Deck(cards, size)': 'hold those cards, in that order',
  shuffle: 'keep the same cards, and put them in a random order',
  getCard: 'return the card at that index',
  '<<': 'write the value and then the suit, as in 7C, to the stream that it is given, and return that stream',
  '+': 'return the sum of two cards, with J, Q, K and A as 10',
  '>': 'say whether the first card wins',
  '<': 'say whether the first card loses',
  '==': 'say whether the values are equal, whatever the suits',
  '!=': 'say whether the values differ, whatever the suits',
  '~': 'destroy the card',
};

export type ClassPart = keyof typeof TASKS;

export const CLASS_PARTS = Object.keys(TASKS) as ClassPart[];

export const OPERATORS = CLASS_PARTS.slice(CLASS_PARTS.indexOf('<<'));

export const isClassPart = (name: string): name is ClassPart => Object.hasOwn(TASKS, name);

export const classTaskOf = (part: ClassPart): string => TASKS[part];

export const MAIN_UNTESTED =
  'main is not tested. To check a whole game, have it print "Round 1: KH vs 4C" for each round and "Player 1 wins the game" at the end, save that as log.txt, and run: war-table check --rules card-wars log.txt';
