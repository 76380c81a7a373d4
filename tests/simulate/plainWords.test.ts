import { expect, test } from 'vitest';
import { presetRuleSet } from '../../src/input/ruleSet';
import { tellPlainly } from '../../src/simulate/plainWords';

function told(counts, exact = false, ruleSet = { ...presetRuleSet('classic'), maxRounds: 1000 }) {
  const outcomes = { p1: 0, p2: 0, draw: 0, endless: 0, undecided: 0, ...counts };
  const ended = outcomes.p1 + outcomes.p2 + outcomes.draw;
  const rounds = ended > 0 ? { median: 120, max: 120 } : null;
  const games = ended + outcomes.endless + outcomes.undecided;
  return tellPlainly({ games, ended, outcomes, rounds }, ruleSet, exact);
}

test('the answer says whether it ends, how long it takes and who wins', () => {
  expect(told({ p1: 4460, p2: 5540 })).toBe(
    'All 10,000 games ended; a typical one takes about 10 minutes at a real table. Player 2 wins more often, 55% of games to 45%.',
  );
});

test.each([
  [{}, 'No game was played.'],
  [{ p2: 1 }, 'ends after 120 rounds, about 10 minutes at a real table. Player 2 wins.'],
  [{ endless: 1 }, 'This game never ends'],
  [{ undecided: 1 }, 'still going at the limit of 1,000 rounds'],
  [{ p1: 7, p2: 3 }, 'too few games to say'],
  [{ p1: 5030, p2: 4970 }, 'about equally often'],
  [{ p1: 50 }, 'Player 1 won every one.'],
  [{ draw: 50 }, 'Every one was a draw.'],
  [{ endless: 50 }, 'All 50 games go round in a loop for ever. Nobody won.'],
  [{ p1: 30, p2: 30, endless: 40 }, '60% ended and 40% go on for ever; a typical one that ends'],
  [{ p1: 5000, p2: 4999, undecided: 1 }, /99\.99\d*% ended and 0\.01\d*% were still going/],
])('%j is told truly', (counts, words) => expect(told(counts)).toMatch(words));

test('a census is never too few games', () => {
  expect(told({ p1: 3, p2: 3 }, true)).toContain('win equally often');
  expect(told({ p1: 4, p2: 2 }, true)).toContain('Player 1 wins more often, 67% of games to 33%');
});

test('games that were cut short by counting cards are not said simply to end', () => {
  const ruleSet = { ...presetRuleSet('classic', { atLimit: 'most-cards' }), maxRounds: 120 };
  expect(told({ p1: 5, p2: 5 }, false, ruleSet)).toContain('or were settled at the limit of 120 rounds');
});
