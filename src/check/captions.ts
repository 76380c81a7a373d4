// The fixed words that the page, the command and the JSON put around a report.

import { FULL_DECK } from '../engine/cards';
import { cardLabel, numberLabel } from '../words/cards';
import type { Aspect, Departure, Fit } from './findings';
import { type Face, NOT_A_CARD, UNSEEN } from './observations';

export const ASPECT_TITLES: Record<Aspect, string> = {
  deal: 'The deal',
  comparison: 'Who wins a round',
  order: 'The order of the cards',
  ending: 'The ending',
};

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
