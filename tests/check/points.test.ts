// Games of one pass, played for points. Programs score as they like, but a score that strays gets no tick.

import { expect, test } from 'vitest';
import { checkLog } from '../../src/check/checkLog';
import { getNumber, getText } from '../../src/engine/cards';
import { Random } from '../../src/engine/random';
import { PRESETS } from '../../src/engine/rules';
import { attempt } from '../../src/input/schema';
import { plainDeal } from '../support/plainWar';

const NAMES = ['Ines', 'Omar'];
const strength = (card) => (getNumber(card) + 12) % 13;
const byRank = (a, b) => (strength(a) === strength(b) ? undefined : Number(strength(b) > strength(a)));
const aPoint = (scores, w) => w !== undefined && scores[w]++;

function pairsOf(seed) {
  const [ones, twos] = plainDeal(PRESETS.classic, Random.forGame(seed, 0));
  return ones.map((a, at) => [a, twos[at]]);
}

const tiesIn = (seed) => pairsOf(seed).filter(([a, b]) => byRank(a, b) === undefined).length;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].filter((seed) => [2, 3].includes(tiesIn(seed)));

/** `shows` says when the scores are printed: after each round, with its cards, or only at the end. */
function logOf(seed, { score = aPoint, judge = byRank, shows = 'after', pairs = pairsOf(seed) } = {}) {
  const scores = [0, 0];
  const both = () => `Ines ${scores[0]}, Omar ${scores[1]}`;
  const lines = pairs.flatMap(([a, b], round) => {
    const w = judge(a, b);
    const early = shows === 'with the cards' ? [`Score: ${both()}`] : [];
    score(scores, w, [a, b], round);
    const result = w === undefined ? 'A tie' : `${NAMES[w]} wins the round`;
    const late = shows === 'after' ? [`Score: ${both()}`] : [];
    return [`Ines plays ${getText(a)}`, `Omar plays ${getText(b)}`, ...early, result, ...late];
  });
  return [...lines, ...(shows === 'at the end' ? [`Final score: ${both()}`] : [])].join('\n');
}

const checked = (text) => attempt(() => checkLog(text, 'auto'));
const MOMENTS = ['after', 'with the cards', 'at the end'];

test('there are deals with two or three ties to try', () => expect(SEEDS.length).toBeGreaterThan(2));

test.each([
  ['a point for a round', aPoint],
  ['a point for a card', (scores, w) => w !== undefined && (scores[w] += 2)],
  ['a point each for a tie', (scores, w) => [0, 1].forEach((one) => (scores[one] += (w ?? one) === one))],
  [
    "the cards' values",
    (scores, w, [a, b]) => w !== undefined && (scores[w] += strength(a) + strength(b) + 4),
  ],
])('a game that scores %s passes', (_, score) => {
  for (const seed of SEEDS)
    for (const shows of MOMENTS) expect(checked(logOf(seed, { score, shows })).verdict, shows).toBe('pass');
});

test.each([
  ['all go to Ines', (scores, w) => w !== undefined && scores[0]++, MOMENTS],
  ['never go to Omar', (scores, w) => w === 0 && scores[0]++, MOMENTS],
  ['go to the loser', (scores, w) => w !== undefined && scores[1 - w]++, MOMENTS],
  ['are set to 1', (scores, w) => w !== undefined && (scores[w] = 1), MOMENTS.slice(0, 2)],
  ['go to Omar in a tie', (scores, w = 1) => scores[w]++, MOMENTS.slice(0, 2)],
])('a game whose points %s gets no tick', (_, score, moments) => {
  for (const seed of SEEDS)
    for (const shows of moments) {
      const { verdict, message } = checked(logOf(seed, { score, shows }));
      expect(verdict ?? message, shows).toMatch(/^wrong$|seems to show scores/);
    }
});

test('one unpaid winner among many is wrong, whatever a round is worth', () => {
  const pairs = pairsOf(SEEDS[0]);
  const unpaid = pairs.findLastIndex((_, at) =>
    pairs.slice(at - 1, at + 1).every((pair) => byRank(...pair) >= 0),
  );
  const score = (scores, w, _, round) =>
    w !== undefined && round !== unpaid && (scores[w] += 1 + (round % 2));
  expect(checked(logOf(SEEDS[0], { score })).departure).toMatchObject({
    line: unpaid * 4 + 4,
    found: expect.stringContaining('has gained nothing'),
  });
});

test('a final score ends a game, and the result must agree with it', () => {
  const [one, other] = SEEDS.map((seed) => logOf(seed, { shows: 'at the end' }));
  expect(checked(`${one}\n${other}`)).toMatchObject({ verdict: 'pass', games: 2 });
  const [first, second] = /(\d+), Omar (\d+)$/.exec(one).slice(1).map(Number);
  const text = `${one}\n${first > second ? 'Omar' : 'Ines'} wins the game`;
  expect(checked(text).departure.line).toBe(80);
});

test('no order of the suits is made up to excuse ties that all go to one player', () => {
  const messages = SEEDS.map((seed) => checked(logOf(seed, { judge: (a, b) => byRank(a, b) ?? 1 })).message);
  expect(messages).toContainEqual(expect.stringMatching(/^One player wins all \d ties/));
});

test('a deck that was made without its aces gets no tick', () => {
  const cards = pairsOf(1)
    .flat()
    .filter((card) => getNumber(card) > 0);
  const pairs = cards.slice(24).map((card, at) => [card, cards[at]]);
  expect(checked(logOf(1, { pairs })).message).toMatch(/only 12 different numbers/);
});

test('aces are not said to be low where nothing shows who wins', () => {
  const text = pairsOf(1).map(([a, b]) => `${getText(a)} vs ${getText(b)}`);
  expect(checked([...text, 'The game is a draw'].join('\n')).rulesSentence).not.toContain('aces');
});
