import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { deckSize, hasFixedPickup, PRESETS } from '../../src/engine/rules';
import { Counter } from '../../src/simulate/counter';
import { gameRows } from '../../src/simulate/gameRows';
import { factorial } from '../../src/simulate/kernel/ranking';
import { kernelKnows } from '../../src/simulate/kernel/settings';
import { ReadableEngine } from '../../src/simulate/readable';
import { anyRules, anySetup } from '../support/games';

afterEach(() => vi.unstubAllGlobals());

function counted(counter, first, count) {
  let rows = '';
  const tally = counter.count(first, count, (results) => (rows += gameRows(results, 1)));
  return { tally, rows };
}

const readable = (job) => new Counter(job, new ReadableEngine(job.rules, job.maxRounds, job.deal));

test('the kernel knows every preset, and no option or value beyond its list', () => {
  for (const rules of Object.values(PRESETS)) expect(kernelKnows(rules)).toBe(true);
  for (const change of [{ jokers: 2 }, { pickup: 'sorted' }, { faceDown: 6 }, { suits: 8 }])
    expect(kernelKnows({ ...PRESETS.classic, ...change })).toBe(false);
});

test('the readable engine gives the tallies and rows of the kernel', () => {
  fc.assert(
    fc.property(anySetup, ({ rules, maxRounds, seed }) => {
      const job = { rules, maxRounds, seed };
      expect(counted(readable(job), 3, 5)).toEqual(counted(new Counter(job), 3, 5));
    }),
    { numRuns: 60 },
  );
});

test('and its replays of a deal', () => {
  const deal = [
    [0, 13, 5, 7, 30],
    [26, 18, 12, 44],
  ];
  const job = { rules: { ...PRESETS.classic, faceDown: 1 }, maxRounds: 1000, seed: 4, deal };
  expect(counted(readable(job), 3, 30)).toEqual(counted(new Counter(job), 3, 30));
});

test('and its census', () => {
  const small = anyRules.filter((rules) => hasFixedPickup(rules) && deckSize(rules) <= 5);
  fc.assert(
    fc.property(small, (rules) => {
      const [job, deals] = [{ rules, maxRounds: 1000 }, factorial(deckSize(rules))];
      const { outcomes, lengths, byTopCards } = new Counter(job).count(0, deals);
      expect(readable(job).count(0, deals)).toMatchObject({ outcomes, lengths, byTopCards });
    }),
    { numRuns: 20 },
  );
});

test('rules that the kernel does not know are counted without it', () => {
  const job = { rules: PRESETS['card-wars'], maxRounds: 1000, seed: 9 };
  const expected = counted(new Counter(job), 0, 20);
  vi.stubGlobal('WebAssembly', undefined);
  expect(counted(new Counter({ ...job, rules: { ...job.rules, novelty: true } }), 0, 20)).toEqual(expected);
});
