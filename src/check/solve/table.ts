import { forBoth, FULL_DECK, type Pair, PLAYERS } from '../../engine/cards';
import { generateDeck } from '../../engine/deck';
import { type Finish, finishWhenOut } from '../../engine/game';
import { halves } from '../../engine/rules';
import type { Aspect } from '../findings';
import { type HazyHand, Queue } from './hand';
import { Pack } from './pack';
import { copyOf, mix, type Place } from './places';
import type { Theory } from './theory';

/** One way in which the game may stand. Where a log hides who won a war, there are several. */
export interface Table {
  pack: Pack;
  hands: Pair<HazyHand>;
  /** The cards laid in the latest round, and how many each had laid at each of its battles. */
  laid: Pair<Place[]>;
  faceUpAt: Pair<number>[];
  /** How many cards each player took from the latest round. */
  gained: Pair<number>;
  isAtWar: boolean;
  /** How many of the next pairs of cards are face down, though printed as plays. */
  downAhead: number;
  /** Set when a war could not be fought. */
  cutShort: Finish | undefined;
  /** Set when a faulty program has drawn from an empty hand. */
  drewFromEmpty: boolean;
  rounds: number;
  /** How often the hidden pair of a war must have tied again. */
  unseenTies: number;
  /** Running totals, each of which a score may be. */
  won: { cards: Pair<number>; rounds: Pair<number>; battles: Pair<number> };
  /** Destroyed cards that a faulty program still plays, but does not count. */
  uncounted: number;
  /** For each series, the meanings that it may still have, one bit each, and how often it has held. */
  meanings: number[];
  held: number[];
  tested: number;
  lastTested: number;
  aspects: Record<Aspect, boolean>;
}

export function dealTable(theory: Theory): Table {
  const { deal, fault } = theory;
  const deck = deal ? deal.flat() : generateDeck(theory);
  const sizes = theory.sizes ?? (deal ? forBoth((player) => deal[player].length) : halves(deck.length));
  const [pack, places] = Pack.of(deck, sizes[0] + sizes[1], fault?.hasBadDeck ?? false);
  if (deal) places.forEach((place) => pack.show(place, place.card, 0));
  const dealt = [places.slice(0, sizes[0]), places.slice(sizes[0], sizes[0] + sizes[1])];
  return {
    pack,
    hands: forBoth((player) => fault?.hand?.(dealt[player], player) ?? new Queue(dealt[player])),
    laid: [[], []],
    faceUpAt: [],
    gained: [0, 0],
    isAtWar: false,
    downAhead: 0,
    cutShort: undefined,
    drewFromEmpty: false,
    rounds: 0,
    unseenTies: 0,
    won: { cards: [0, 0], rounds: [0, 0], battles: [0, 0] },
    uncounted: 0,
    meanings: [],
    held: [],
    tested: 0,
    lastTested: 0,
    aspects: { deal: false, comparison: false, order: false, ending: false },
  };
}

export function cloneTable(table: Table): Table {
  const { holders } = table.pack;
  // Nearly every place is a card's holder, and an array finds its copy much faster than a map does.
  const [held, others] = [new Array<Place | undefined>(FULL_DECK), new Map<Place, Place>()];
  const copy = (place: Place): Place => {
    const isHolder = holders?.[place.card] === place;
    let made = isHolder ? held[place.card] : others.get(place);
    if (made) return made;
    made = copyOf(place);
    if (isHolder) held[place.card] = made;
    else others.set(place, made);
    made.twin &&= copy(made.twin);
    return made;
  };
  const { cards, rounds, battles } = table.won;
  return {
    ...table,
    pack: table.pack.clone(copy),
    hands: forBoth((player) => table.hands[player].clone(copy)),
    laid: forBoth((player) => table.laid[player].map(copy)),
    faceUpAt: [...table.faceUpAt],
    gained: [...table.gained],
    won: { cards: [...cards], rounds: [...rounds], battles: [...battles] },
    meanings: [...table.meanings],
    held: [...table.held],
    aspects: { ...table.aspects },
  };
}

/** Notes that something in this round could have failed. */
export function noteTest(table: Table, aspect: Aspect): void {
  table.aspects[aspect] = true;
  if (table.lastTested !== table.rounds) table.tested++;
  table.lastTested = table.rounds;
}

export const countOf = (table: Table, player: number): number => table.hands[player].count - table.uncounted;

export const leaderOf = ([first, second]: Pair<number>): Finish =>
  first === second ? 'draw' : first > second ? 'p1' : 'p2';

/** The result, if the game is over. */
export function finishOf(table: Table, { loseAt, pickup, atLimit, maxRounds }: Theory): Finish | undefined {
  if (table.isAtWar) return undefined;
  const [first, second] = [countOf(table, 0), countOf(table, 1)];
  const finish =
    table.cutShort ??
    finishWhenOut(first <= loseAt, second <= loseAt) ??
    (atLimit === 'most-cards' && table.rounds >= maxRounds ? leaderOf([first, second]) : undefined);
  return finish && pickup === 'aside' ? leaderOf(table.won.cards) : finish;
}

const livePlaces = ({ hands, laid, isAtWar }: Table): Place[] =>
  PLAYERS.flatMap((player) => [...hands[player].places, ...(isAtWar ? laid[player] : [])]);

/** Makes `table` allow all that `other` allows too. */
function widen(table: Table, other: Table): void {
  const [mine, theirs] = [livePlaces(table), livePlaces(other)];
  for (const place of [...mine, ...theirs]) if (place.twin) mix([place]);
  mine.forEach((place, at) => {
    place.low |= theirs[at].low;
    place.high |= theirs[at].high;
  });
  // The cards that are out of play may differ too.
  const [out, otherOut] = [table, other].map((one, which) => {
    const live = new Set(which === 0 ? mine : theirs);
    return (one.pack.holders ?? []).filter(
      (place): place is Place => place !== undefined && !live.has(place),
    );
  });
  mix([...out, ...otherOut]);
  table.unseenTies = Math.min(table.unseenTies, other.unseenTies);
  table.meanings = table.meanings.map((bits, series) => bits | (other.meanings[series] ?? -1));
}

/** One table for each pair of counts. It allows a little more than those it replaces, and so accuses nobody. */
export function mergeTables(tables: readonly Table[], keepsScores: boolean): Table[] {
  const merged = new Map<string, Table>();
  for (const table of tables) {
    const { hands, laid, isAtWar, cutShort, won } = table;
    const shape = hands.map(({ count, unplayed }, player) => [
      count,
      unplayed,
      isAtWar && laid[player].length,
    ]);
    const key = [shape, cutShort, table.downAhead, keepsScores && won.cards].join();
    const same = merged.get(key);
    if (same) widen(same, table);
    else merged.set(key, table);
  }
  return [...merged.values()];
}
