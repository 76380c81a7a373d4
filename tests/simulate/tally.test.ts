import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { playOut } from '../../src/replay/recording';
import { playInChunks } from '../../src/simulate/chunks';
import { Counter } from '../../src/simulate/counter';
import { barsFor, histogram, stillRunning } from '../../src/simulate/distribution';
import { interval, percent, timeAtTable } from '../../src/simulate/findings';
import { addTally, emptyTally, summarise } from '../../src/simulate/tally';
import { setupOf } from '../support/games';

const tallyOf = (lengths) => {
  const tally = { ...emptyTally(), games: lengths.length };
  tally.outcomes.p1.games = lengths.length;
  lengths.forEach((rounds, example) =>
    addTally(tally, { ...emptyTally(), lengths: new Map([[rounds, { games: 1, example }]]) }),
  );
  return tally;
};

test('the median of an even count is the lower middle', () => {
  expect(summarise(tallyOf([40, 10, 30, 20])).rounds).toEqual({
    mean: 25,
    median: 20,
    p99: 40,
    min: 10,
    max: 40,
  });
  const hundred = Array.from({ length: 100 }, (_, index) => index + 1);
  expect(summarise(tallyOf(hundred)).rounds).toMatchObject({ median: 50, p99: 99 });
  expect(summarise(emptyTally()).rounds).toBeNull();
});

test('a tally holds what the games did, and names a game of each length', () => {
  const job = setupOf('suit-war', { pickup: 'winner-first' }, { maxRounds: 700 });
  const tally = new Counter(job).count(50, 100);
  const endings = Array.from({ length: 100 }, (_, index) => playOut({ ...job, game: 50 + index }).ending);
  expect(tally.battles).toBe(endings.reduce((sum, { battles }) => sum + battles, 0));
  for (const outcome of ['p1', 'p2', 'undecided']) {
    expect(tally.outcomes[outcome]).toEqual({
      games: endings.filter((ending) => ending.outcome === outcome).length,
      example: 50 + endings.findIndex((ending) => ending.outcome === outcome),
    });
  }
  for (const [rounds, { example }] of tally.lengths) expect(endings[example - 50].rounds).toBe(rounds);
  expect(summarise(tally).bestCard.lost).toBe(0);
});

test('very long games are counted like the rest', () => {
  const job = setupOf('suit-war');
  const tally = new Counter(job).count(2_779_000, 1000);
  const { rounds } = summarise(tally);
  expect(rounds.max).toBeGreaterThan(2 ** 13);
  expect(playOut({ ...job, game: tally.lengths.get(rounds.max).example }).ending.rounds).toBe(rounds.max);
  expect(rounds.mean * 1000).toBeCloseTo(tally.battles, 2);
});

test('chunks are taken in order and add up to one run, whoever is slow', async () => {
  const counter = new Counter(setupOf('classic'));
  const player = (turns) => async (first, count) => {
    for (let turn = 0; turn < turns; turn++) await setImmediate();
    return { first, tallies: [counter.count(first, count)], milliseconds: turns * 20 };
  };
  const total = emptyTally();
  await playInChunks([player(5), player(0), player(2)], { first: 7, count: 5000 }, ({ first, tallies }) => {
    expect(first).toBe(7 + total.games);
    addTally(total, tallies[0]);
  });
  expect(total).toEqual(counter.count(7, 5000));
});

test('a slow taker holds the players back, and its failure ends the run', async () => {
  let played = 0;
  const player = async () => (played++, { tallies: [], milliseconds: 1000 });
  async function take() {
    for (let turn = 0; turn < 200; turn++) await setImmediate();
    throw new Error('The disk is full.');
  }
  await expect(playInChunks([player], { first: 0, count: 1e6 }, take)).rejects.toThrow('disk is full');
  expect(played).toBeLessThan(30);
});

test('the histogram and the curve hold every game', () => {
  const tally = tallyOf([1, 2, 3, 30, ...Array(200).fill(40), 900]);
  const bars = histogram(tally, barsFor([tally]));
  expect(bars[0]).toEqual({ from: 1, to: 2, games: 2, example: 0 });
  expect(bars.at(-1)).toEqual({ from: 41, to: Infinity, games: 1, example: 204 });
  expect(stillRunning(tally, [0, 2, 39, 40, 900])).toEqual([205, 203, 201, 1, 0]);
});

test("Wilson's interval has its textbook values", () => {
  expect(interval(50, 100).map(percent)).toEqual(['40.38%', '59.62%']);
  expect(interval(0, 10).map(percent)).toEqual(['0%', '27.75%']);
});

test('a few never read as none, and lengths become time', () => {
  expect([1e-7, 0.5, 1 - 1e-6].map(percent)).toEqual(['0.00001%', '50.00%', '99.9999%']);
  expect([3, 676, 7200].map(timeAtTable)).toEqual(['15 seconds', '56 minutes', '10.0 hours']);
});
