// What the log check finds. Rounds count from 1, as in a log.

import type { Card, Pair, Player } from '../../engine/cards';
import type { Rules } from '../../engine/rules';

/** A pickup without a coin. Player 2's card first is no option of ours, but programs do it. */
export type FixedOrder = 'winner-first' | 'loser-first' | 'p1-first' | 'p2-first';

/** A place in a hand, as far as the log has shown it. */
export interface Slot {
  /** Unknown for a card of the deal that has not been played. */
  card?: Card;
  /** The round that put it there, or 0 for the deal. */
  wonIn: number;
  /** Whether a coin may have put the next card before this one. */
  orNext: boolean;
}

export type Cause =
  | { slip: 'suit-order'; weakestFirst: number[]; reversed: boolean }
  | { slip: 'added-twice' | 'lost' | 'stale-bin' | 'destroyed'; card?: Card; round: number }
  | { slip: 'wrong-winner' | 'wrong-order'; round: number }
  | { slip: 'empty-bin' };

export interface Departure {
  round: number;
  /** Whose card cannot be. */
  player: Player;
  /** The game was over; or the card is not in the deck; or it is not the one on top. */
  fault: 'over' | 'foreign' | 'misplaced';
  /** Both hands just before that round. */
  hands: Pair<Slot[]>;
  /** The round in which the offending card was last played, or 0. */
  lastPlayed: number;
}

export interface Audit {
  /** Rounds whose cards the rules could foretell, and so test. */
  tested: number;
  /** The fixed order that the log was held to, if that is not the rules' own. */
  otherOrder?: FixedOrder;
  /** The order that the log always used, where the rules flip a coin. */
  coinless?: FixedOrder;
  /** Cards held when a log that passes stops. */
  counts: Pair<number>;
  departure?: Departure & { fits: Partial<Rules>[]; causes: Cause[] };
}
