import type { Card, Pair } from './cards';
import type { Preset, Rules } from './rules';

/** Two hands, top card first. */
export type Deal = Pair<Card[]>;

/** The bugs that can be switched on, on purpose. */
export const SLIPS = ['no-mod', 'pointer-not-stored', 'bin-not-cleared'] as const;
export type Slip = (typeof SLIPS)[number];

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
}

/** The part of a setup that many games share. */
export type RuleSet = Pick<Setup, 'preset' | 'rules' | 'maxRounds'>;
