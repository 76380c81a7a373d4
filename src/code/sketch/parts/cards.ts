// The four functions that say what a card is.

import * as engine from '../../../engine/cards';
import { type Card, FULL_DECK, NUMBER_LETTERS, NUMBERS, SUIT_LETTERS } from '../../../engine/cards';
import type { Text } from '../../../processing/values';
import { cardName, SUIT_NAMES } from '../../../words/cards';
import { listed, quoted } from '../../../words/text';
import { beats, engineCard, HANDOUT_SUITS, type SuitOrder } from '../standIns';
import type { TestRun, Tests } from '../testRun';
import { expectResult } from './hands';

const CARDS = [...Array(FULL_DECK).keys()];

const nameOf = (card: Card, { conventions }: TestRun): string =>
  `the ${cardName(engineCard(card, conventions.suits))}`;

export const getSuit: Tests = (run) => {
  for (const card of CARDS) {
    const call = `getSuit(${card})`;
    const suit = engine.getSuit(card);
    const reason = `cards ${suit * NUMBERS} to ${(suit + 1) * NUMBERS - 1} are suit ${suit}`;
    expectResult(run, call, run.call(call, [card]), suit, reason);
  }
  return undefined;
};

export const getNumber: Tests = (run) => {
  for (const card of CARDS) {
    const call = `getNumber(${card})`;
    const reason = `card ${card} is ${nameOf(card, run)}, and the numbers run from 0 for an ace to 12 for a king`;
    expectResult(run, call, run.call(call, [card]), engine.getNumber(card), reason);
  }
  return undefined;
};

/** Every way to read the handout's "A,1,...,K", from the usual one on. */
const NUMBERINGS = [
  ...['T', '10', 'X', '0', '1'].map((ten) => [...NUMBER_LETTERS].with(9, ten)),
  [...'A123456789JQK'],
];

const isHandoutOrder = (suits: SuitOrder): boolean => suits.join() === HANDOUT_SUITS.join();

const suitNotes = (suits: SuitOrder): string[] =>
  isHandoutOrder(suits)
    ? []
    : [`Your suits run ${listed(suits.map((suit) => SUIT_NAMES[suit]))}, which is not the handout's order.`];

function numberNotes(numbers: string[]): string[] {
  if (numbers[1] === '1') return ['Your numbers run A, 1 to 9, J, Q, K, so a two is shown as 1.'];
  return /^[01]$/.test(numbers[9]) ? [`A ten is shown as ${numbers[9]}.`] : [];
}

export const getText: Tests = (run) => {
  const { suits } = run.conventions;
  let numberings = NUMBERINGS;
  for (const card of CARDS) {
    const call = `getText(${card})`;
    const text = (run.call(call, [card]) as Text | null)?.chars;
    const textIn = (numbers: string[]): string =>
      numbers[engine.getNumber(card)] + SUIT_LETTERS[suits[engine.getSuit(card)]];
    const fitting = numberings.filter((numbers) => textIn(numbers) === text?.toUpperCase());
    const found = text === undefined ? 'null' : quoted(text);
    if (fitting.length === 0)
      expectResult(run, call, found, quoted(textIn(numberings[0])), `card ${card} is ${nameOf(card, run)}`);
    numberings = fitting;
  }
  return { notes: [...numberNotes(numberings[0]), ...suitNotes(suits)] };
};

/** The lowest cards first, so that the first pair to fail is the simplest. */
const PAIRS = CARDS.flatMap((high) =>
  CARDS.slice(0, high).flatMap((low) => [
    [high, low],
    [low, high],
  ]),
);

export const isBetter: Tests = (run) => {
  const { suits } = run.conventions;
  for (const pair of PAIRS) {
    const call = `isBetter(${pair[0]}, ${pair[1]})`;
    const found = run.call(call, pair);
    const expected = beats(pair[0], pair[1], suits);
    if (found === expected) continue;
    const [winner, loser] = (expected ? pair : pair.toReversed()).map((card) => nameOf(card, run));
    const isTie = engine.getNumber(pair[0]) === engine.getNumber(pair[1]);
    const rule = isTie
      ? `On equal numbers the suits go, weakest first, ${listed(SUIT_NAMES)}`
      : 'The higher number wins, and an ace is lowest';
    expectResult(run, call, found, expected, `${winner} beats ${loser}. ${rule}`);
  }
  return { notes: suitNotes(suits) };
};
