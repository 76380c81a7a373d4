// Lists that do not look like lists: one card to a line, wrapped over lines, or grown short.

import { FULL_DECK, NUMBERS, SUITS } from '../../engine/cards';
import { CARD, LIST, NUMBER, type Term } from './lexer';
import { isSlot, says, type Shape, type Sheet } from './sheet';
import { isCardValue } from './values';
import { HOLDING, PLAYS, SPOILS, TAKES, VERSUS, WINS, words } from './vocabulary';

const NAMES_A_LIST = new Set([...HOLDING, ...words('dealt deal shuffled shuffling shuffle')]);
const NAMES_SPOILS = new Set([...SPOILS, ...TAKES, ...WINS]);
const LONE_CARD = /^(?:0|♠0?)$/;
const INDEXED = /^0[0♠]$/;
const EQUALS = words('=');
const SHORTEST_COLUMN = 8;
const LONGEST_LIST = FULL_DECK + 4;
const WIDEST_WRAP = 20;
const MOST_LOST_IN_A_ROUND = 13;

const isBare = ({ terms }: Shape): boolean => terms.every((term) => term.kind !== 'word' || term.isGlue);
const kindsOf = ({ terms, slots }: Shape): string => slots.map((at) => terms[at].key).join('');
const endsInColon = ({ terms }: Shape): boolean => terms.at(-1)?.key === ':';

/** For each row with no words, its kinds of value: "00" for `3: 17`, "♠" for `KH`. Other rows have none. */
function bareKinds(sheet: Sheet): (row: number) => string {
  const kinds = sheet.shapes.map((shape) => (isBare(shape) ? kindsOf(shape) : ''));
  return (row) => (row < sheet.rows ? (kinds[sheet.shapeAt(row).id] ?? '') : '');
}

function valuesIn(sheet: Sheet, row: number): number[] {
  const { terms, slots } = sheet.shapeAt(row);
  return slots.flatMap((at, slot) =>
    terms[at] === LIST ? sheet.listAt(row, slot) : [sheet.valueAt(row, slot)],
  );
}

function merge(sheet: Sheet, from: number, to: number, terms: Term[], list: number[]): void {
  sheet.rewrite(from, terms, [sheet.addList(list)]);
  for (let row = from + 1; row < to; row++) sheet.rewrite(row);
}

/** 2 where a blank line follows every line, as `println("...\n")` leaves. */
function lineSpacing(sheet: Sheet): number {
  for (let row = 1; row < sheet.rows; row++) if (sheet.lineAt(row) === sheet.lineAt(row - 1) + 1) return 1;
  return 2;
}

/** Whether the row above says that a list follows, as "Ida's hand" and "Ida takes:" do. */
function isHeaded(sheet: Sheet, row: number): boolean {
  const heading = sheet.shapeAt(Math.max(row - 1, 0));
  return row > 0 && (says(heading, NAMES_A_LIST) || (endsInColon(heading) && says(heading, NAMES_SPOILS)));
}

/** Makes one list of a hand or a deck that is printed a card to a line. */
function gatherColumns(sheet: Sheet): void {
  const [spacing, kindAt] = [lineSpacing(sheet), bareKinds(sheet)];
  const hasWordedCards = sheet.shapes.some(
    (shape) =>
      !(isBare(shape) && kindsOf(shape) === '♠') &&
      (shape.terms.includes(CARD) || says(shape, PLAYS) || says(shape, VERSUS)),
  );
  // "3: KH" has its place before it, and "King of Hearts -- 13" its value after it.
  const indexed = {
    slot: 1,
    starts: (row: number) => sheet.valueAt(row, 0) <= 1,
    goesOn: (row: number) =>
      INDEXED.test(kindAt(row)) && sheet.valueAt(row, 0) === sheet.valueAt(row - 1, 0) + 1,
    isList: (row: number, size: number) => size >= SHORTEST_COLUMN || sheet.shapeAt(row).terms[0].key === '[',
  };
  const plain: typeof indexed = {
    slot: 0,
    starts: (row) => LONE_CARD.test(kindAt(row)),
    goesOn: (row) => LONE_CARD.test(kindAt(row)) && sheet.lineAt(row) <= sheet.lineAt(row - 1) + spacing,
    isList: (row, size) =>
      isHeaded(sheet, row) || (size >= SHORTEST_COLUMN && (hasWordedCards || size === FULL_DECK)),
  };
  for (let from = 0, to = 1; from < sheet.rows; from = to++) {
    const { slot, starts, goesOn, isList } = INDEXED.test(kindAt(from)) ? indexed : plain;
    if (!starts(from)) continue;
    while (goesOn(to)) to++;
    const size = to - from;
    if (size < 3 || size > LONGEST_LIST * 2 || says(sheet.shapeAt(from), EQUALS) || !isList(from, size))
      continue;
    merge(
      sheet,
      from,
      to,
      [LIST],
      Array.from({ length: size }, (_, at) => sheet.valueAt(from + at, slot)),
    );
  }
}

/** Rows too narrow to be lists by themselves: numbers under a hand's heading, or a deck with a suit to a line. */
function gatherRows(sheet: Sheet): void {
  const kindAt = bareKinds(sheet);
  const endOfNumbers = (from: number): number => {
    const [kind, heading] = [kindAt(from), sheet.shapeAt(Math.max(from - 1, 0))];
    if (heading.slots.length > 0 || !endsInColon(heading) || !says(heading, NAMES_A_LIST)) return from;
    let to = from;
    while (kindAt(to) === kind) to++;
    const isLastRow = /^0+$/.test(kindAt(to)) && kindAt(to).length < kind.length;
    return isLastRow && sheet.shapeAt(to).count <= heading.count * 2 ? to + 1 : to;
  };
  const endOfSuits = (from: number): number => {
    let to = from;
    while (kindAt(to) === LIST.key && sheet.listAt(to, 0).length === NUMBERS) to++;
    return to - from === SUITS ? to : from;
  };
  for (let from = 0, to = 0; from < sheet.rows; from = Math.max(to, from + 1)) {
    if (kindAt(from).startsWith('00000')) to = endOfNumbers(from);
    else if (from === sheet.shapeAt(from).firstRow) to = endOfSuits(from);
    if (to <= from) continue;
    const list = Array.from({ length: to - from }, (_, at) => valuesIn(sheet, from + at)).flat();
    if (list.length <= LONGEST_LIST) merge(sheet, from, to, [LIST], list);
  }
}

/** Whether the list in this row may go on in the next: it is not closed, and is labelled or the first of its kind. */
function mayWrap(sheet: Sheet, row: number, heading: Shape | undefined): boolean {
  const shape = sheet.shapeAt(row);
  // Rows of `[KH], [4C], [9S]` under a heading are one hand, where `[KH, 4C, 9S]` is whole.
  const isClosed = shape.terms.at(-1)?.key === ']' && sheet.shapeAt(row + 1).terms[0].key === '[';
  if (!isBare(shape)) return !isClosed;
  if (isClosed && !(heading && says(heading, HOLDING))) return false;
  return sheet.listAt(row, 0).length < WIDEST_WRAP && (heading !== undefined || shape.firstRow === row);
}

/** A line such as "Ida's hand:" just above this row. */
function headingOver(sheet: Sheet, row: number): Shape | undefined {
  const above = row > 0 ? sheet.shapeAt(row - 1) : undefined;
  return above?.slots.length === 0 && (says(above, NAMES_A_LIST) || endsInColon(above)) ? above : undefined;
}

/** Joins a hand that is printed a few cards to a line. */
function joinWrapped(sheet: Sheet): void {
  const bare = sheet.shapes.map((shape) => isBare(shape) && shape.slots.length > 0);
  const isList = sheet.shapes.map((shape) => kindsOf(shape) === LIST.key);
  const counts = sheet.shapes.map(({ count }) => count);
  const isBareAt = (row: number): boolean => row < sheet.rows && bare[sheet.shapeAt(row).id];
  for (let from = 0, to = 1; from < sheet.rows; from = to++) {
    const shape = sheet.shapeAt(from);
    if (!isList[shape.id] || !isBareAt(to)) continue;
    const heading = headingOver(sheet, from);
    if (!mayWrap(sheet, from, heading)) continue;
    const list = sheet.listAt(from, 0);
    const width = list.length;
    // One or two bare cards that come often are a round's, unless they end every such list.
    const isPlay = ({ id, count, terms }: Shape, size: number): boolean => {
      const isShortEnd = size < 3 && (list.length + size) % (FULL_DECK / 2) !== 0;
      const endsEach = heading && counts[id] === counts[shape.id] && terms.some(({ key }) => key === ',');
      return isShortEnd && !endsEach && count > shape.count / 2;
    };
    for (let isFull = true; isFull && isBareAt(to) && sheet.lineAt(to) === sheet.lineAt(to - 1) + 1; to++) {
      const more = valuesIn(sheet, to);
      if (isPlay(sheet.shapeAt(to), more.length)) break;
      if (more.length > width + 4 || list.length + more.length > LONGEST_LIST) break;
      list.push(...more);
      isFull = more.length >= width - 4;
    }
    if (to > from + 1) merge(sheet, from, to, shape.terms, list);
  }
}

/** The terms with their first run of values as one list, and how many slots come before it and go into it. */
function collapse({ terms }: Shape, start: number): { terms: Term[]; size: number } {
  let end = start;
  for (let at = start; at < terms.length && (isSlot(terms[at]) || terms[at].isGlue); at++)
    if (isSlot(terms[at])) end = at;
  const size = terms.slice(start, end + 1).filter(isSlot).length;
  return { terms: [...terms.slice(0, start), LIST, ...terms.slice(end + 1)], size };
}

const outline = (terms: Term[]): string => terms.map(({ key }) => key).join(' ');

/** A hand of one or two cards is printed by the same call as a long one, and must not be taken for a play. */
function restoreShort(sheet: Sheet): void {
  const lists = new Map(
    sheet.shapes
      .filter(({ terms, count }) => count > 2 && terms.includes(LIST))
      .map((shape) => [outline(shape.terms), shape]),
  );
  if (lists.size === 0) return;
  const short = sheet.shapes.map((shape) => {
    if (shape.terms.includes(LIST)) return undefined;
    for (const [slot, start] of shape.slots.entries()) {
      const { terms, size } = collapse(shape, start);
      const long = lists.get(outline(terms));
      // A bare number among lists of cards is a count, not a hand of one.
      if (!long || (shape.terms[start] === NUMBER && valuesIn(sheet, long.firstRow).some(isCardValue)))
        continue;
      // A list that was gathered from many lines has left their rows empty.
      let afterLong = long.firstRow + 1;
      while (afterLong < sheet.rows && sheet.shapeAt(afterLong).terms.length === 0) afterLong++;
      const isAlsoAPlay = shape.firstRow < afterLong + 5 && shape.count > long.count / 4 && size <= 2;
      return { terms, size, slot, long, isAlsoAPlay };
    }
    return undefined;
  });
  const sizeAt = (row: number, long: Shape): number =>
    row >= 0 && row < sheet.rows && sheet.shapeAt(row) === long ? valuesIn(sheet, row).length : Infinity;
  for (let row = 0; row < sheet.rows; row++) {
    const found = short[sheet.shapeAt(row).id];
    if (!found) continue;
    const { terms, size, slot, long, isAlsoAPlay } = found;
    // Where plays have this shape too, the hand is the one whose like, a round ago, was nearly as short.
    // Two hands are printed together, so one with no other beside it is a pair being played.
    const isAlone = sizeAt(row - 1, long) === Infinity && sizeAt(row + 1, long) === Infinity;
    // An empty hand leaves a line, but no row.
    const followsEmpty = sizeAt(row - 1, long) < Infinity && sheet.lineAt(row) === sheet.lineAt(row - 1) + 2;
    const isThird = followsEmpty || sizeAt(row - 1, long) + sizeAt(row - 2, long) < Infinity;
    if (isAlsoAPlay && (isAlone || isThird)) continue;
    const handsFollow = sizeAt(row + 1, long) + sizeAt(row + 2, long) < Infinity;
    const mostLost = handsFollow ? 1 : MOST_LOST_IN_A_ROUND;
    if (isAlsoAPlay && !(isBare(long) && sizeAt(row - 3, long) <= size + mostLost)) continue;
    const values = valuesIn(sheet, row);
    values.splice(slot, size, sheet.addList(values.slice(slot, slot + size)));
    sheet.rewrite(row, terms, values);
  }
}

export function gatherLists(sheet: Sheet): void {
  if (
    sheet.shapes.some(
      (shape) => isBare(shape) && (shape.terms.includes(CARD) || shape.terms.includes(NUMBER)),
    )
  )
    gatherColumns(sheet);
  gatherRows(sheet);
  joinWrapped(sheet);
  restoreShort(sheet);
}
