import { FULL_DECK, NO_CARD } from '../../engine/cards';
import { InputError } from '../schema';
import type { Token } from '../text/tokens';
import { grouped, quoted } from '../words';
import { entry, isWord, outline, type Row } from './rows';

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

/** The numbers that stand in one place, line after line. */
interface Column {
  leads: boolean;
  values: number[];
}

function eachNumber({ tokens }: Row, visit: (at: number, word: string, place: string) => void): void {
  let [word, ordinal] = ['', 0];
  tokens.forEach((token, at) => {
    if (isWord(token) || token.kind === 'card') [word, ordinal] = [outline(token), 0];
    if (token.kind !== 'number') return;
    const isNamed = ordinal++ === 0 && NAMES_A_NUMBER.has(word);
    if (!isNamed && !COUNTS.has(tokens[at + 1]?.key))
      visit(at, word, `${word} ${Math.min(ordinal, LONGEST_ROW)}`);
  });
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

function refuse({ text }: Token, line: number): never {
  throw new InputError(
    `${quoted(text)} on line ${grouped(line)} is not a card id: ids run from 0 to 51. Print the id that getText takes, or the card's text.`,
  );
}

/** Marks the numbers that are card ids, in a log that writes no suits. */
export function markIds(rows: Row[]): void {
  const columns = new Map<string, Column>();
  for (const row of rows) {
    eachNumber(row, (at, word, place) => {
      const leads = word === '' || word === '0' || LEADS_TO_CARD.has(word);
      entry(columns, place, () => ({ leads, values: [] })).values.push(row.tokens[at].value);
    });
  }
  const verdicts = new Map([...columns].map(([place, column]) => [place, holdsCards(column)]));
  const anyProven = [...verdicts.values()].includes(true);

  for (const row of rows) {
    const numbers: number[] = [];
    const cards: number[] = [];
    row.cards = cards;
    eachNumber(row, (at, _, place) => {
      numbers.push(at);
      if (verdicts.get(place) ?? !anyProven) cards.push(at);
    });
    if (numbers.length >= LONGEST_ROW) row.cards = numbers.filter((at) => isId(row.tokens[at].value));
    // A line of two bare numbers is a round, whatever else stands in those columns.
    else if (row.tokens.length === 2 && numbers.length === 2 && row.cards.length === 1) row.cards = numbers;
    const stray = row.cards.find((at) => !isId(row.tokens[at].value));
    if (stray !== undefined) refuse(row.tokens[stray], row.line);
  }
}
