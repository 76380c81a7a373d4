import { describe, expect, test } from 'vitest';
import { getText } from '../../src/engine/cards';
import { startGame } from '../../src/engine/game';
import { addCardToBottom, countCards, getTopCard, removeTopCard, resetHand } from '../../src/engine/ring';
import { playRound } from '../../src/engine/round';
import { deal, setupOf } from '../support/games';

describe('the ring', () => {
  test('its functions write one bin and return the next pointer, wrapping at the end', () => {
    const hand = [-1, -1, 43];
    expect(getTopCard(hand, 2)).toBe(43);
    expect(addCardToBottom(hand, 0, 8)).toBe(1);
    expect(removeTopCard(hand, 2)).toBe(0);
    expect(hand).toEqual([8, -1, -1]);
    expect(addCardToBottom(hand, 2, 0)).toBe(0);
    expect(countCards(hand)).toBe(2);
    resetHand(hand);
    expect(hand).toEqual([-1, -1, -1]);
  });

  test.each([
    [() => getTopCard([-1, -1], 0), 'the hand is empty'],
    [() => removeTopCard([-1, 5], 0), 'the pointer is wrong'],
    [() => getTopCard([1, 5], 2), 'the bins run from 0 to 1'],
    [() => addCardToBottom([1, 5], 0, 7), 'the hand is full'],
    [() => addCardToBottom([1, -1], 0, 7), 'the pointer is wrong'],
  ])('a failed guard says what it means (%#)', (call, meaning) => {
    expect(call).toThrow(meaning);
  });

  test('a game ends with top == bottom in a full hand and in an empty one', () => {
    const game = startGame(setupOf('suit-war', { pickup: 'winner-first' }, { deal: deal('KC QC | 2C 3C') }));
    playRound(game);
    playRound(game);
    expect(game.hands.map((hand) => hand.picture())).toEqual([
      { layout: 'ring', bins: [11, 2, 12, 1], top: 2, bottom: 2, count: 4 },
      { layout: 'ring', bins: [-1, -1, -1, -1], top: 2, bottom: 2, count: 0 },
    ]);
  });
});

test('the sweep flags, shifts and skips as the rules say', () => {
  const game = startGame(setupOf('card-wars', { loseAt: 0 }, { deal: deal('7C KD 3H | 4D 5S 9C') }));
  const show = (hand) => {
    const { bins, destroyed, cursor } = hand.picture();
    return bins
      .map((id, bin) => `${bin === cursor ? '>' : ''}${destroyed[bin] ? '~' : ''}${getText(id)}`)
      .join(' ');
  };
  const rounds = [1, 2, 3].map(() => {
    playRound(game);
    return game.hands.map(show);
  });
  expect(rounds).toEqual([
    ['~7C >KD 3H * * *', '~4D >5S 9C * * *'],
    ['~7C KD 5S >3H * *', '~4D >9C * * * *'],
    ['~7C >KD 5S * * *', '~4D >9C 3H * * *'],
  ]);
});
