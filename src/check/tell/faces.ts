import { FULL_DECK, NO_CARD, type Pair } from '../../engine/cards';
import { cardLabel, NUMBER_NAMES } from '../../words/cards';
import { listed, plainText, shortened } from '../../words/text';
import { type Face, isWholeCard, NOT_A_CARD, type Reading } from '../observations';
import { cardsOf, faceOf, type Place } from '../solve/places';

const MOST_LISTED = 4;

export function faceWords(face: Face): string {
  if (isWholeCard(face)) return cardLabel(face);
  if (face === NO_CARD) return 'an empty bin';
  if (face === NOT_A_CARD) return 'something that is no card';
  if (face < 0) return 'an unseen card';
  const name = NUMBER_NAMES[face - FULL_DECK];
  return `${/^[ae]/.test(name) ? 'an' : 'a'} ${name}`;
}

/** What a place may be, if that can be said briefly. */
export function placeWords(place: Place): string | undefined {
  const places = place.twin ? [place, place.twin] : [place];
  const faces = places.map(faceOf);
  if (Math.min(...faces) >= 0) return listed([...new Set(faces)].map(faceWords), 'or');
  const cards = places.flatMap(cardsOf);
  return cards.length <= MOST_LISTED ? listed(cards.map(cardLabel), 'or') : undefined;
}

/** Names that can be the subject of a sentence, which "You" cannot. */
export const namesIn = ({ names }: Reading): Pair<string> =>
  [0, 1].map((player) => {
    const name = plainText(shortened(names?.[player] ?? '', 24)).trim();
    const number = `Player ${player + 1}`;
    return /^(you|i|me|we)$/i.test(name) ? `${number} (${name.toLowerCase()})` : name || number;
  }) as Pair<string>;
