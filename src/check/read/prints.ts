// A shape as a print call: who each slot belongs to, and what its words suggest that it is.

import type { Player } from '../../engine/cards';
import { type Claim, claimIn } from './claims';
import { CARD, LIST, type Term } from './lexer';
import { isSlot, type Shape, type Sheet } from './sheet';
import * as say from './vocabulary';

export type Role =
  | 'nothing'
  | 'play'
  | 'echo'
  | 'face-down'
  | 'round'
  | 'count'
  | 'score'
  | 'winner'
  | 'list'
  | 'top'
  | 'bottom';

/** The slots that one expression of the program fills, whichever player the sentence names. */
export interface Column {
  role: Role;
  /** Its first values. */
  values: number[];
  firstRow: number;
}

export interface Slot {
  index: number;
  kind: Term;
  column: Column;
  /** Shared by both players' columns. */
  place: string;
  owner?: Player;
  /** The words since the slot before, and up to the next. */
  before: string[];
  after: string[];
}

export interface ShapeGroup {
  count: number;
}

export interface Print {
  shape: Shape;
  /** The shapes that differ from this one only in the player named. */
  family: ShapeGroup;
  /** Its words, with @ for a player, ♠ for a card, 0 for a number and … for a list. */
  text: string;
  slots: Slot[];
  claim?: Claim;
  /** The one player that it names. */
  named?: Player;
  has: (group: Set<string>) => boolean;
}

const SAMPLE_ROWS = 6000;
const SAMPLE_VALUES = 300;
const RESULTS = new Set([...say.WINS, ...say.LOSES, ...say.TAKES]);

export const withRole = ({ slots }: Print, role: Role): Slot[] =>
  slots.filter(({ column }) => column.role === role);

function ownersIn({ terms, slots }: Shape, seats: Map<string, Player>): (Player | undefined)[] {
  const names = terms.flatMap(({ key }, at) => (seats.has(key) ? [at] : []));
  const seatAt = (at: number | undefined): Player | undefined =>
    at === undefined ? undefined : seats.get(terms[at].key);
  const trails = (at: number): number | undefined =>
    names.find(
      (name) =>
        name > at &&
        name <= at + 4 &&
        /^(?:cards )?(?:\(|for|from|by)(?: the)?$/.test(
          terms
            .slice(at + 1, name)
            .map(({ key }) => key)
            .join(' '),
        ),
    );
  const namesTrail = names.length > 0 && names.every((name) => slots.some((at) => trails(at) === name));
  return slots.map((at) => {
    if (namesTrail) return seatAt(trails(at));
    const name = names.findLast((place) => place < at);
    const between = terms.slice(name, at);
    const isResult = between.some(({ key }) => RESULTS.has(key)) && terms[at] === CARD;
    return isResult && !between.some(({ key }) => key === 'with') ? undefined : seatAt(name);
  });
}

export function printsOf(sheet: Sheet, seats: Map<string, Player>): Print[] {
  const families = new Map<string, ShapeGroup>();
  const columns = new Map<string, Column>();
  const prints = sheet.shapes.map((shape): Print => {
    const { terms } = shape;
    const keys = terms.map(({ key }) => (seats.has(key) ? '@' : key));
    const text = keys.join(' ');
    const family = families.get(text) ?? { count: 0 };
    families.set(text, family);
    family.count += shape.count;
    const owners = ownersIn(shape, seats);
    const slots = shape.slots.map((at, index): Slot => {
      // Two like slots after one name, as in "Ida wins (27 - 25)", are not both that player's.
      const isShared = shape.slots.some(
        (other, place) =>
          Math.abs(place - index) === 1 &&
          terms[other] === terms[at] &&
          owners[place] === owners[index] &&
          /^(?:[-:/|]|to|vs|beats|against|over)$/.test(
            keys.slice(Math.min(at, other) + 1, Math.max(at, other)).join(' '),
          ),
      );
      const owner = isShared ? undefined : owners[index];
      const place = `${text}/${index}`;
      const key = terms[at] === CARD ? place : `${place}/${owner}`;
      const column = columns.get(key) ?? { role: 'nothing', values: [], firstRow: shape.firstRow };
      columns.set(key, column);
      const end = terms.findIndex((term, other) => other > at && isSlot(term));
      const before = keys.slice((shape.slots[index - 1] ?? -1) + 1, at);
      return {
        index,
        kind: terms[at],
        column,
        place,
        owner,
        before,
        after: keys.slice(at + 1, end < 0 ? undefined : end),
      };
    });
    const named = new Set(terms.flatMap(({ key }) => seats.get(key) ?? []));
    return {
      shape,
      family,
      text,
      slots,
      claim: shape.count > 0 ? claimIn(terms, seats) : undefined,
      named: named.size === 1 ? [...named][0] : undefined,
      has: (group) => keys.some((key) => group.has(key)),
    };
  });

  for (let row = 0; row < sheet.rows; row++) {
    const { slots, shape } = prints[sheet.shapeAt(row).id];
    if (row > SAMPLE_ROWS && shape.count > SAMPLE_VALUES && shape.firstRow < SAMPLE_ROWS / 2) continue;
    for (const { column, kind, index } of slots) {
      if (column.values.length >= SAMPLE_VALUES) continue;
      if (kind === LIST) column.values.push(...sheet.listAt(row, index));
      else column.values.push(sheet.valueAt(row, index));
    }
  }
  return prints;
}
