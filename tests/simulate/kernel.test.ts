import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUTCOMES } from '../../src/engine/ending';
import { deckSize, hasFixedPickup, PRESETS } from '../../src/engine/rules';
import { madePlayable } from '../../src/input/schema';
import { playOut } from '../../src/replay/recording';
import { Counter } from '../../src/simulate/counter';
import { Kernel } from '../../src/simulate/kernel/kernel';
import { bestCardOf, dealAt, factorial } from '../../src/simulate/kernel/ranking';
import { kernelKnows } from '../../src/simulate/kernel/settings';
import { leavesAnythingToChance } from '../../src/simulate/studyPlan';
import { addTally, emptyTally, summarise } from '../../src/simulate/tally';
import { anyRules, anySetup, card, dealText, handsOf, setupOf } from '../support/games';

function kernelGames({ rules, maxRounds, seed, game, deal }, count) {
  const games = [];
  new Kernel(rules, maxRounds, deal).playGames(seed, game, count, (results) => {
    for (let index = 0; index < results.games; index++) {
      games.push({
        outcome: results.outcome(index),
        rounds: results.rounds(index),
        battles: results.battles(index),
        wars: results.wars(index),
        loop: results.loop(index),
        holder: results.bestCardHolder(index),
        topCards: results.topCards(index),
      });
    }
  });
  return games;
}

function expectSameGames(first, count) {
  const best = bestCardOf(first.rules, first.deal);
  const games = kernelGames(first, count);
  games.forEach((played, index) => {
    const { recording, ending } = playOut({ ...first, game: first.game + index });
    const holder = handsOf(recording.gameAt(0)).findIndex((hand) => hand.includes(best));
    const topCards = handsOf(recording.gameAt(0))[0].filter((dealt) => dealt % 13 === best % 13).length;
    const { outcome, rounds, battles, wars, loop } = ending;
    expect(played).toEqual({ outcome, rounds, battles, wars, loop, holder, topCards });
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

const anyReplay = fc
  .tuple(anySetup, fc.shuffledSubarray([...Array(52).keys()], { minLength: 2 }), fc.nat())
  .map(([setup, cards, cut]) => {
    const split = 1 + (cut % (cards.length - 1));
    const deal = [cards.slice(0, split), cards.slice(split)];
    return { ...setup, deal, rules: madePlayable(setup.rules, deal), game: setup.game % 1000 };
  });

test('and each replay of a deal of any cards, split anywhere', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyReplay, (first) => {
      const games = expectSameGames(first, 3);
      for (const { outcome } of games) seen.add(outcome);
      if (!leavesAnythingToChance(first)) expect(games).toEqual([games[0], games[0], games[0]]);
    }),
    { numRuns: 500 },
  );
  expect(seen).toEqual(new Set(OUTCOMES));
});

test.each([1, 16, 17, 32, 33, 48, 49, 51])('and with %i cards of a whole deck in the first hand', (split) => {
  const cards = Array.from({ length: 52 }, (_, index) => (index * 19 + 20) % 52);
  const deal = [cards.slice(0, split), cards.slice(split)];
  expect(expectSameGames(setupOf('classic', {}, { deal }), 5)).toHaveLength(5);
});

test('byTopCards sorts the games by the top-ranked cards that player 1 was dealt', () => {
  fc.assert(
    fc.property(fc.oneof(anySetup, anyReplay), (setup) => {
      const games = expectSameGames({ ...setup, game: 0 }, 12);
      const expected = [0, 1, 2, 3, 4].map((cards) => {
        const outcomes = games.filter(({ topCards }) => topCards === cards).map(({ outcome }) => outcome);
        const count = (wanted) => outcomes.filter((outcome) => outcome === wanted).length;
        return { cards, games: outcomes.length, won: count('p1'), lost: count('p2') };
      });
      const [counter, tally] = [new Counter(setup), emptyTally()];
      addTally(tally, counter.count(0, 5));
      addTally(tally, counter.count(5, 7));
      expect(summarise(tally).byTopCards).toEqual(expected.filter((entry) => entry.games > 0));
    }),
    { numRuns: 60 },
  );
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
