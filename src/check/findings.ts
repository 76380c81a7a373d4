// What the check finds. It is plain data, so that a worker can send it to the page.

import type { Pair } from '../engine/cards';
import type { Finish } from '../engine/game';
import type { Preset, Rules } from '../engine/rules';
import type { Deal, LoggedGame, RuleSet } from '../engine/setup';
import type { Face } from './faces';

export type LogVerdict = 'pass' | 'untested' | 'wrong' | 'crashed';

export const ASPECT_TITLES = {
  deal: 'The deal',
  comparison: 'Who wins a round',
  order: 'The order of the cards',
  ending: 'The ending',
};
export type Aspect = keyof typeof ASPECT_TITLES;
export const ASPECTS = Object.keys(ASPECT_TITLES) as Aspect[];

/** The faults that a line can show by itself. */
export const SLIP_PHRASES = {
  'bad-deck': 'a deck with a card missing or doubled',
  'empty-bin': 'playing an empty bin',
  destroyed: 'playing a destroyed card',
  lost: 'a card that is lost',
  'added-twice': 'a card that is added twice',
  'ends-early': 'stopping too soon',
  'wrong-announcement': 'naming the wrong winner',
};
export type SlipName = keyof typeof SLIP_PHRASES;

/** Why a line cannot be. */
export interface Objection {
  expected: string;
  found: string;
  slip?: SlipName;
}

export interface Quote {
  line: number;
  text: string;
}

/** Another preset, or one changed option, under which the whole log is possible. */
export interface Fit {
  /** As in the JSON: { ace: 'high' } or { rules: 'card-wars' }. */
  change: Partial<Rules> & { rules?: Preset };
  ruleSet: RuleSet;
  /** A clause: "aces are high". */
  phrase: string;
}

/** The first line that cannot be. */
export interface Departure extends Objection {
  /** Which game of the log, from 1. */
  game: number;
  /** As printed with the last pair, or 0 before the first. */
  round: number;
  line: number;
  aspect: Aspect;
  /** The two cards that it is about. */
  battle?: Pair<Face>;
  /** That line among its neighbours. */
  quotes: Quote[];
  fits: Fit[];
}

/** The log's own game, as far as it follows the rules, for the table to play. */
export interface OwnGame extends Omit<LoggedGame, 'departure'> {
  deal: Deal;
  ruleSet: RuleSet;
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
  /** For each aspect: what was tested, or else why it could not be. */
  aspects: Record<Aspect, { result: 'right' | 'wrong' | 'untested'; sentence: string }>;
  departure?: Departure;
  /** Of the game that departs, or else the last. Missing where the log does not give the deal and the coins. */
  ownGame?: OwnGame;
  warnings: string[];
  notes: string[];
}

/** Why a log gets no verdict, beyond its message. */
export interface Doubt {
  /** Whether it has none of the Round lines at all. */
  lacksPrints?: boolean;
  /** Whether it is only the rules that are not known. */
  asksGame?: boolean;
  /** Rules to check it by instead. */
  choices: Pick<Fit, 'ruleSet' | 'phrase'>[];
}
