import { NO_CARD } from '../../engine/cards';
import { deckSize, layoutOf } from '../../engine/rules';
import { cardsIn, type Face, type Seen, type Series } from '../observations';
import { type HazyHand, Queue } from './hand';
import { mayShow, type Place } from './places';
import { seenIn } from './script';
import { noteTest, type Table } from './table';
import { drawPile, keepMeanings, meaningsOf } from './tallies';
import type { Trial } from './trial';

/** Holding a hand takes about as long as this many battles. */
const HAND_EFFORT = 4;

const rotated = <Item>(items: readonly Item[], by: number): Item[] => [
  ...items.slice(by),
  ...items.slice(0, by),
];

/** The bins that follow an empty one and hold a card. A ring has at most one, its top. */
function topsOf(faces: readonly Face[]): number[] {
  const tops: number[] = [];
  for (let bin = 0, before = faces[faces.length - 1]; bin < faces.length; before = faces[bin++]) {
    if (faces[bin] !== NO_CARD && before === NO_CARD) tops.push(bin);
  }
  return tops;
}

/** The orders, top card first, that a printed hand may stand for. */
function* ordersOf(trial: Trial, hand: HazyHand, { faces, top }: Seen<'hand'>): Generator<readonly Face[]> {
  const cards = cardsIn(faces);
  if (trial.ask('printsTopLast')) return yield cards.reverse();
  if (layoutOf(trial.theory) === 'sweep') {
    for (let cursor = 0; cursor === 0 || cursor < cards.length; cursor++) yield rotated(cards, cursor);
  } else if (cards.length < faces.length) {
    const tops = topsOf(faces);
    if (tops.length <= 1) yield rotated(faces, tops[0] ?? 0).slice(0, cards.length);
  } else {
    yield cards;
    if (cards.length === deckSize(trial.theory)) yield rotated(cards, (top ?? hand.laid) % cards.length);
  }
}

/** The places that a hand of this length would show under each meaning; `skip` is a card that has been played. */
function viewsOf(
  trial: Trial,
  table: Table,
  { player }: Seen<'hand'>,
  length: number,
): { places: readonly Place[]; skip: number }[] {
  const { places } = table.hands[player];
  const whenLaid = table.rounds === 0 ? places : places.filter(({ wonIn }) => wonIn !== table.rounds);
  const inPile = drawPile(trial, table, player, length);
  const isFollowed = table.rounds === 0 && seenIn(trial.script, 'hand', 0).length > 0;
  // After the round, once the next card is drawn, in mid-round, before it, and a pile to draw from.
  return [
    { places, skip: 0 },
    { places: table.rounds === 0 && !isFollowed ? places : places.slice(1), skip: 0 },
    { places: whenLaid, skip: 0 },
    { places: whenLaid, skip: table.laid[player].length },
    { places: inPile < 0 ? places : places.slice(0, inPile), skip: 0 },
  ];
}

function holdPointers(trial: Trial, table: Table, seen: Seen<'hand'>, at: number, right: number[]): boolean {
  const { length } = seen.faces;
  return (['top', 'bottom'] as const).every((name, which) => {
    const [found, expected] = [seen[name], right[which]];
    // Some programs keep bottom on the last card, and some take the mod only when they use a pointer.
    const behind = found === undefined ? 0 : (((expected - found) % length) + length) % length;
    return (
      behind <= which || trial.fail(table, at, { kind: 'pointer', name, expected, found: found as number })
    );
  });
}

function showAll(table: Table, places: readonly Place[], faces: readonly Face[], line: number): boolean {
  return places.every((place, at) => table.pack.show(place, faces[at], line));
}

/** Notes that a hand held, under the meanings that are `fitting`. */
function noteHand(table: Table, series: Series, fitting: boolean[]): void {
  if (table.rounds === 0) return void (table.aspects.deal = true);
  keepMeanings(
    table,
    series,
    fitting.reduce((bits, fits, bit) => bits | (Number(fits) << bit), 0),
  );
  noteTest(table, 'order');
  table.aspects.comparison ||= fitting[0];
}

/** The first order and meaning under which a printed hand fits. Returns how many played cards it still shows. */
function fitHand(trial: Trial, table: Table, seen: Seen<'hand'>): number | undefined {
  const meanings = meaningsOf(table, seen.series);
  for (const order of ordersOf(trial, table.hands[seen.player], seen)) {
    const views = viewsOf(trial, table, seen, order.length);
    const fitting = views.map(
      ({ places, skip }, bit) =>
        (meanings & (1 << bit)) !== 0 &&
        places.length + skip === order.length &&
        places.every((place, index) => mayShow(place, order[index + skip])),
    );
    if (!fitting.includes(true)) continue;
    const { places, skip } = views[fitting.indexOf(true)];
    if (!showAll(table, places, order.slice(skip), seen.line)) return undefined;
    noteHand(table, seen.series, fitting);
    return skip;
  }
  return undefined;
}

function holdRing(trial: Trial, table: Table, seen: Seen<'hand'>, at: number): boolean {
  const { faces } = seen;
  const [top] = topsOf(faces);
  const isRing = top !== undefined && layoutOf(trial.theory) === 'ring' && !trial.theory.printsTopLast;
  return !isRing || holdPointers(trial, table, seen, at, [top, (top + cardsIn(faces).length) % faces.length]);
}

/** Holds a printed hand or array to the cards that its player should have. */
export function holdHand(trial: Trial, table: Table, seen: Seen<'hand'>, at: number): boolean {
  const { faces, series, line, player, top } = seen;
  const hand = table.hands[player];
  const { array } = hand;
  trial.effort += HAND_EFFORT;
  if (array && faces.length === array.bins.length) {
    if (!showAll(table, array.bins, faces, line)) return trial.fail(table, at, { kind: 'hand' });
    return holdPointers(trial, table, seen, at, [array.top, array.bottom]);
  }
  if (hand instanceof Queue) {
    // A program may shuffle its won cards before they are needed.
    if (trial.theory.pickup === 'reshuffle' && hand.unplayed === 0) hand.shuffle();
    hand.blurShuffled();
  }
  // Printed in the middle of a round with a war, a hand may be at any stage of it.
  const isInWar = table.faceUpAt.length > 1 && (meaningsOf(table, series) & 0b11) === 0;
  const played = fitHand(trial, table, seen);
  // An array that still has its played card is not one from before the round, if top has moved on.
  const fits = played === 0 || (played !== undefined && (top === undefined || top === topsOf(faces)[0]));
  return fits ? holdRing(trial, table, seen, at) : isInWar || trial.fail(table, at, { kind: 'hand' });
}
