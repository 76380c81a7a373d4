import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cloneGame, finishOf, pictureOf, startGame } from '../../src/engine/game';
import { playRound } from '../../src/engine/round';
import { Trace } from '../../src/engine/steps';
import { playOut } from '../../src/replay/recording';
import { anySetup, deal, dealText, handsOf, setupOf } from '../support/games';
import { plainWar } from '../support/plainWar';

test.each([
  // Codeforces 546C
  ['suit-war', { pickup: 'loser-first' }, 'AC 3C | 4C 2C', { outcome: 'p2', rounds: 6 }],
  ['suit-war', { pickup: 'loser-first' }, '2C | AC 3C', { outcome: 'endless' }],
  // Advent of Code 2020, day 22
  ['suit-war', { pickup: 'winner-first' }, '9C 2C 6C 3C AC | 5C 8C 4C 7C TC', { outcome: 'p2', rounds: 29 }],
  // Delahaye and Mathieu
  ['suit-war', { pickup: 'winner-first' }, '2C 7C 3C | 4C AC 6C 5C', { loop: { period: 8 } }],
  // Worked out from the rules
  ['classic', {}, '5C 9D 2H | 5S KD', { outcome: 'draw', rounds: 1, battles: 1, wars: 1 }],
  ['classic', {}, '5C 9D 2H 3H 4H | 5S KD', { outcome: 'p1', rounds: 1 }],
  ['classic', { shortWar: 'draw' }, '5C 9D 2H 3H 4H | 5S KD', { outcome: 'draw' }],
  [
    'classic',
    { pickup: 'winner-first', shortWar: 'last-card' },
    '8C KD | 8D 2D 3H 4D 3S 5C',
    { outcome: 'p1', rounds: 2, battles: 3 },
  ],
  ['suit-war', { pickup: 'aside' }, 'KC 2C 9C | 3C 4C 5C 6C', { outcome: 'p1', rounds: 3, aside: [4, 2] }],
  ['classic', { pickup: 'aside', shortWar: 'draw' }, '2C 5C 9D | 3C 5S', { outcome: 'p2', aside: [0, 2] }],
  [
    'suit-war',
    { pickup: 'loser-first', atLimit: 'most-cards' },
    '2C | AC 3C',
    { outcome: 'p2', rounds: 1e6, battles: 1e6, held: [1, 2] },
  ],
  ['card-wars', { loseAt: 1 }, '7C KD | 4D 5S', { outcome: 'draw', rounds: 1 }],
])('%s %j: %s', (preset, changes, typed, ending) => {
  expect(playOut(setupOf(preset, changes, { deal: deal(typed) })).ending).toMatchObject(ending);
});

test("a war's cards go under in the order laid, the winner's first", () => {
  const game = startGame(
    setupOf('classic', { pickup: 'winner-first', faceDown: 1 }, { deal: deal('5C 2C 3C 9C | 5D 2D KD') }),
  );
  playRound(game);
  expect(dealText(handsOf(game))).toBe('9C | 5D 2D KD 5C 2C 3C');
});

test('ring and sweep play the same game as plain queues, and find the same loop as a search that forgets nothing', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anySetup, (script) => {
      const { recording, ending, lastHands } = playOut(script);
      expect({ ending, hands: lastHands() }).toEqual(plainWar(script));
      expect(recording.extendTo(Infinity).ending).toEqual(ending);
      seen.add(ending.outcome);
    }),
    { numRuns: 1500 },
  );
  expect([...seen].sort()).toEqual(['draw', 'endless', 'p1', 'p2', 'undecided']);
});

test('after every round each card is in exactly one place, and recording the steps changes nothing', () => {
  fc.assert(
    fc.property(anySetup, (script) => {
      const game = startGame(script);
      const everyCard = handsOf(game).flat().sort();
      const outOfPlay = [];
      while (!finishOf(game) && game.rounds < 60) {
        const unrecorded = cloneGame(game);
        const trace = new Trace(() => undefined);
        playRound(game, trace);
        playRound(unrecorded);
        const moved = (to) => trace.steps.flatMap(({ move }) => (move?.to === to ? move.cards : []));
        outOfPlay.push(...moved(game.cutShort ? 'table' : 'nowhere'));
        const inBins = pictureOf(game).hands.flatMap(({ bins, destroyed }) =>
          bins.filter((id, bin) => id >= 0 && !destroyed?.[bin]),
        );
        expect([...inBins, ...outOfPlay, ...game.aside.flat()].sort()).toEqual(everyCard);
        expect(unrecorded).toEqual(game);
      }
    }),
  );
});

test('a loop is proved when it closes exactly on the limit, and not a round sooner', () => {
  const script = setupOf('suit-war', { pickup: 'p1-first' });
  const { rounds, loop } = playOut(script).ending;
  expect(playOut({ ...script, maxRounds: rounds }).ending.loop).toEqual(loop);
  expect(playOut({ ...script, maxRounds: rounds - 1 }).ending).toMatchObject({
    outcome: 'undecided',
    rounds: rounds - 1,
  });
});
