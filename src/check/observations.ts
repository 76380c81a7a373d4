// What a log says, with nothing of the rules in it. read/ makes these, and solve/ holds them to the rules.

import { type Card, FULL_DECK, NO_CARD, type Pair, type Player } from '../engine/cards';

/** A card as printed: a card, NO_CARD for an empty bin, a number with no suit, or one of the two below. */
export type Face = number;

/** A card that was played, but not shown. */
export const UNSEEN = -2;
/** Printed where a card should be, and no card: 52, or "15 of Hearts". */
export const NOT_A_CARD = -3;

/** The face of a card that lacks its suit. `number` is as getNumber gives it: 0 for an ace, 12 for a king. */
export const withoutSuit = (number: number): Face => FULL_DECK + number;
export const isWholeCard = (face: Face): boolean => face >= 0 && face < FULL_DECK;
/** A printed hand or deck, less its empty bins. */
export const cardsIn = (faces: readonly Face[]): Face[] => faces.filter((face) => face !== NO_CARD);

/** One print call's values, such as both players' counts. They have one meaning throughout a log. */
export type Series = number;

export type Observation = { /** Counts from 1. */ line: number } & (
  | /**
     * A card laid face up. They come in pairs, one for each player, in either order, and echoes are left out. A round
     * that is told with no cards, by its winner, counts or arrays alone, has two UNSEEN plays.
     */
    {
      kind: 'play';
      player: Player;
      face: Face;
      /** The same for all cards of one print call. */ column?: number;
    }
    /** A face-down card of a war that is shown all the same. Each player's come in the order laid. */
  | { kind: 'face-down'; player: Player; face: Face }
  /** Who took the round, or the war. Like the next kind, it comes after the cards that it is about. */
  | { kind: 'round-won'; player: Player }
  | { kind: 'claim'; what: 'tie' | 'war' | 'destroyed' }
  /** Cards that a player holds: all of them, or those in one of two piles. */
  | { kind: 'count'; player: Player; value: number; series: Series }
  /** A running total that starts from nothing: points, rounds won, or cards won. */
  | { kind: 'score'; player: Player; value: number; series: Series }
  /** A hand or an array, in the order printed and with its empty bins. `line` is its first line. */
  | { kind: 'hand'; player: Player; faces: Face[]; series: Series; top?: number; bottom?: number }
  /** A list of cards that is nobody's hand, before a game or with none. */
  | { kind: 'deck'; faces: Face[]; stage?: 'new' | 'shuffled' }
  /** In mid-game, a player, or both, is said to shuffle. */
  | { kind: 'shuffle'; player?: Player }
  /** A list of cards in mid-game that is nobody's hand, such as `InPlay: [QH, QC, 8H, 8C]`. It may hold plays. */
  | { kind: 'unread' }
  | { kind: 'is-better'; faces: Pair<Face>; result: boolean }
  /** An id taken apart: 43 = 5H, getSuit(43) = 3, getNumber(43) = 4. */
  | { kind: 'decode'; id: Card; part: 'card' | 'suit' | 'number'; result: number }
  /** The program's own complaint about a bin, a pointer or a full or empty hand, after which it goes on. */
  | { kind: 'guard' }
  /** The end of input, or Ctrl+C, is no crash. `index` is the one that was out of bounds, if that is told. */
  | { kind: 'crash'; cause: 'index' | 'empty' | 'other'; index?: number }
  /** The winner of the game, or its draw. */
  | { kind: 'game-won'; player: Player | undefined }
  /** The program says that it stops at a limit of rounds or time, or that the user quit. */
  | { kind: 'stopped' }
);

export type Seen<Kind extends Observation['kind']> = Extract<Observation, { kind: Kind }>;

export interface ObservedGame {
  /** In the order of the log. */
  observations: Observation[];
  /** Whether its rounds are numbered from 0 or 1, which shows that its start is not cut off. */
  isNumberedFromStart: boolean;
  /** How many round numbers it prints. */
  numberedRounds: number;
}

export interface Reading {
  /** At least one. */
  games: ObservedGame[];
  /** What the log calls the players, if not just 1 and 2. */
  names?: Pair<string>;
  /** Whole sentences on what was left out, or taken to be so. */
  notes: string[];
}

export interface ReadLog {
  /** The text of a line, counting from 1. */
  lineAt: (line: number) => string;
  lines: number;
  /** One, or a few where the text could mean several things, likeliest first. The solver keeps the one that holds. */
  readings: Reading[];
  /** The first line of each common kind from which nothing was read. */
  unread: { line: number; count: number }[];
}
