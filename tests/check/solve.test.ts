import fc from 'fast-check';
import { expect, test } from 'vitest';
import { audit, handsAfter } from '../../src/check/solve/audit';
import { getText } from '../../src/engine/cards';
import { canBeChecked, PRESETS } from '../../src/engine/rules';
import { anyRules, anyWord, cards, setupOf } from '../support/games';
import { studentGame } from '../support/student';

const SUIT_WAR = PRESETS['suit-war'];
const CARD_WARS = PRESETS['card-wars'];
const FOUR_CARDS = { ...SUIT_WAR, ranks: 4, suits: 1 };

const game = (rules, seed, options) => studentGame({ rules, seed }, options).flat();

test('no correct game is ever accused, under any covered rules', () => {
  fc.assert(
    fc.property(anyRules.filter(canBeChecked), anyWord, fc.boolean(), (rules, seed, orderIsOpen) => {
      expect(audit(rules, game(rules, seed), orderIsOpen).departure).toBeUndefined();
    }),
    { numRuns: 1000 },
  );
});

test.each(['suit-order', 'added-twice', 'lost', 'stale-bin'])(
  'the slip %s is found, and listed among the causes',
  (slip) => {
    const pickup = fc.constantFrom('random', 'winner-first', 'p1-first');
    fc.assert(
      fc.property(
        anyWord,
        pickup,
        fc.integer({ min: 1, max: 20 }),
        fc.boolean(),
        (seed, pickup, at, always) => {
          const rules = { ...SUIT_WAR, pickup };
          const [buggy, correct] = [game(rules, seed, { slip, at, always }), game(rules, seed)];
          const differs = buggy.findIndex((card, index) => card !== correct[index]);
          // A bug shows only once the log has gone on for a while after it changed the game.
          fc.pre(differs >= 0 && differs < buggy.length - 120);
          const { departure } = audit(rules, buggy, false);
          expect(departure.round).toBeGreaterThanOrEqual(Math.floor(differs / 2) + 1);
          expect(audit(rules, buggy.slice(0, departure.round * 2 - 2), false).departure).toBeUndefined();
          expect(departure.causes.map((cause) => cause.slip)).toContain(slip);
        },
      ),
      { numRuns: 150 },
    );
  },
);

test.each([
  ['AC 2C AC 3C', { round: 2, player: 0, fault: 'misplaced', lastPlayed: 1 }],
  ['AC AC', { round: 1, player: 1, fault: 'misplaced' }],
  ['AC 2C 3C KH', { round: 2, player: 1, fault: 'foreign' }],
  ['AC 2C 3C 4C AC 2C', { round: 3, player: 0, fault: 'over' }],
  ['2C AC 3C 4C AC 4C 2C AC', { round: 4, player: 1, fault: 'misplaced' }],
])('%s departs at %j', (played, departure) => {
  expect(audit(FOUR_CARDS, cards(played), false).departure).toMatchObject(departure);
});

test('each change of one option that fits is listed, but none that cannot be judged', () => {
  expect(audit(SUIT_WAR, game({ ...SUIT_WAR, ace: 'high' }, 1), false).departure.fits).toEqual([
    { ace: 'high' },
  ]);
  const fixed = { ...SUIT_WAR, pickup: 'p1-first' };
  expect(audit(fixed, game(SUIT_WAR, 1, { order: 'loser-first' }), false).departure.fits).toEqual([
    { pickup: 'random' },
    { pickup: 'loser-first' },
  ]);
});

test.each(['winner-first', 'loser-first', 'p1-first', 'p2-first'])(
  'always picking up %s is noticed, and allowed in Card Wars',
  (order) => {
    expect(audit(SUIT_WAR, game(SUIT_WAR, 3, { order }), false)).toMatchObject({ coinless: order });
    const { departure, otherOrder = 'winner-first' } = audit(CARD_WARS, game(CARD_WARS, 3, { order }), true);
    expect([departure, otherOrder]).toEqual([undefined, order]);
  },
);

test('a real coin gets no warning, and Card Wars does not allow one', () => {
  expect(audit(SUIT_WAR, game(SUIT_WAR, 3), false).coinless).toBeUndefined();
  expect(audit(CARD_WARS, game(CARD_WARS, 3, { order: 'random' }), true).departure.fits).toEqual([
    { pickup: 'random' },
  ]);
});

test('going round a loop is no departure', () => {
  const { rules, seed } = setupOf('suit-war', { pickup: 'p1-first' }, { seed: 5 });
  const found = audit(rules, game(rules, seed, { most: 1000 }), false);
  expect([found.departure, found.tested]).toEqual([undefined, 974]);
});

test('the hands are worked out at any round, with unknown cards', () => {
  const played = cards('AC 2C 4C 3C');
  const hands = handsAfter(FOUR_CARDS, played, audit(FOUR_CARDS, played, false), 1);
  expect(hands.map((hand) => hand.map(({ card }) => (card === undefined ? '?' : getText(card))))).toEqual([
    ['?'],
    ['?', 'AC', '2C'],
  ]);
});
