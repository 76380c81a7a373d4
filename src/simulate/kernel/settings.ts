import { handSizes } from '../../engine/game';
import type { Rules } from '../../engine/rules';
import type { Deal } from '../../engine/setup';
import {
  ASIDE,
  LAST_CARD,
  LOSER_FIRST,
  P1_FIRST,
  P2_FIRST,
  RANDOM,
  RESHUFFLE,
  SHORT_IS_DRAW,
  SHORT_LOSES,
  WINNER_FIRST,
} from './codes';
import { bestCardOf, cardsInPlay, codeOf } from './ranking';

/** Each has a variable of the same name in wasm/settings.ts. */
export interface Settings {
  cards: number;
  firstHand: number;
  typedDeal: boolean;
  faceDown: number;
  shortWar: number;
  pickup: number;
  loseAt: number;
  mostCards: boolean;
  naiveShuffle: boolean;
  maxRounds: number;
  bestCard: number;
  ordered: boolean;
  tieBits: number;
}

const PICKUP_CODES: Record<string, number> = {
  random: RANDOM,
  'winner-first': WINNER_FIRST,
  'loser-first': LOSER_FIRST,
  'p1-first': P1_FIRST,
  'p2-first': P2_FIRST,
  reshuffle: RESHUFFLE,
  aside: ASIDE,
};

const SHORT_WAR_CODES: Record<string, number> = {
  lose: SHORT_LOSES,
  'last-card': LAST_CARD,
  draw: SHORT_IS_DRAW,
};

const fromTo = (low: number, high: number): number[] =>
  Array.from({ length: high - low + 1 }, (_, index) => low + index);

/**
 * All that the kernel can play. It is spelled out, not derived from the rules, so that a new option or value is never
 * taken for an old one. List a new option here with the value that changes nothing, or every game will be slow.
 */
const KNOWN: Partial<Record<string, readonly unknown[]>> = {
  ace: ['low', 'high'],
  compare: ['rank', 'card-wars'],
  tie: ['suit', 'war', 'destroy'],
  faceDown: fromTo(0, 5),
  shortWar: Object.keys(SHORT_WAR_CODES),
  sumEleven: [true, false],
  pickup: Object.keys(PICKUP_CODES),
  loseAt: fromTo(0, 25),
  atLimit: ['undecided', 'most-cards'],
  shuffle: ['fair', 'naive'],
  ranks: fromTo(1, 13),
  suits: fromTo(1, 4),
};

export const kernelKnows = (rules: Rules): boolean =>
  Object.entries(rules).every(([option, value]) => KNOWN[option]?.includes(value));

export const settingsFor = (
  rules: Rules,
  deal?: Deal,
): Omit<Settings, 'maxRounds' | 'ordered' | 'tieBits'> => ({
  cards: cardsInPlay(rules, deal).length,
  firstHand: handSizes({ rules, deal })[0],
  typedDeal: deal !== undefined,
  faceDown: rules.faceDown,
  shortWar: SHORT_WAR_CODES[rules.shortWar],
  pickup: PICKUP_CODES[rules.pickup],
  loseAt: rules.loseAt,
  mostCards: rules.atLimit === 'most-cards',
  naiveShuffle: !deal && rules.shuffle === 'naive',
  bestCard: codeOf(rules, bestCardOf(rules, deal)),
});
