import type { Card, Pair } from './cards';
import type { Preset, Rules } from './rules';

/** Two hands, top card first. */
export type Deal = Pair<Card[]>;

/** The bugs that can be switched on, on purpose. */
export const SLIPS = ['no-mod', 'pointer-not-stored', 'bin-not-cleared'] as const;
export type Slip = (typeof SLIPS)[number];

/** What a log adds to the deal that was read from it. */
export interface LoggedGame {
  /** How many of its rounds follow the rules. The seed flips the coins of any later ones. */
  rounds: number;
  /** The rounds, from 1, in which the coin put player 2's card under first. */
  secondFirstIn: ReadonlySet<number>;
  /** Cards of the deal that only stand in for those that the log never showed. */
  unknown: readonly Card[];
  departure?: { round: number; expected: string; found: string };
}

/** Everything that fixes a game. */
export interface Setup {
  /** The preset that the rules started from. It decides the wording, and nothing else. */
  preset: Preset;
  rules: Rules;
  maxRounds: number;
  seed: number;
  game: number;
  /** A typed deal, which replaces the shuffle. */
  deal?: Deal;
  slip?: Slip;
  logged?: LoggedGame;
}

/** The part of a setup that many games share. */
export type RuleSet = Pick<Setup, 'preset' | 'rules' | 'maxRounds'>;
