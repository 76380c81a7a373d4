import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUTCOMES } from '../../src/engine/ending';
import { deckSize, hasFixedPickup, PRESETS } from '../../src/engine/rules';
import { playOut } from '../../src/replay/recording';
import { Counter } from '../../src/simulate/counter';
import { Kernel } from '../../src/simulate/kernel/kernel';
import { bestCardOf, dealAt, factorial } from '../../src/simulate/kernel/ranking';
import { kernelKnows } from '../../src/simulate/kernel/settings';
import { summarise } from '../../src/simulate/tally';
import { anySetup, anyRules, card, dealText, handsOf, setupOf } from '../support/games';

function kernelGames({ rules, maxRounds, seed, game }, count) {
  const games = [];
  new Kernel(rules, maxRounds).playGames(seed, game, count, (results) => {
    for (let index = 0; index < results.games; index++) {
      games.push({
        outcome: results.outcome(index),
        rounds: results.rounds(index),
        battles: results.battles(index),
        wars: results.wars(index),
        loop: results.loop(index),
        holder: results.bestCardHolder(index),
      });
    }
  });
  return games;
}

function expectSameGames(first, count) {
  const best = bestCardOf(first.rules);
  const games = kernelGames(first, count);
  games.forEach((played, index) => {
    const { recording, ending } = playOut({ ...first, game: first.game + index });
    const holder = handsOf(recording.gameAt(0)).findIndex((hand) => hand.includes(best));
    const { outcome, rounds, battles, wars, loop } = ending;
    expect(played).toEqual({ outcome, rounds, battles, wars, loop, holder });
  });
  return games;
}

test('the kernel plays each game as the readable engine does, under any rules', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anySetup, (first) => {
      expect(kernelKnows(first.rules)).toBe(true);
      const games = expectSameGames({ ...first, game: Math.min(first.game, 2 ** 32 - 6) }, 6);
      for (const { outcome } of games) seen.add(outcome);
    }),
    { numRuns: 700 },
  );
  expect(seen).toEqual(new Set(OUTCOMES));
});

test.each([
  ['suit-war', {}],
  ['suit-war', { pickup: 'p1-first' }],
  ['suit-war', { pickup: 'loser-first', ranks: 7, suits: 3 }],
  ['suit-war', { pickup: 'reshuffle', shuffle: 'naive' }],
  ['suit-war', { pickup: 'p2-first', atLimit: 'most-cards' }],
  ['classic', { pickup: 'p2-first', atLimit: 'most-cards', ranks: 4, faceDown: 0 }],
  ['classic', { pickup: 'aside', faceDown: 5, shortWar: 'last-card' }],
  ['card-wars', {}],
  ['classic', {}],
  ['classic', { faceDown: 0, pickup: 'winner-first' }],
  ['classic', { pickup: 'p1-first', shortWar: 'last-card' }],
])('and in whole long games of %s with %j', (preset, changes) => {
  expect(expectSameGames(setupOf(preset, changes), 40)).toHaveLength(40);
});

test('and in a loop that takes over 200,000 rounds to close', () => {
  const long = setupOf('suit-war', { tie: 'war', faceDown: 1, pickup: 'p1-first' }, { game: 610 });
  expect(expectSameGames(long, 1)).toMatchObject([{ outcome: 'endless', rounds: 211_390 }]);
});

test('a loop that closes on the limit is endless, and one round later it is undecided', () => {
  const fixed = anySetup.filter(
    ({ rules }) => rules.pickup.endsWith('first') && rules.atLimit === 'undecided',
  );
  let loops = 0;
  fc.assert(
    fc.property(fixed, (any) => {
      const [{ loop, rounds }] = kernelGames({ ...any, maxRounds: 5000 }, 1);
      if (!loop) return;
      loops++;
      expect(expectSameGames({ ...any, maxRounds: rounds }, 1)[0].outcome).toBe('endless');
      expect(expectSameGames({ ...any, maxRounds: rounds - 1 }, 1)[0].outcome).toBe('undecided');
    }),
    { numRuns: 600 },
  );
  expect(loops).toBeGreaterThan(20);
});

const census = (rules) =>
  summarise(new Counter({ rules, maxRounds: 1e6 }).count(0, factorial(deckSize(rules))));

test.each([
  ['winner-first', 5, 30, 8],
  ['winner-first', 7, 2304, 15],
  ['winner-first', 8, 0, 26],
  ['loser-first', 3, 2, 2],
  ['loser-first', 6, 72, 17],
])(
  'the census of %s with %i cards agrees with OEIS A400411 and A400868',
  (pickup, ranks, endless, longest) => {
    const { outcomes, rounds } = census({ ...PRESETS['suit-war'], suits: 1, ranks, pickup });
    expect([outcomes.endless, rounds.max]).toEqual([endless, longest]);
  },
);

test('a census plays every order once, as the readable engine would', () => {
  const small = anyRules.filter((rules) => hasFixedPickup(rules) && deckSize(rules) <= 6);
  fc.assert(
    fc.property(small, (rules) => {
      const deals = Array.from({ length: factorial(deckSize(rules)) }, (_, index) => dealAt(rules, index));
      expect(new Set(deals.map(dealText)).size).toBe(deals.length);
      const from = Math.floor(deals.length / 3);
      const outcomes = [];
      new Kernel(rules, 1e6).playOrders(from, deals.length - from, (results) => {
        for (let index = 0; index < results.games; index++) outcomes.push(results.outcome(index));
      });
      const play = (deal) => playOut({ rules, deal, seed: 0, game: 0, maxRounds: 1e6 }).ending.outcome;
      expect(outcomes).toEqual(deals.slice(from).map(play));
    }),
    { numRuns: 40 },
  );
});

test('the best card is the one that beats the most others', () => {
  expect(bestCardOf(PRESETS['suit-war'])).toBe(card('KH'));
  expect(bestCardOf(PRESETS.classic)).toBe(card('AH'));
  expect(bestCardOf({ ...PRESETS['suit-war'], compare: 'card-wars', suits: 1 })).toBe(card('AC'));
});
