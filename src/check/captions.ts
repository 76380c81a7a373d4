// The fixed words that the page, the command and the JSON put around a report.

import { FULL_DECK } from '../engine/cards';
import { cardLabel, numberLabel } from '../words/cards';
import type { Aspect, Departure, Fit, SlipName } from './findings';
import { type Face, NOT_A_CARD, UNSEEN } from './observations';

export const ASPECT_TITLES: Record<Aspect, string> = {
  deal: 'The deal',
  comparison: 'Who wins a round',
  order: 'The order of the cards',
  ending: 'The ending',
};

const SLIP_PHRASES: Record<SlipName, string> = {
  'bad-deck': 'a deck with a card missing or doubled',
  'not-reset': 'a hand that is not emptied before the deal',
  'no-mod': 'a pointer that does not wrap',
  'pointer-not-stored': 'a returned pointer that is not stored',
  'bin-not-cleared': 'a played card left in its bin',
  reversed: 'the lower card winning',
  'compares-ids': 'comparing ids instead of numbers',
  'suit-order': 'another order of suits',
  'ace-counts-one': 'an ace that counts as 1',
  'pot-on-top': 'won cards put on top',
  lost: 'a won card that is lost',
  'added-twice': 'a card that is added twice',
  'empty-hand': 'drawing from an empty hand',
  'ends-early': 'stopping too soon',
  'wrong-announcement': 'naming the wrong winner',
  'stale-bin': 'playing an old bin again',
  'empty-bin': 'playing an empty bin',
  destroyed: 'playing a destroyed card',
  'wrong-winner': 'giving the cards to the loser',
  'wrong-order': 'putting the cards back in the wrong order',
};

export const slipPhrase = (slip: string): string => SLIP_PHRASES[slip as SlipName];

export const fitQuestion = ({ phrase }: Fit): string => `Did you mean that ${phrase}?`;

export const causesTitle = ({ causes }: Departure): string =>
  causes.length > 1 ? 'The log fits each of these causes' : 'The cause that fits the log';

/** What a bin holds, in up to three characters. Of two arrays, the shorter lacks some bins. */
export function binLabel(face: Face | undefined): string {
  if (face === undefined) return '–';
  if (face === UNSEEN) return '?';
  if (face === NOT_A_CARD) return '!';
  return face >= FULL_DECK ? numberLabel(face - FULL_DECK) : cardLabel(face);
}
