import { type Card, getNumber, getSuit, NO_CARD, NUMBER_LETTERS } from '../engine/cards';

export const SUIT_SYMBOLS = ['♣', '♠', '♦', '♥'];
export const SUIT_NAMES = ['clubs', 'spades', 'diamonds', 'hearts'];
export const NUMBER_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

export const numberLabel = (card: Card): string => NUMBER_LETTERS[getNumber(card)].replace('T', '10');

export const cardLabel = (card: Card): string =>
  card === NO_CARD ? '*' : numberLabel(card) + SUIT_SYMBOLS[getSuit(card)];

export const cardName = (card: Card): string =>
  `${NUMBER_NAMES[getNumber(card)]} of ${SUIT_NAMES[getSuit(card)]}`;
