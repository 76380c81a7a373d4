const NAMES = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const SUITS = ['Clubs', 'Spades', 'Diamonds', 'Hearts'];

const suit = (card) => Math.floor(card / 13);
const letter = (card) => 'A23456789TJQK'[card % 13];
const face = (card) => letter(card).replace('T', '10');

/** Ways in which people and programs write a card. */
export const NOTATIONS = {
  plain: (card) => letter(card) + 'CSDH'[suit(card)],
  lower: (card) => (face(card) + 'CSDH'[suit(card)]).toLowerCase(),
  poker: (card) => letter(card) + 'csdh'[suit(card)],
  symbols: (card) => face(card) + '♣♠♦♥'[suit(card)],
  hollow: (card) => face(card) + '♧♤♢♡'[suit(card)],
  suitFirst: (card) => 'CSDH'[suit(card)] + face(card),
  symbolFirst: (card) => '♣♠♦♥'[suit(card)] + face(card),
  spaced: (card) => `${face(card)} ${'CSDH'[suit(card)]}`,
  words: (card) => `${NAMES[card % 13]} of ${SUITS[suit(card)]}`,
  halfWords: (card) => `${face(card)} of ${SUITS[suit(card)].toLowerCase()}`,
  ids: (card) => String(card),
};
