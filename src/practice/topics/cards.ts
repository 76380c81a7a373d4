import { ACE, type Card, FULL_DECK, getNumber, getSuit, NUMBERS, SUITS } from '../../engine/cards';
import { pictureOf, resetDecks, undealtGame } from '../../engine/game';
import { DEFAULT_MAX_ROUNDS } from '../../engine/rules';
import { Trace } from '../../engine/steps';
import { cardLabel, cardName, NUMBER_NAMES, SUIT_NAMES } from '../../words/cards';
import { demonstrate, duel, FULL, ringGame, sceneOf } from '../games';
import type { Answer, Ask, Demonstration } from '../question';
import { type Maker, oneOf } from './maker';

const SETTING = `A card is an integer from 0 to 51. The suits run ${SUIT_NAMES.join(', ')}, each from ace to king.`;
const CARDS = Array.from({ length: FULL_DECK }, (_, card) => card);
const KING = NUMBERS - 1;

/** The engine takes a card right apart only when it meets its own number. */
function lookUp(card: Card, routine: 'getSuit' | 'getNumber'): Pick<Ask, 'answer' | 'demonstration'> {
  const round = duel(ringGame(FULL), [card, (card + NUMBERS) % FULL_DECK]);
  const index = round.steps.findIndex((step) => step.kind === 'return' && step.routine === routine);
  const step = round.steps[index];
  if (step.kind !== 'return') throw new Error(`${routine} was not called.`);
  return { answer: step.value, demonstration: demonstrate(round, step.caller, index, []) };
}

function generation(card: Card): Demonstration {
  const variant = ringGame(FULL);
  const game = undealtGame({ ...variant, maxRounds: DEFAULT_MAX_ROUNDS, seed: 0, game: 0 });
  const before = pictureOf(game);
  const trace = new Trace(() => pictureOf(game));
  resetDecks(game, undefined, trace);
  const index = trace.steps.findIndex((step) => step.kind === 'generate' && step.card === card);
  return demonstrate({ ...variant, before, steps: trace.steps, crashed: false }, index, index, []);
}

const suitAsk = (card: Card): Ask => ({
  kind: 'choice',
  choices: SUIT_NAMES.map((name, suit) => `${suit}, ${name}`),
  prompt: `What is the suit of card ${card}?`,
  scene: sceneOf({ code: [`getSuit(${card})`] }),
  hiddenCard: { card, caption: `card ${card}` },
  because: `${card} / 13 = ${getSuit(card)}, rounded down: it is the ${cardName(card)}.`,
  whyNot: (suit) => {
    const range = `The ${SUIT_NAMES[suit]} are cards ${suit * NUMBERS} to ${suit * NUMBERS + KING}.`;
    if (card === (suit + 1) * NUMBERS)
      return `${range} Counting from 0, ${card} already starts the next suit.`;
    if (suit === Math.ceil(card / NUMBERS))
      return `${range} Integer division rounds ${card} / 13 down, never up.`;
    return `${range} Divide ${card} by 13, and drop the remainder.`;
  },
  ...lookUp(card, 'getSuit'),
});

function whyNotNumber(card: Card, given: Answer): string {
  const number = getNumber(card);
  if (given === number + 1)
    return `${given} counts from 1. Numbers count from 0: the ace is 0, and the two is 1.`;
  if (given === card)
    return `${given} is the whole card. Its number is what is left after taking out every 13.`;
  if (given === getSuit(card)) return `${given} is ${card} / 13, the suit. The number is the remainder.`;
  if (given < 0 || given > KING) return `${given} is no number: a remainder by 13 runs from 0 to 12.`;
  return `Number ${given} is the ${NUMBER_NAMES[given]}, which in this suit is card ${card - number + given}.`;
}

const numberAsk = (card: Card): Ask => ({
  kind: 'number',
  prompt: `What is the number of card ${card}, as getNumber returns it?`,
  scene: sceneOf({ code: [`getNumber(${card})`] }),
  hiddenCard: { card, caption: `card ${card}` },
  because: `${card} % 13 = ${getNumber(card)}: it is the ${cardName(card)}.`,
  whyNot: (given) => whyNotNumber(card, given),
  ...lookUp(card, 'getNumber'),
});

function whyNotCard(card: Card, given: Answer): string {
  const suit = getSuit(card);
  const number = getNumber(card);
  if (given < 0 || given >= FULL_DECK) return `There is no card ${given}: counting from 0, they run to 51.`;
  const is = `${given} is ${cardLabel(given)}.`;
  if (given === card + 1)
    return `${is} Numbers count from 0, so the ${NUMBER_NAMES[number]} is number ${number}.`;
  if (getNumber(given) === number)
    return `${is} The number is right, but ${SUIT_NAMES[suit]} are suit ${suit}, and each suit adds 13.`;
  if (getSuit(given) === suit)
    return `${is} The suit is right, but the ${NUMBER_NAMES[number]} is number ${number}.`;
  if (given === SUITS * number + suit) return `${is} The deck goes suit by suit, not number by number.`;
  return `${is} A card is 13 × suit + number.`;
}

const integerAsk = (card: Card): Ask => ({
  kind: 'number',
  prompt: `Which integer is the ${cardName(card)}?`,
  scene: sceneOf({ cards: [card] }),
  answer: card,
  because: `13 × ${getSuit(card)} + ${getNumber(card)} = ${card}.`,
  whyNot: (given) => whyNotCard(card, given),
  demonstration: generation(card),
});

const ASKS = [suitAsk, numberAsk, integerAsk];

/** The hard case is where one suit ends and the next begins. */
const isAtEdge = (card: Card): boolean => card > 0 && [ACE, KING].includes(getNumber(card));

export const cards: Maker = ({ level, turn, random }) => {
  const hard = level >= 2;
  const pool = CARDS.filter((card) => isAtEdge(card) === hard && (level > 0 || getSuit(card) < 2));
  const card = oneOf(pool, random);
  return { setting: SETTING, hard, asks: [ASKS[(turn + 2 * level) % ASKS.length](card)] };
};
