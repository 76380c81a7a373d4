import { expect, test } from 'vitest';
import { journeysOf, motionIn } from '../../src/table/arrays/journeys';
import { open, state, tick } from '../support/table';

const move = () => ({ frame: state().frame, linesSeen: state().linesSeen, ms: 100 });
const legs = () => journeysOf(move()).map(({ card, from, to }) => ({ card, from, to }));

function playToPickup() {
  state().step();
  while (state().frame.felt.cards.some(({ place }) => place === 'table')) tick(16);
}

test("each card is lifted from its top bin, and the loser's crosses to the other hand", () => {
  open('?seed=1');
  state().step();
  expect(legs()).toEqual([
    { card: 35, from: { player: 0, bin: 0 } },
    { card: 3, from: { player: 1, bin: 0 } },
  ]);
  open('?seed=1');
  playToPickup();
  expect(legs()).toEqual([
    { card: 35, to: { player: 0, bin: 26 } },
    { card: 3, to: { player: 0, bin: 27 } },
  ]);
  const { landings } = motionIn(0, move(), journeysOf(move()));
  expect(landings.get(27)).toBeGreaterThan(landings.get(26));
});

test.each([
  'rules=suit-war',
  'rules=classic&seed=19',
  'rules=card-wars',
  'rules=classic&pickup=reshuffle&ranks=4',
  'slip=bin-not-cleared',
])('by line, a card sets off from a bin that held it and lands in one that holds it: %s', (rules) => {
  open(`?${rules}&by=line${rules.includes('seed') ? '' : '&seed=1'}`);
  let ends = 0;
  while (state().frame.position.round < 8 && !state().frame.ending) {
    const before = state().frame.picture.hands;
    state().step();
    for (const { card, from, to } of legs()) {
      if (from) expect(before[from.player].bins[from.bin]).toBe(card);
      if (to?.bin !== undefined) expect(state().frame.picture.hands[to.player].bins[to.bin]).toBe(card);
      ends += Number(Boolean(from)) + Number(Boolean(to));
    }
  }
  expect(ends).toBeGreaterThanOrEqual(4 * state().frame.position.round);
});

test('in Card Wars, a sliding card comes from the bin that held it', () => {
  open('?rules=card-wars&round=3');
  const before = state().frame.picture.hands;
  playToPickup();
  const ways = [0, 1].map((player) => {
    const { first, last, by } = motionIn(player, move(), []).slide;
    expect(state().frame.picture.hands[player].bins.slice(first, last + 1)).toEqual(
      before[player].bins.slice(first - by, last + 1 - by),
    );
    return by;
  });
  expect(ways).toEqual([-1, 1]);
});

test('a jump moves nothing', () => {
  open('?seed=1&round=5');
  expect(journeysOf({ ...move(), ms: 0 })).toEqual([]);
});
