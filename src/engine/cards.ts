/** An integer from 0 to 51, or NO_CARD. */
export type Card = number;

/** An index into a Pair: people call these players 1 and 2. */
export type Player = 0 | 1;
export type Pair<T> = [T, T];

export const PLAYERS: Readonly<Pair<Player>> = [0, 1];
export const NO_CARD = -1;
export const NUMBERS = 13;
export const SUITS = 4;
export const FULL_DECK = NUMBERS * SUITS;
export const ACE = 0;
export const TWO = 1;

export const NUMBER_LETTERS = 'A23456789TJQK';
export const SUIT_LETTERS = 'CSDH';

export const getSuit = (card: Card): number => Math.floor(card / NUMBERS);
export const getNumber = (card: Card): number => card % NUMBERS;
export const makeCard = (number: number, suit: number): Card => suit * NUMBERS + number;

export const getText = (card: Card): string =>
  card === NO_CARD ? '*' : NUMBER_LETTERS[getNumber(card)] + SUIT_LETTERS[getSuit(card)];

/** Two to ten count their face; the court cards and the ace count 10. */
export const getPoints = (card: Card): number =>
  getNumber(card) === ACE ? 10 : Math.min(getNumber(card) + 1, 10);

export const opponent = (player: Player): Player => (player === 0 ? 1 : 0);

export const forBoth = <T>(make: (player: Player) => T): Pair<T> => [make(0), make(1)];
