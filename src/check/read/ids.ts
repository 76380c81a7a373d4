import { FULL_DECK, NO_CARD } from '../../engine/cards';
import { InputError } from '../../input/schema';
import type { Token } from '../../input/text/tokens';
import { grouped } from '../../words/numbers';
import { entry, isWord, outline } from './labels';
import { byWording, type Row, valueIn } from './rows';

const words = (list: string): Set<string> => new Set(list.split(' '));

const NAMES_A_NUMBER = words(
  'round turn battle player game seed count size total score after cursor bottom index',
);
const COUNTS = words('cards rounds left remaining games points seconds ms');
/** Words after which a number is a card even in a log too short to show it. */
const LEADS_TO_CARD = words(
  'round turn battle player p1 p2 plays played draws drew flips card vs versus v against and beats',
);
const ENOUGH = 6;
const LONGEST_ROW = 8;

/** A number that may be a card: its token, the word before it, and its place. */
interface Spot {
  at: number;
  word: string;
  place: string;
}

/** The numbers that stand in one place, line after line. */
interface Column {
  leads: boolean;
  values: number[];
}

const endsCell = (token: Token | undefined): boolean =>
  !token || token.key === ',' || token.key === ';' || token.key === '\t';

const cellsIn = ({ tokens }: Row): number => tokens.filter(endsCell).length + 1;

function isTable(rows: Row[]): boolean {
  const cells = rows.length > 0 ? cellsIn(rows[rows.length >> 1]) : 0;
  return cells > 2 && rows.filter(byWording((row) => cellsIn(row) === cells)).length > rows.length * 0.8;
}

/** A number's place is its column in a table, and elsewhere how far it comes after which word. */
function numbersIn({ tokens }: Row, inTable: boolean): Spot[] {
  const spots: Spot[] = [];
  const visit = (at: number, word: string, place: string): number => spots.push({ at, word, place });
  const neighbour = (at: number, step: number): Token | undefined =>
    tokens[at + (tokens[at + step]?.key === '"' ? step * 2 : step)];
  let [word, ordinal, cell] = ['', 0, 0];
  tokens.forEach((token, at) => {
    if (endsCell(token)) cell++;
    if (isWord(token) || token.kind === 'card') [word, ordinal] = [outline(token), 0];
    if (token.kind !== 'number') return;
    const isNamed = ordinal++ === 0 && NAMES_A_NUMBER.has(word);
    if (inTable && endsCell(neighbour(at, -1)) && endsCell(neighbour(at, 1))) visit(at, '', `cell ${cell}`);
    else if (!isNamed && !COUNTS.has(tokens[at + 1]?.key))
      visit(at, word, `${word} ${Math.min(ordinal, LONGEST_ROW)}`);
  });
  return spots;
}

const isId = (value: number): boolean => value >= NO_CARD && value < FULL_DECK;

/** Cards jump about, where round numbers, counts and pointers creep. A program stuck on one card does neither. */
function holdsCards({ leads, values }: Column): boolean | undefined {
  const steps = values
    .slice(1)
    .map((value, index) => value - values[index])
    .filter((step) => step !== 0);
  if (
    values.length > 1 &&
    values[0] <= 1 &&
    steps.length === values.length - 1 &&
    steps.every((step) => step === 1)
  )
    return false;
  if (steps.length < ENOUGH) return leads && values.every(isId) ? undefined : false;
  return (
    values.filter(isId).length > values.length * 0.8 &&
    steps.filter((step) => Math.abs(step) > 2).length > steps.length / 2
  );
}

function refuse(value: number, line: number): never {
  throw new InputError(
    `"${value}" on line ${grouped(line)} is not a card id: ids run from 0 to 51. Print the id that getText takes, or the card's text.`,
  );
}

/** Marks the numbers that are card ids, in a log that writes no suits. */
export function markIds(rows: Row[]): void {
  const inTable = isTable(rows);
  const spotsIn = byWording((row) => numbersIn(row, inTable));
  const columns = new Map<string, Column>();
  for (const row of rows) {
    for (const { at, word, place } of spotsIn(row)) {
      const leads = word === '' || word === '0' || LEADS_TO_CARD.has(word);
      entry(columns, place, () => ({ leads, values: [] })).values.push(valueIn(row, row.tokens[at]));
    }
  }
  const verdicts = new Map([...columns].map(([place, column]) => [place, holdsCards(column)]));
  const anyProven = [...verdicts.values()].includes(true);

  const cardsIn = byWording((row) => {
    const spots = spotsIn(row);
    if (!inTable && spots.length >= LONGEST_ROW)
      return spots.filter(({ at }) => isId(row.tokens[at].value)).map(({ at }) => at);
    const cards = spots.filter(({ place }) => verdicts.get(place) ?? !anyProven);
    // A line of two bare numbers is a round, whatever else stands in those columns.
    const isPair = row.tokens.length === 2 && spots.length === 2 && cards.length === 1;
    return (isPair ? spots : cards).map(({ at }) => at);
  });
  for (const row of rows) {
    row.cards = cardsIn(row);
    const stray = row.cards.find((at) => !isId(row.tokens[at].value));
    if (stray !== undefined) refuse(valueIn(row, row.tokens[stray]), row.line);
  }
}
