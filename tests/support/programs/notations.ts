import { NO_CARD } from './hands';
import { numberOf, suitOf } from './program';

const LETTERS = [...'A23456789TJQK'];
const FACES = LETTERS.map((letter) => letter.replace('T', '10'));
const WORDS = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const COURTS = FACES.map((face, number) => (Number(face) ? face : WORDS[number]));
const SUITS = ['Clubs', 'Spades', 'Diamonds', 'Hearts'];
const SYMBOLS = [...'♣♠♦♥'];
const strength = (number, ace) => (number === 0 && ace === 'high' ? 14 : number + 1);

export const WITH_SUITS = {
  letters: (number, suit) => LETTERS[number] + SUITS[suit][0],
  tens: (number, suit) => FACES[number] + SUITS[suit][0],
  lower: (number, suit) => FACES[number] + SUITS[suit][0].toLowerCase(),
  symbols: (number, suit) => FACES[number] + SYMBOLS[suit],
  'suit-first': (number, suit) => SYMBOLS[suit] + FACES[number],
  boxed: (number, suit) => `[${FACES[number]}${SYMBOLS[suit]}]`,
  courts: (number, suit) => `${COURTS[number]} of ${SUITS[suit]}`,
  words: (number, suit) => `${WORDS[number]} of ${SUITS[suit]}`,
  enums: (number, suit) => `${WORDS[number]} of ${SUITS[suit]}`.toUpperCase(),
  strengths: (number, suit, ace) => `${strength(number, ace)} of ${SUITS[suit].toLowerCase()}`,
  tuples: (number, suit) => `('${FACES[number]}', '${SUITS[suit]}')`,
  ids: (number, suit) => String(suit * 13 + number),
};

export const RANKS_ONLY = {
  'rank-faces': (number) => FACES[number],
  'rank-words': (number) => WORDS[number],
  'rank-strengths': (number, _, ace) => String(strength(number, ace)),
};

export function cardText(card, notation, ace) {
  if (card === NO_CARD) return notation === 'ids' ? '-1' : '*';
  return (WITH_SUITS[notation] ?? RANKS_ONLY[notation])(numberOf(card), suitOf(card), ace);
}
