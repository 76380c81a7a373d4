import { expect, test } from 'vitest';
import { getNumber, getPoints, getSuit, getText } from '../../src/engine/cards';
import { isBetter, judge } from '../../src/engine/judge';
import { PRESETS } from '../../src/engine/rules';
import { card, cards } from '../support/games';

test.each([
  [0, 0, 0, 'AC', 10],
  [8, 0, 8, '9C', 9],
  [14, 1, 1, '2S', 2],
  [32, 2, 6, '7D', 7],
  [48, 3, 9, 'TH', 10],
  [51, 3, 12, 'KH', 10],
])('card %i has suit %i, number %i, text %s and %i points', (id, ...parts) => {
  expect([getSuit(id), getNumber(id), getText(id), getPoints(id)]).toEqual(parts);
});

test('NO_CARD is shown as a star', () => {
  expect(getText(-1)).toBe('*');
});

test.each([
  ['suit-war', 'KC 2H', 'p1', 'higher'],
  ['suit-war', 'AH 2C', 'p2', 'higher'],
  ['suit-war', '8S 8D', 'p2', 'same-number'],
  ['classic', 'AC KH', 'p1', 'higher'],
  ['classic', '8S 8D', 'war', 'tie'],
  ['card-wars', '7C 4D', 'destroy', 'eleven'],
  ['card-wars', '9C 2C', 'destroy', 'eleven'],
  ['card-wars', 'QC QD', 'destroy', 'tie'],
  ['card-wars', 'AC TD', 'p1', 'higher'],
  ['card-wars', '4S 9S', 'p1', 'same-suit'],
  ['card-wars', 'AS KS', 'p2', 'same-suit'],
  ['card-wars', 'AS 2H', 'p2', 'ace-two'],
  ['card-wars', 'AS 2S', 'p1', 'ace-two'],
])('%s judges %s as %s, by %s', (preset, pair, verdict, reason) => {
  expect(judge(PRESETS[preset], cards(pair))).toEqual({ verdict, reason });
});

test('in Suit War the king of hearts is better than every other card', () => {
  const others = [...Array(51).keys()];
  expect(others.filter((other) => isBetter(PRESETS['suit-war'], card('KH'), other))).toEqual(others);
});
