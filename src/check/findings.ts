// What the check finds. It is plain data, so that a worker can send it to the page.

import type { Card, Pair, Player } from '../engine/cards';
import type { Finish } from '../engine/game';
import type { Preset, Rules } from '../engine/rules';
import type { Deal, RuleSet } from '../engine/setup';
import type { Face } from './observations';

export type LogVerdict = 'pass' | 'untested' | 'wrong' | 'crashed';

export const ASPECTS = ['deal', 'comparison', 'order', 'ending'] as const;
export type Aspect = (typeof ASPECTS)[number];

export type SlipName =
  | 'bad-deck'
  | 'not-reset'
  | 'no-mod'
  | 'pointer-not-stored'
  | 'bin-not-cleared'
  | 'reversed'
  | 'compares-ids'
  | 'suit-order'
  | 'ace-counts-one'
  | 'pot-on-top'
  | 'lost'
  | 'added-twice'
  | 'empty-hand'
  | 'ends-early'
  | 'wrong-announcement'
  | 'stale-bin'
  | 'empty-bin'
  | 'destroyed'
  | 'wrong-winner'
  | 'wrong-order';

/** A slip whose model accounts for the log. */
export interface Cause {
  slip: SlipName;
  /** What the program does. */
  sentence: string;
  /** The function to look at, by Suit War's name for it. */
  lookAt: string;
}

/** Another preset, or a changed option, under which the whole log is possible. */
export interface Fit {
  /** As in the JSON: { ace: 'high' } or { rules: 'card-wars' }. */
  change: Partial<Rules> & { rules?: Preset; maxRounds?: number };
  ruleSet: RuleSet;
  /** A clause: "aces are high". */
  phrase: string;
}

/** A printed array beside the right one, bin for bin. A card that the log has not shown is UNSEEN. */
export interface ArrayPair {
  player: Player;
  found: { bins: Face[]; top?: number; bottom?: number };
  expected: { bins: Face[]; top?: number; bottom?: number };
  wrongBins: number[];
}

export interface Quote {
  line: number;
  text: string;
}

/** `read` is empty if nothing was. */
export type ReadLine = Quote & { read: string };

export interface ShownReading {
  lines: ReadLine[];
  /** The first of each kind of line that comes often and was not read. */
  unread: (Quote & { count: number })[];
}

export interface Departure {
  /** Which game of the log, counting from 1. */
  game: number;
  round: number;
  line: number;
  aspect: Aspect;
  /** Two short sentences. */
  expected: string;
  found: string;
  /** The functions to look at, as the assignment names them. There are none without evidence. */
  lookAt: string[];
  /** The offending line among its neighbours, and the lines that it contradicts, in order. */
  quotes: Quote[];
  /** If there are several, the log cannot tell them apart. */
  causes: Omit<Cause, 'lookAt'>[];
  fits: Fit[];
  arrays?: ArrayPair;
}

/** The log's own game, as far as it follows the rules, for the table to play. */
export interface OwnGame {
  /** With any cards that fit where the log showed none. */
  deal: Deal;
  /** The cards of the deal whose places the log never showed. */
  unknown: Card[];
  /** The rules to play it by, with the order of pickup that the log really uses. */
  ruleSet: RuleSet;
  /** Under a random pickup, the rounds in which player 2's card went under first; in the rest, player 1's did. */
  secondFirstIn: number[];
  /** How many rounds follow the rules. */
  rounds: number;
}

export interface Report {
  verdict: LogVerdict;
  /** The verdict in one sentence. */
  headline: string;
  games: number;
  rounds: number;
  tested: number;
  outcome?: Finish;
  /** The rules that the log was held to, and a sentence on them. */
  ruleSet: RuleSet;
  rulesSentence: string;
  /** For each aspect: what was tested, or else why it could not be and what to print. */
  aspects: Record<Aspect, { result: 'right' | 'wrong' | 'untested'; sentence: string }>;
  departure?: Departure;
  /** Of the game that departs, or else the last. Missing where the table cannot play it, as with wars. */
  ownGame?: OwnGame;
  /** What the log calls the players, if not just 1 and 2. */
  names?: Pair<string>;
  /** Stands for the cards played, in their order. Missing where too few are shown to tell games apart. */
  cardsDigest?: string;
  reading: ShownReading;
  warnings: string[];
  notes: string[];
}
