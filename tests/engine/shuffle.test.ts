import { expect, test } from 'vitest';
import { generateDeck, shuffleDeck } from '../../src/engine/deck';
import { startGame } from '../../src/engine/game';
import { Random } from '../../src/engine/random';
import { PRESETS } from '../../src/engine/rules';
import { handsOf, setupOf } from '../support/games';

/** Pearson's statistic against all 24 orders of four cards being equally likely. */
function chiSquared(method, randomFor) {
  const counts = new Map();
  for (let trial = 0; trial < 48_000; trial++) {
    const deck = [0, 1, 2, 3];
    shuffleDeck(deck, method, randomFor(trial));
    counts.set(deck.join(), (counts.get(deck.join()) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  return [...counts.values()].reduce((sum, count) => sum + (count - 2000) ** 2 / 2000, 0);
}

// With 23 degrees of freedom, chance passes 49.7 once in a thousand times.
test('the fair shuffle is uniform over neighbouring games and neighbouring seeds', () => {
  expect(chiSquared('fair', (trial) => Random.forGame(7, trial))).toBeLessThan(49.7);
  expect(chiSquared('fair', (trial) => Random.forGame(trial, 0))).toBeLessThan(49.7);
});

test('the naive shuffle is not', () => {
  expect(chiSquared('naive', (trial) => Random.forGame(7, trial))).toBeGreaterThan(500);
});

test('a small deck holds the low cards in rising order, and player 1 gets the odd one', () => {
  expect(generateDeck({ ...PRESETS.classic, ranks: 3, suits: 2 })).toEqual([0, 1, 2, 13, 14, 15]);
  const hands = handsOf(startGame(setupOf('suit-war', { ranks: 5, suits: 1 })));
  expect(hands.map((hand) => hand.length)).toEqual([3, 2]);
});

test('a cloned generator goes on with the same coins', () => {
  const random = Random.forGame(1, 2);
  random.coin();
  const flips = (source) => Array.from({ length: 80 }, () => source.coin());
  expect(flips(random.clone())).toEqual(flips(random));
});
