// Faults that the check has no model of. `alike` lists the slips that would still describe one truly.

import { numberOf } from './program';

const TEXTS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const isWin = (verdict) => typeof verdict === 'number';

export const QUIRKS = {
  'compares text': {
    alike: ['wrong-winner'],
    judge: (cards, right) => {
      const [one, other] = cards.map((card) => TEXTS[numberOf(card)]);
      return isWin(right) && one !== other ? Number(other > one) : right;
    },
  },
  'misjudges every fifth round': {
    alike: ['wrong-winner'],
    judge: (_, right, { number }) => (isWin(right) && number % 5 === 0 ? 1 - right : right),
  },
  'loses a card now and then': {
    alike: ['lost'],
    take: (cards, { number }) => (number % 7 === 4 ? cards.slice(1) : cards),
  },
  'copies a card now and then': {
    alike: ['added-twice'],
    take: (cards, { number }) => (number % 9 === 3 ? [...cards, cards[0]] : cards),
  },
  'takes its own next card for a won one': {
    alike: ['lost', 'added-twice'],
    take: (cards, { number }, hand) => (number % 2 && hand.length > 0 ? [hand[0], ...cards.slice(1)] : cards),
  },
};
