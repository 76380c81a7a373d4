import { type Card, getNumber } from '../../engine/cards';
import { counted } from '../../words/numbers';
import { listed } from '../../words/text';
import { cardsIn, type Face, isWholeCard, NOT_A_CARD, withoutSuit } from '../observations';
import { numberOf } from '../solve/script';
import { faceWords } from './faces';

const MOST_NAMED = 4;
/** Fewer cards than this could lie in a pattern by luck. */
const FEWEST_IN_PATTERN = 12;

function some(faces: Face[]): string {
  const named = faces.slice(0, MOST_NAMED).map(faceWords);
  return listed(faces.length > MOST_NAMED ? [...named, `${faces.length - MOST_NAMED} more`] : named);
}

/** What is amiss in a list that should be the whole deck or, with `isPart`, some of it. */
export function deckFaults(printed: readonly Face[], deck: readonly Card[], isPart = false): string[] {
  const faces = cardsIn(printed);
  const wanted = faces.some(isWholeCard) ? deck : deck.map((card) => withoutSuit(getNumber(card)));
  const missing = [...wanted];
  const spare = faces.filter((face) => {
    const at = missing.indexOf(face);
    return at < 0 || missing.splice(at, 1).length === 0;
  });
  const [doubled, foreign] = [true, false].map((isKnown) =>
    spare.filter((face) => wanted.includes(face) === isKnown),
  );
  const verb = (list: Face[]): string => (list.length > 1 ? 'are' : 'is');
  const strays = foreign.filter((face) => face === NOT_A_CARD).length;
  const [twice, others] = [[...new Set(doubled)], foreign.filter((face) => face !== NOT_A_CARD)];
  return [
    !isPart && missing.length > 0 && `${some(missing)} ${verb(missing)} missing`,
    twice.length > 0 && `${some(twice)} ${verb(twice)} there too often`,
    strays > 0 && `${counted(strays, 'value')} ${strays > 1 ? 'are' : 'is'} out of range`,
    others.length > 0 && `${some(others)} ${verb(others)} not in this deck`,
  ].filter((fault) => fault !== false);
}

/** Whether the numbers rise or fall in even steps, as in a new deck however it is dealt. */
export function looksUnshuffled(faces: readonly Face[]): boolean {
  const numbers = faces.filter((face) => face >= 0).map(numberOf);
  const steps = new Set(numbers.slice(1).map((number, at) => (number - numbers[at] + 13) % 13));
  return numbers.length >= FEWEST_IN_PATTERN && steps.size <= 2 && new Set(numbers).size > 2;
}
