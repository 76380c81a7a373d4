// A card as a log shows it.

import { type Card, FULL_DECK, getNumber, NO_CARD, NUMBERS, type Pair } from '../engine/cards';
import type { Rules } from '../engine/rules';
import { isEmptyBin, type Token } from '../input/text/tokens';
import { cardLabel, numberLabel } from '../words/cards';
import { quoted } from '../words/text';

/** A card, NO_CARD, or FULL_DECK plus a number, for a card that is shown with no suit. */
export type Face = number;

/** An ace may be counted as 14. A bare number above that can only be an id. */
export const isId = ({ kind, value }: Token): boolean => kind === 'number' && value > NUMBERS + 1;

export const lacksSuit = (face: Face): boolean => face >= FULL_DECK;

export const needsSuits = ({ tie, compare }: Rules): boolean => tie === 'suit' || compare === 'card-wars';

export const faceLabel = (face: Face): string => (lacksSuit(face) ? numberLabel(face) : cardLabel(face));

/** For the judge, under rules that never look at a suit. */
export const asCard = (face: Face): Card => (lacksSuit(face) ? getNumber(face) : face);

const showsEmptyBin = (token: Token): boolean => isEmptyBin(token) || token.key === 'undefined';

export const isFace = (token: Token): boolean =>
  token.kind === 'card' || token.kind === 'number' || token.rank >= 0 || showsEmptyBin(token);

export const AS_TEXT = 'Print each card as KH, 10D or King of Hearts. Jokers cannot be checked.';

/** `areIds` says what the log's bare numbers are. A string says why the token is no card. */
export function faceOf(token: Token, areIds: boolean): Face | string {
  const { kind, text, value, rank, spelling } = token;
  if (showsEmptyBin(token)) return NO_CARD;
  if (spelling === 'numbered' && !/\d\d/.test(text))
    return `${quoted(text)} could be an ace, a two or a ten. Print an ace as A, and a ten as 10 or T.`;
  if (kind === 'card') return value;
  if (kind === 'number' && areIds)
    return value >= 0 && value < FULL_DECK ? value : `${text} is no card: ids run from 0 to 51. ${AS_TEXT}`;
  return rank >= 0 ? FULL_DECK + rank : `${quoted(text)} is no card. ${AS_TEXT}`;
}

export function facesOf(tokens: Pair<Token>, areIds: boolean): Pair<Face> | string {
  const first = faceOf(tokens[0], areIds);
  const second = faceOf(tokens[1], areIds);
  if (typeof first === 'string') return first;
  if (typeof second === 'string') return second;
  const isMixed = first !== NO_CARD && second !== NO_CARD && lacksSuit(first) !== lacksSuit(second);
  return isMixed ? `Only one of its cards has a suit that can be read. ${AS_TEXT}` : [first, second];
}
