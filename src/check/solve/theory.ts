import type { Card, Pair, Player } from '../../engine/cards';
import type { Verdict } from '../../engine/judge';
import type { Rules } from '../../engine/rules';
import type { Deal } from '../../engine/setup';
import type { Series } from '../observations';
import type { HazyHand } from './hand';
import type { Place } from './places';

/** The cards of a round that has been won. */
export interface Pot {
  round: number;
  winner: Player;
  /** Each player's cards, in the order laid. */
  laid: Pair<Place[]>;
  /** How many each had laid at each battle of the round. */
  faceUpAt: Pair<number>[];
  /** All of them, in the order of the pickup. */
  places: Place[];
}

/** Where a faulty program does something other than the rules say. */
export interface Fault {
  /** Whether a card can come to be in two places. */
  doublesCards?: boolean;
  /** Whether any cards at all may have been dealt. */
  hasBadDeck?: boolean;
  hand?: (dealt: Place[], player: Player) => HazyHand | undefined;
  verdict?: (cards: Pair<Card>, right: Verdict, round: number) => Verdict;
  /** What the winner gets, and what the loser gets too. */
  takes?: (pot: Pot) => Place[];
  keeps?: (pot: Pot) => Place[];
  putsOnTop?: (pot: Pot) => boolean;
  keepsDestroyed?: 'counted' | 'uncounted';
  drawsFromEmpty?: boolean;
  namesLoser?: boolean;
  /** Whether the end of the game may be told too soon, or wrongly. */
  ending?: 'early' | 'misnamed';
}

/** Ways in which right programs differ, beyond the options of the rules. */
interface Habits {
  /** The pair that decides a war is never printed. */
  hidesWars: boolean;
  /** Face-down cards are printed just as face-up ones are. */
  printsDownAsPlays: boolean;
  /** Hands are printed with their top card last. */
  printsTopLast: boolean;
  /** Card Wars read so: the winner's card stays in its bin, and the loser's goes after the last used one. */
  appends: boolean;
  /** When won cards are reshuffled. */
  refills: 'when-needed' | 'at-once' | 'for-war' | 'always';
  /** Under last-card: the other player lays as few, or one with no card left fights on with the tied one. */
  lastStand: 'plain' | 'matched' | 'tied-card';
  /** A house rule: the lowest card beats the highest. */
  twoBeatsAce: boolean;
  /** Tied cards go back under their owners' hands, which no option of ours allows. */
  returnsTies: boolean;
  /** The order of the suits, weakest first, where that is the program's own to choose. */
  suitOrder?: readonly number[];
  /** The game may end on a tie that is not printed, or be given up as a draw. */
  endsAbruptly: boolean;
}

/** An account of a program, to hold its log to. */
export interface Theory extends Rules, Habits {
  maxRounds: number;
  /** The hands' sizes, if not half the deck each. */
  sizes?: Pair<number>;
  /** The deal that was set. */
  deal?: Deal;
  /** Printed values that mean something other than they seem to. */
  ignored: readonly Series[];
  fault?: Fault;
}

/** The values still to be tried for some parts of a theory. */
export type Open = { [Key in keyof Theory]?: readonly Theory[Key][] };

export const PLAIN_HABITS: Habits = {
  hidesWars: false,
  printsDownAsPlays: false,
  printsTopLast: false,
  appends: false,
  refills: 'when-needed',
  lastStand: 'plain',
  twoBeatsAce: false,
  returnsTies: false,
  endsAbruptly: false,
};
