// Games whose rules the check lacks. A right one is never accused, and a fact in a wrong one is still found.

import { expect, test } from 'vitest';
import { checkLog, UnjudgedLog } from '../../src/check/checkLog';
import { getNumber, getText } from '../../src/engine/cards';
import { Random } from '../../src/engine/random';
import { PRESETS } from '../../src/engine/rules';
import { attempt } from '../../src/input/schema';
import { plainDeal } from '../support/plainWar';

const strength = (card) => (getNumber(card) + 12) % 13;
const byRank = (a, b) => (strength(a) === strength(b) ? undefined : Number(strength(b) > strength(a)));

/** War in which the number of face-down cards changes from war to war. `give` hands over the pot. */
function logOf(seed, { judge = byRank, give = (hands, w, pot) => hands[w].push(...pot), rounds = 45 } = {}) {
  const hands = plainDeal(PRESETS.classic, Random.forGame(seed, 0));
  const lines = [];
  const counts = () => `Ines has ${hands[0].length} cards, Omar has ${hands[1].length} cards`;
  for (let n = 1, wars = 0; n <= rounds && hands.every(({ length }) => length > 10); n++) {
    const pot = [];
    let w;
    do {
      if (pot.length > 0) {
        lines.push('War!', counts());
        const down = 1 + (wars++ % 2);
        for (const hand of hands) pot.push(...hand.splice(0, down));
      }
      const [a, b] = hands.map((hand) => hand.shift());
      pot.push(a, b);
      lines.push(`Ines plays ${getText(a)}`, `Omar plays ${getText(b)}`);
      w = judge(a, b, n);
    } while (w === undefined);
    give(hands, w, pot, n);
    lines.push(`${['Ines', 'Omar'][w]} wins the round`, counts());
  }
  return lines.join('\n');
}

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((seed) => logOf(seed).split('War!').length > 3).slice(0, 2);
const checked = (text) => attempt(() => checkLog(text, 'auto'));

test('wars of a changing size get no verdict, but the likeliest rules, which then name the line', () => {
  expect(SEEDS).toHaveLength(2);
  for (const seed of SEEDS) {
    const refusal = checked(logOf(seed));
    expect(refusal).toBeInstanceOf(UnjudgedLog);
    expect(refusal.likeliest.rules.tie).toBe('war');
    const { line } = checkLog(logOf(seed), refusal.likeliest).departure;
    expect(refusal.message).toContain(`Line ${line} may be a bug or a house rule`);
    expect(refusal.reading.lines.map((shown) => shown.line)).toContain(line);
  }
});

const FACTS = {
  'wars that lose cards': [
    { give: (hands, w, pot) => hands[w].push(...pot.slice(-2)) },
    /never add up to 52/,
  ],
  'won cards on top': [
    { give: (hands, w, pot) => hands[w].unshift(...pot.toReversed()) },
    /only just played/,
  ],
  'a lower card that wins': [
    { judge: (a, b, n) => byRank(...(n > 27 && n % 2 ? [b, a] : [a, b])) },
    /announces that/,
  ],
  'a loser who gets the cards': [
    { give: (hands, w, pot, n) => hands[n > 27 && n % 2 ? 1 - w : w].push(...pot) },
    /The log says/,
  ],
};

test.each(Object.entries(FACTS))('%s are wrong under any rules', (_, [faults, found]) => {
  for (const seed of SEEDS) {
    const { verdict, departure, rulesSentence } = checked(logOf(seed, faults));
    expect([verdict, rulesSentence]).toEqual(['wrong', 'This is wrong under any rules of War.']);
    expect(departure).toMatchObject({ found: expect.stringMatching(found), causes: [], lookAt: [] });
  }
});

test('a card that the other player has just won is in two places', () => {
  const lines = logOf(SEEDS[0]).split('\n');
  const at = lines.findLastIndex(
    (line, at) =>
      line.startsWith('Omar wins') && !lines.slice(at - 6, at + 6).includes('War!') && at < lines.length - 8,
  );
  lines[at + 2] = lines[at - 2];
  expect(checked(lines.join('\n')).departure).toMatchObject({
    line: at + 3,
    found: expect.stringContaining('which Omar has'),
  });
});

test('a crash is reported after a game that cannot be followed, and after one that is over', () => {
  for (const ending of ['', 'Game over\n'])
    expect(checked(`${logOf(SEEDS[0])}\n${ending}munmap_chunk(): invalid pointer`).verdict).toBe('crashed');
});

test.each([10, 13])('a game that stops after %i rounds may be meant to', (rounds) => {
  const text = logOf(2, { rounds, judge: (a, b) => byRank(a, b) ?? 0 });
  const [one, other] = text
    .match(/(\d+) cards, Omar has (\d+) cards$/)
    .slice(1)
    .map(Number);
  const result = checked(`${text}\n${one > other ? 'Ines' : 'Omar'} wins the game`);
  expect(result.likeliest).toMatchObject({ maxRounds: rounds, rules: { atLimit: 'most-cards' } });
});

/** A game with no wars, in which equal numbers are thrown away. */
function withoutWars(hands, judge = byRank) {
  const lines = [];
  while (lines.length < 300 && hands.every(({ length }) => length > 0)) {
    const cards = hands.map((hand) => hand.shift());
    const w = judge(...cards);
    hands[w]?.push(...cards);
    lines.push(`Ines plays ${getText(cards[0])}`, `Omar plays ${getText(cards[1])}`);
    lines.push(['Ines wins the round', 'Omar wins the round'][w] ?? 'A tie');
    lines.push(`Ines has ${hands[0].length} cards, Omar has ${hands[1].length} cards`);
  }
  return lines.join('\n');
}

test('a game that throws its ties away is not accused of losing a war', () => {
  for (const seed of SEEDS) {
    const text = withoutWars(plainDeal(PRESETS.classic, Random.forGame(seed, 0)));
    const { likeliest } = checked(text);
    expect(likeliest.rules.tie).toBe('destroy');
    expect(checkLog(text, likeliest).verdict).toBe('pass');
  }
});

test('a deck from the seven up is known by its numbers, though no count is printed', () => {
  const cards = plainDeal(PRESETS.classic, Random.forGame(1, 0))
    .flat()
    .filter((card) => strength(card) > 4);
  const text = withoutWars([cards.slice(0, 16), cards.slice(16)], (a, b) => byRank(a, b) ?? Number(b > a));
  expect(checked(text.replace(/\nInes has.*/g, '')).message).toMatch(/short deck of 32/);
});

test('a game in which the suit decides first is not accused', () => {
  const text = logOf(1, { rounds: 8, judge: (a, b) => Number(b % 52 > a % 52) }).replace(
    /Ines has.*/g,
    'Ines has 51 cards, Omar has 50 cards',
  );
  expect(checked(text).verdict).not.toBe('wrong');
});

test('a result against the last score is wrong', () => {
  const scores = [0, 0];
  const [ones, twos] = plainDeal(PRESETS.classic, Random.forGame(3, 0));
  const rounds = ones.map((a, at) => {
    scores[byRank(a, twos[at])]++;
    return `P1 plays ${getText(a)}\nP2 plays ${getText(twos[at])}\nP1 has ${scores[0]} points, P2 has ${scores[1]} points`;
  });
  expect(scores[0]).not.toBe(scores[1]);
  expect(checked([...rounds, 'The game ends in a tie'].join('\n')).departure.line).toBe(79);
});

test('an early end that only tie upon unseen tie could explain gets no tick', () => {
  const [start] = logOf(SEEDS[0])
    .replace(/\nInes has.*/g, '')
    .split('War!');
  const text = `${start}War!\nInes wins the war\nInes wins the game`;
  expect(checked(text).message).toMatch(/tied again \d+ times, unseen/);
});

test('a pass that ends early gets no tick for wars that it never mentions', () => {
  const [ones, twos] = plainDeal(PRESETS.classic, Random.forGame(3, 0));
  const tie = ones.findIndex((a, at) => byRank(a, twos[at]) === undefined);
  const pairs = ones
    .map((a, at) => [a, twos[at]])
    .filter(([a, b], at) => at === tie || byRank(a, b) !== undefined);
  const played = pairs.slice(0, 23);
  const rounds = played.map(
    ([a, b]) =>
      `${getText(a)} vs ${getText(b)}, ${['P1 wins', 'P2 wins'][byRank(a, b)] ?? 'Both P1 and P2 win a point'}`,
  );
  expect(played.some(([a, b]) => byRank(a, b) === undefined)).toBe(true);
  for (const winner of [1, 2])
    expect(checked([...rounds, `P${winner} wins the game`].join('\n')).verdict).not.toBe('pass');
});
