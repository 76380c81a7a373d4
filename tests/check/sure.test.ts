// The check is sure or silent: a right game is never accused, and a fault that shows never gets a tick.

import { describe, expect, test } from 'vitest';
import { checkLog, UnjudgedLog } from '../../src/check/checkLog';
import { getText } from '../../src/engine/cards';
import { isBetter } from '../../src/engine/judge';
import { Random } from '../../src/engine/random';
import { PRESETS } from '../../src/engine/rules';
import { InputError } from '../../src/input/error';
import { presetRuleSet } from '../../src/input/ruleSet';
import { attempt } from '../../src/input/schema';
import { exampleLog } from '../../src/ui/check/exampleLog';
import { plainDeal } from '../support/plainWar';

const SUIT_WAR = presetRuleSet('suit-war');
const SEEDS = [1, 2, 3];

/** Up to 60 rounds of Suit War, as what a program has at hand when it prints. */
function roundsOf(seed) {
  const hands = plainDeal(PRESETS['suit-war'], Random.forGame(seed, 0));
  const rounds = [];
  for (let n = 1; n <= 60 && hands.every((hand) => hand.length > 0); n++) {
    const cards = hands.map((hand) => hand.shift());
    const w = isBetter(PRESETS['suit-war'], ...cards) ? 1 : 2;
    hands[w - 1].push(...(n % 3 ? cards : cards.toReversed()));
    const [a, b] = cards.map(getText);
    rounds.push({
      n,
      a,
      b,
      w,
      counts: hands.map(({ length }) => length),
      hands: hands.map((hand) => hand.map(getText)),
    });
  }
  return rounds;
}

const logOf = (seed, wording) => roundsOf(seed).map(wording).join('\n');
const plain = ({ n, a, b, w }) => `Round ${n}: ${a} vs ${b}, player ${w} wins`;
const named =
  (names) =>
  ({ a, b, w }) =>
    `${names[0]} plays ${a}\n${names[1]} plays ${b}\n${names[w - 1]} wins the round`;

const WORDINGS = {
  plain,
  'an ace before a name': ({ a, b, w }) =>
    `Player 1 has drawn: ${a} Player 2 has drawn: ${b}\nPlayer ${w} wins`,
  'the winner last': ({ a, b, w }) => `P1 shows ${a} and P2 shows ${b}, so the winner is P${w}`,
  'the loser as an object': ({ a, b, w }) => `P1: ${a}, P2: ${b}\nP${w} collects P${3 - w}'s card and wins`,
  'the winner as a number': ({ n, a, b, w }) => `turn: ${n}, p1: ${a}, p2: ${b}, winner: ${w}`,
  'a word on a bin': (round) => `${plain(round)}\nThe old top bin is empty now`,
  'a time': (round) => `${plain(round)} (took 0.${round.n} ms)`,
  'Will and May': named(['Will', 'May']),
  'Joker and King': named(['Joker', 'King']),
  'a ten written 0': (round) => plain(round).replace(/T(?=[CSDH])/g, '0'),
  'a win and a loss': ({ a, b, w }) =>
    `P${w} wins with the ${w === 1 ? a : b}\nP${3 - w} lost with the ${w === 1 ? b : a}`,
  'rounds numbered from 2': (round) => plain({ ...round, n: round.n + 1 }),
  'a constant after the word round': (round) => `${plain(round)}\nbonus round: 0`,
  'hands with no deal': ({ hands }) => `hand1: ${hands[0].join(' ')}\nhand2: ${hands[1].join(' ')}`,
};

const WRAPPERS = {
  bare: (text) => text,
  'double spacing': (text) => text.replaceAll('\n', '\r\n\r\n'),
  markup: (text) =>
    `<html><body><div>${text.replaceAll("'", '&#39;').replaceAll('\n', '<br>')}</div></body></html>`,
  'an introduction': (text) =>
    `Version 2.1.7\nCards are written like 9D, which is the nine of diamonds.\n\n${text}`,
  'a console of 80 columns': (text) => text.replace(/^.{80}(?=.)/gm, '$&\n').replace(/^.{80}(?=.)/gm, '$&\n'),
  'a cut': (text) => text.split('\n').slice(0, 45).join('\n'),
};

describe.each(Object.entries(WORDINGS))('a right game with %s', (_, wording) => {
  test.each(Object.entries(WRAPPERS))('passes in %s', (_, wrap) => {
    for (const seed of SEEDS) {
      const { headline, verdict } = checkLog(wrap(logOf(seed, wording)), seed === 1 ? 'auto' : SUIT_WAR);
      expect(verdict, `seed ${seed}: ${headline}`).toBe('pass');
    }
  });
});

test('a heading row names nobody, and counts alone accuse nobody', () => {
  const table = `round;p1;p2\n${logOf(1, ({ n, a, b }) => `${n};${a};${b}`)}`;
  expect(checkLog(table, 'auto').verdict).toBe('pass');
  const counts = logOf(1, ({ counts }) => `P1 has ${counts[0]} cards, P2 has ${counts[1]} cards`);
  expect(checkLog(counts, SUIT_WAR)).toMatchObject({ departure: undefined, rounds: 60 });
});

const withCounts = (count) => (round) =>
  `${plain(round)}\nPlayer 1 has ${count(round, 0)} cards, Player 2 has ${count(round, 1)} cards`;

test.each([
  ['counts that are one short', withCounts(({ counts }, player) => counts[player] - player), []],
  ['counts that never move', withCounts(() => 26), []],
  [
    'the loser named',
    (round) => `${plain({ ...round, w: 3 - round.w })} with the higher number`,
    ['wrong-announcement'],
  ],
  ['Will named every time', (round) => named(['Will', 'Ines'])({ ...round, w: 1 }), ['wrong-announcement']],
])('%s is wrong, with no cause but its own', (_, wording, own) => {
  for (const seed of SEEDS) {
    const { verdict, departure } = checkLog(logOf(seed, wording), SUIT_WAR);
    expect([verdict, departure.causes.filter(({ slip }) => !own.includes(slip))]).toEqual(['wrong', []]);
    if (departure.causes.length === 0) expect(departure.lookAt).toEqual([]);
  }
});

test("a winner's number is held to the cards", () => {
  const wording = WORDINGS['the winner as a number'];
  const text = logOf(1, (round) => wording({ ...round, w: round.n === 12 ? 3 - round.w : round.w }));
  expect(checkLog(text, SUIT_WAR).departure.line).toBe(12);
});

test('hands that do not match the play are the reason for a refusal, which shows what was read', () => {
  const sorted = (round) =>
    `${plain(round)}\nhand1: ${round.hands[0].toSorted().join(' ')}\nhand2: ${round.hands[1].toSorted().join(' ')}`;
  const refusal = attempt(() => checkLog(logOf(1, sorted), SUIT_WAR));
  expect(refusal).toBeInstanceOf(UnjudgedLog);
  expect(refusal.message).toMatch(/^Line 2 and those like it/);
  expect(refusal.reading.lines[1].read).toMatch(/^the hand of Player 1, of 2[57] cards$/);
});

test('cards that are listed in words of their own are no reason to accuse', () => {
  const listing = (round) =>
    plain(round) +
    (round.n === 9
      ? `\nnow showing ${round.a}\nnow showing ${round.b}\nnow showing ${round.a}\nnow showing ${round.b}`
      : '');
  const result = attempt(() => checkLog(logOf(2, listing), SUIT_WAR));
  expect(result.message ?? result.verdict).toMatch(/^pass$|no earlier round used/);
});

test('totals of wins at the end announce no round', () => {
  const text = `${logOf(2, named(['Ines', 'Omar']))}\nInes with 31 wins\nOmar with 29 wins`;
  expect(checkLog(text, SUIT_WAR).verdict).toBe('pass');
});

test('a crash outlives a refusal', () => {
  const late = roundsOf(2)
    .slice(20)
    .map(({ a, b, w }) => `${a} vs ${b}, player ${w} wins`)
    .join('\n');
  expect(() => checkLog(late, SUIT_WAR)).toThrow(/middle of a game/);
  const { verdict, departure } = checkLog(`${late}\nSegmentation fault`, SUIT_WAR);
  expect([verdict, departure.line, departure.causes]).toEqual(['crashed', 41, []]);
});

test.each([
  ['#include <string>\n// 7C beats 4D\nclass Card {\n  // Pre: KH\n  char suit;\n};', /source code/],
  ['war.cpp:12:5: error: AC was not declared\n   12 |   deal(AC, 2S);', /compiler's errors/],
])('%j gets no verdict', (text, message) => {
  expect(() => checkLog(text, 'auto')).toThrow(InputError);
  expect(() => checkLog(text, 'auto')).toThrow(message);
});

test('the reading shows the start, the departure and what was not read', () => {
  const text = logOf(1, (round) => `${plain({ ...round, w: round.n === 30 ? 3 - round.w : round.w })}\nZzz`);
  const { reading, departure } = checkLog(text, SUIT_WAR);
  expect(departure.line).toBe(59);
  expect(reading.lines.map(({ line }) => line)).toEqual([
    1, 3, 5, 7, 9, 11, 13, 15, 53, 55, 57, 59, 61, 63, 65,
  ]);
  expect(reading.lines[0].read).toMatch(/^Player 1 plays \S+; Player 2 plays \S+; Player \d wins the round$/);
  expect(reading.unread).toEqual([{ line: 2, text: 'Zzz', count: 60 }]);
  expect(checkLog(text, SUIT_WAR, undefined, true).reading.lines).toHaveLength(120);
});

test('the game to watch has the names, and the dealt cards that the log plays after its departure', () => {
  const wording = (round) => named(['Ines', 'Omar'])({ ...round, w: round.n === 3 ? 3 - round.w : round.w });
  const { ownGame, names } = checkLog(logOf(1, wording), SUIT_WAR);
  expect(names).toEqual(['Ines', 'Omar']);
  expect(ownGame).toMatchObject({
    rounds: 2,
    unknown: [],
    deal: plainDeal(PRESETS['suit-war'], Random.forGame(1, 0)),
  });
});

test("the page's examples are what they say", () => {
  expect(checkLog(exampleLog('right'), SUIT_WAR)).toMatchObject({ verdict: 'pass', warnings: [] });
  expect(checkLog(exampleLog('wrong'), SUIT_WAR).departure).toMatchObject({
    causes: [{ slip: 'compares-ids' }],
    lookAt: ['isBetter'],
  });
});

test("one player's war cards and then the other's keep the later pairs in step", () => {
  const laid = (name, cards) => cards.split(' ').map((card) => `${name} played ${card}`);
  const lines = [
    ...[...laid('Ines', '4H'), ...laid('Omar', '4S'), 'War!'],
    ...[...laid('Ines', '3D 8H TD'), ...laid('Omar', '4D 7C KH'), 'Omar won the war'],
    ...[...laid('Ines', 'QH'), ...laid('Omar', 'JC'), 'Ines won the round'],
  ];
  expect(checkLog(lines.join('\n'), 'auto')).toMatchObject({ verdict: 'pass', rounds: 2 });
});

test('a list that follows a number on its line, and has grown short, is read', () => {
  const wording = (round) =>
    `${plain(round)}\nTook ${round.n % 5 ? '2 cards: Four, Six' : '3 cards: Four, Six, Nine'}`;
  expect(checkLog(logOf(1, wording), SUIT_WAR).verdict).toBe('pass');
});
