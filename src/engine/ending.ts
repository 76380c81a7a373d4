import type { Pair } from './cards';
import type { Finish } from './game';

export const OUTCOMES = ['p1', 'p2', 'draw', 'endless', 'undecided'] as const;
export type Outcome = Finish | 'endless' | 'undecided';

export interface Loop {
  /** Rounds played when the repeated position first stood. */
  start: number;
  period: number;
}

export interface Ending {
  outcome: Outcome;
  rounds: number;
  battles: number;
  wars: number;
  loop?: Loop;
  /** How many cards each player has set aside, in a game of one pass. */
  aside?: Pair<number>;
  /** How many cards each player holds, if that decided the game at its limit. */
  held?: Pair<number>;
}
