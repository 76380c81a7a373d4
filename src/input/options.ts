// The options of the package's functions. They are named as in links, and as flags are in kebab case.

import type { Preset, Rules } from '../engine/rules';

/** A preset, and any changes to it. */
export interface RuleOptions extends Partial<Rules> {
  /** By default `suit-war`. */
  rules?: Preset;
}

interface GameOptions extends RuleOptions {
  /** Fixes the shuffle and every coin. By default 469 for Card Wars, else a fresh one. */
  seed?: number;
  /** The limit after which a game is undecided. By default 1,000,000. */
  maxRounds?: number;
}

export interface PlayOptions extends GameOptions {
  /** Which game of the seed, from 0. */
  game?: number;
  /** Two hands, top card first: text such as `AC 3C | 4C 2C`, or two lists as in the result. */
  deal?: string | readonly (readonly (string | number)[])[];
  /** What bare numbers in the deal are. By default `ids`. */
  numbers?: 'ids' | 'strengths';
  p1?: string;
  p2?: string;
}

export interface SimulateOptions extends GameOptions, Pick<PlayOptions, 'deal' | 'numbers'> {
  /** By default 100,000. A `deal` that leaves nothing to chance is played once. */
  games?: number;
  firstGame?: number;
  /** At most, and by default, one for each core. The result never depends on it. */
  threads?: number;
}

export interface CensusOptions extends RuleOptions {
  /** At most, and by default, one for each core. The result never depends on it. */
  threads?: number;
}

export interface CheckOptions extends Partial<Rules>, Pick<PlayOptions, 'deal' | 'numbers'> {
  /** By default `auto`, which tries the usual rules, or `suit-war` if an option or a limit is given. */
  rules?: Preset | 'auto';
  /** The round after which the program stops its game. */
  maxRounds?: number;
}
