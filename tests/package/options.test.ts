import { expect, test } from 'vitest';
import { census, check, InputError, play, simulate } from '../../src/index';

test.each([
  [() => play({ sed: 1 }), '"sed" is not an option'],
  [() => play({ 'face-down': 1 }), '"face-down" is not an option'],
  [() => play({ games: 2 }), '"games" is not an option'],
  [() => play({ faceDown: 9 }), /^faceDown must be/],
  [() => play({ seed: 1.5 }), /^seed must be/],
  [() => play({ seed: NaN }), /^seed must be/],
  [() => play({ seed: [1] }), 'seed cannot be a list'],
  [() => play({ ace: null }), 'ace cannot be null'],
  [() => play({ rules: 'card-wars', deal: 'AC|2C' }), 'because loseAt is 10'],
  [() => play({ deal: ['AC', '2C'] }), 'two lists of cards'],
  [() => play({ deal: [['AC', '1X'], ['2C']] }), '1X'],
  [() => play('classic'), 'must be an object'],
  [() => simulate({ firstGame: 2 ** 32 - 1, games: 2 }), 'Lower firstGame or games'],
  [() => simulate({ csv: 'games.csv' }), '"csv" is not an option'],
  [() => census({ ranks: 2 }), 'Change pickup'],
  [() => check(Buffer.from('AC 2C')), 'must be a string'],
  [() => check(''), 'no line such as'],
  [() => check('AC 2C', { rules: 'auto', ace: 'high' }), 'cannot go with ace'],
])('bad options %# are refused with %s', async (call, message) => {
  const refusal = (async () => call())();
  await expect(refusal).rejects.toThrow(InputError);
  await expect(refusal).rejects.toThrow(message);
});

test('an option that is undefined keeps its default, and text is read as in a link', () => {
  expect(play({ seed: '7', ace: undefined, sumEleven: 'false' })).toEqual(play({ seed: 7 }));
});

test("a result's deal can be played again", () => {
  const first = play({ rules: 'card-wars' });
  expect(play({ rules: 'card-wars', deal: first.deal })).toMatchObject({
    hands: first.hands,
    rounds: first.rounds,
  });
});
