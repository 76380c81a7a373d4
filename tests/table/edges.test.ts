import { expect, test } from 'vitest';
import { simulate } from '../../src';
import { readLink } from '../../src/input/link';
import { narrate } from '../../src/table/game/narration';
import { currentQuery } from '../../src/table/links';
import { QUICK_GAME } from '../../src/table/game/quickGame';
import { open, settle, state } from '../support/table';

test.each(['suit-war', 'card-wars'])(
  'under %s, a link opens each question and each answer as it was',
  (rules) => {
    open(`?rules=${rules}&seed=1&ask=true`);
    for (let press = 0; press < 20; press++) {
      state().step();
      settle();
      const words = narrate(state());
      open(currentQuery());
      expect(narrate(state())).toEqual(words);
    }
  },
);

test('a main loop that counts uncleared bins plays on until a guard stops it', () => {
  open('?pickup=aside&slip=bin-not-cleared&seed=1&round=99');
  expect(state().frame).toMatchObject({ stepsRound: 27, ending: undefined, crash: expect.any(String) });
});

test('the quick game has wars, and ends in about 30 rounds', async () => {
  const { preset, rules } = readLink(QUICK_GAME).link.setup;
  const { games, wars, rounds, outcomes } = await simulate({
    ...rules,
    rules: preset,
    games: 2000,
    seed: 1,
    threads: 1,
  });
  expect(wars / games).toBeGreaterThan(3);
  expect(rounds.mean).toBeLessThan(35);
  expect(outcomes.endless + outcomes.undecided).toBe(0);
});
