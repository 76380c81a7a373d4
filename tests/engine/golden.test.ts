import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { finishOf, resetDecks, undealtGame } from '../../src/engine/game';
import { GuardError } from '../../src/engine/guards';
import { playRound } from '../../src/engine/round';
import { withSlip } from '../../src/engine/slips';
import { Trace } from '../../src/engine/steps';
import { setupOf } from '../support/games';

/** The kinds of the steps of the deal and of up to 100 rounds, ending early on a failed guard. */
function stepKinds(setup, slip) {
  const trace = new Trace(() => undefined);
  const dealt = undealtGame(setup);
  resetDecks(dealt, undefined, trace);
  const game = slip === 'none' ? dealt : withSlip(dealt, slip);
  try {
    while (!finishOf(game) && game.rounds < 100) playRound(game, trace);
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
  }
  return trace.steps.map(({ kind }) => kind);
}

// A link's `step` is an index into these lists. The values are those of the first release: never change them.
test.each([
  ['suit-war', {}, 'none', 5495, '79242af290d13df9'],
  [
    'suit-war',
    { shuffle: 'naive', sumEleven: true, pickup: 'loser-first' },
    'none',
    5539,
    'a1e137fb289ba84a',
  ],
  ['suit-war', { compare: 'card-wars', pickup: 'p1-first' }, 'none', 5657, 'f4a2e152512de2ae'],
  ['card-wars', {}, 'none', 1936, '563e8fab8b3b363d'],
  ['card-wars', { pickup: 'random', loseAt: 0 }, 'none', 2698, 'f69b55a6fcc3574b'],
  ['classic', {}, 'none', 6226, '0fbdefdc6aef26da'],
  ['classic', { pickup: 'reshuffle', shortWar: 'last-card', ranks: 4 }, 'none', 807, 'c785866a620d6a93'],
  ['classic', { shortWar: 'draw', faceDown: 1, ranks: 3 }, 'none', 693, 'b3cc031e5ce8d40b'],
  ['suit-war', {}, 'no-mod', 1799, 'b28352e69da8ee44'],
  ['suit-war', {}, 'pointer-not-stored', 622, 'f1a640592a4c390b'],
  ['suit-war', {}, 'bin-not-cleared', 1799, '246fe23f44d615c1'],
])('%s with %j and slip %s keeps its %i steps in order', (preset, changes, slip, count, digest) => {
  const kinds = stepKinds(setupOf(preset, changes, { seed: 7, game: 1 }), slip);
  expect(kinds).toHaveLength(count);
  expect(createHash('sha256').update(kinds.join(' ')).digest('hex').slice(0, 16)).toBe(digest);
});
