// What the commands print under --json, and the package's functions return.

import type { Ending, Outcome } from '../engine/ending';
import type { Summary } from '../simulate/summary';

export interface PlayResult extends Ending {
  /** Both hands as dealt, top card first, in cards such as `AC`. */
  deal: string[][];
  /** Both hands at the end. */
  hands: string[][];
  seed: number;
  game: number;
  /** The query string that shows this game on the page. */
  link: string;
}

export interface SimulateResult extends Pick<
  Summary,
  'games' | 'outcomes' | 'rounds' | 'bestCard' | 'byTopCards'
> {
  battles: number;
  wars: number;
  seed: number;
  firstGame: number;
}

export interface CensusResult {
  deals: number;
  outcomes: Record<Outcome, number>;
  /** The most rounds in a game that ended, or null if none did. */
  longest: number | null;
  longestDeal: string | null;
}
