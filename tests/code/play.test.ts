// MUTANTS=100000 plays every mutant.
import { describe, expect, test } from 'vitest';
import { FUNCTION_NAMES } from '../../src/code/sketch/handout';
import { failingCall } from '../../src/code/sketch/play/call';
import { playSketch } from '../../src/code/sketch/play/game';
import { playableOf } from '../../src/code/sketch/play/script';
import { EXAMPLE, STUBS } from '../../src/code/sketch/starters';
import { reportOn } from '../../src/code/sketch/testTabs';
import { integerOf } from '../../src/explain/notation';
import { presetRuleSet } from '../../src/input/ruleSet';
import { compile } from '../../src/processing/compile';
import { Replay } from '../../src/replay/replay';
import { diceFor } from '../support/dice';
import { mutantsOf } from '../support/sketches/mutants';
import { bodyOf, edited, SOLUTIONS, withBody } from '../support/sketches/solutions';

const PLAIN = SOLUTIONS.plain.text;
const SEEDS = { plain: 3, grid: 4, busy: 4, stubs: 9 };
const tabsOf = (text) => [{ file: 'War.pde', text }];

/** The seeds in these tests give short games. */
function play(text, seed = SEEDS.plain, picks = {}) {
  const script = playSketch(tabsOf(text), picks, seed);
  const replay = new Replay(playableOf(script, { ...presetRuleSet('suit-war'), seed, game: 0 }));
  const last = replay.frameAt(replay.last);
  const { source } = last.steps.at(-1);
  return { script, replay, last, source, code: text.split('\n')[source.line - 1]?.trim() };
}

const withOwn = (name) =>
  withBody(STUBS, name, PLAIN.slice(...bodyOf(PLAIN, name)).replace('FACES', 'NUMBERS'));

describe.each(Object.entries(SOLUTIONS))('the solution "%s"', (style, { text, seats, size, noCard }) => {
  test('plays to its end under its own names, with two cards laid and won in each round', () => {
    const { script, replay, last } = play(text, SEEDS[style]);
    expect([script.fault, script.borrowed, script.notation.noCard]).toEqual([undefined, [], noCard]);
    expect(Object.values(script.notation.names)).toEqual(seats.flat());
    expect(last.felt.piles).toEqual(last.ending.outcome === 'p1' ? [52, 0] : [0, 52]);
    expect(replay.frameAt({ round: 0, step: 0 }).felt.piles).toEqual([26, 26]);
    for (let round = 1; round <= 30; round++) {
      const { felt, picture } = replay.frameAt({ round, step: 0 });
      const winner = felt.battle.verdict === 'p1' ? 0 : 1;
      expect(felt.cards.map(({ place }) => place)).toEqual([winner, winner]);
      expect(picture.hands.map(({ bins }) => bins.length)).toEqual([size, size]);
      expect(picture.hands.map(({ bins }) => bins.filter((card) => card >= 0).length)).toEqual(felt.piles);
    }
  });

  const mutants = diceFor('play', style)
    .shuffle(mutantsOf(text))
    .slice(0, Number(process.env.MUTANTS ?? 6))
    .filter((mutant) => compile(tabsOf(mutant.text)).problems.length === 0);
  test('never has a mutant stopped in another of the thirteen, or while it is right', () => {
    const wrongly = mutants.flatMap(({ name, change, text }) => {
      const { script, source } = play(text, SEEDS[style]);
      if (!script.fault) return [];
      const blamed = source.stack.findLast((call) => FUNCTION_NAMES.includes(call));
      return source.stack.includes(name) && !reportOn(tabsOf(text)).result.ok
        ? []
        : `${change}; ${blamed}: ${script.fault}`;
    });
    expect(wrongly).toEqual([]);
  }, 3_600_000);
});

test('the stubs compile, and are thirteen stubs', () => {
  const { errors, parts } = reportOn(tabsOf(STUBS)).result;
  expect(errors).toEqual([]);
  expect(parts.map(({ status }) => status)).toEqual([...Array(13).fill('stub'), 'unchecked']);
});

test.each(FUNCTION_NAMES)('%s alone plays a whole game, and its lines run', (name) => {
  const { script, replay } = play(withOwn(name), SEEDS.stubs);
  expect([script.fault, script.borrowed.includes(name)]).toEqual([undefined, false]);
  expect(script.finish).toMatch(/^p[12]$/);
  const stacks = [-1, 0].flatMap((round) =>
    replay.stepsAfter(round).map(({ source }) => source.stack.at(-1)),
  );
  expect(stacks).toContain(name);
});

test('one function in a file of its own borrows the hands too', () => {
  const { script } = play('int getSuit(int card) { return card / 13; }', SEEDS.stubs);
  expect(script.borrowed.slice(12)).toEqual(['hand1', 'top1', 'bottom1', 'hand2', 'top2', 'bottom2']);
  expect(script.finish).toBeDefined();
});

test('the example stops on its return, with the pointer at 52', () => {
  const { last, code, source } = play(EXAMPLE);
  expect(code).toBe('return bottom + 1;');
  expect(last.crash).toMatch(/^addCardToBottom\(hand\d, 51, \d+\) returned 52\. It should return 0/);
  expect(last.picture.hands.map(({ bottom }) => bottom)).toContain(52);
  expect(source.locals).toContain('bottom = 51');
});

test.each([
  [
    'a stale card',
    ['  hand[top] = NO_CARD;\n', ''],
    'return (top + 1) % hand.length;',
    /left card \d+ in bin 0/,
  ],
  [
    'a dropped top',
    ['top2 = removeTopCard', 'removeTopCard'],
    'removeTopCard(hand2, top2);',
    /does not store the new top, and so leaves top2 at 0\. It should be 1/,
  ],
  [
    'a dropped bottom',
    ['bottom2 = addCardToBottom(hand2, bottom2, first)', 'addCardToBottom(hand2, bottom2, first)'],
    'bottom2 = addCardToBottom(hand2, bottom2, second);',
    /is given bin \d+, which holds card/,
  ],
  [
    'the wrong winner',
    ['isBetter(card1, card2)', 'isBetter(card2, card1)'],
    /^bottom\d = addCardToBottom\(hand\d, bottom\d, first\);/,
    /should hold no card \(-1\), since .+ beats/,
  ],
  ['a misread number', ['card % 13', 'card % 12'], 'return card % 12;', /^getNumber\(\d+\) returned/],
  [
    'a crash in the deal',
    ['bin < hand.length; bin++) hand', 'bin <= hand.length; bin++) hand'],
    /^for \(int bin/,
    /has no bin 52/,
  ],
  [
    'a lost card',
    ['deck[there] = held;', 'deck[there] = 7;'],
    '}',
    /shuffleDeck\(deck\) left a deck in which/,
  ],
  ['a hang', ['  rounds++;', '  while (rounds < 1) println(rounds);'], /^while/, /never ends/],
  [
    'endless recursion',
    ['return card / 13;', 'return getSuit(card);'],
    'return getSuit(card);',
    /again and again/,
  ],
  ['a compile error', ['return card % 13;', 'return crd % 13;'], 'return crd % 13;', /^getNumber cannot run/],
])('%s stops the game on its line', (_, edit, line, reason) => {
  const { last, code } = play(edited(PLAIN, edit));
  expect(code).toMatch(line);
  expect(last.crash).toMatch(reason);
});

test('a stale card stays in its bin, outside the pointers', () => {
  const [hand] = play(edited(PLAIN, ['  hand[top] = NO_CARD;\n', ''])).last.picture.hands;
  expect([hand.top, hand.count, hand.bins[0] >= 0]).toEqual([1, 25, true]);
});

test('what is printed is kept, and a flood of lines is cut short', () => {
  const noisy = '  for (int i = 0; i < 2000; i++) rounds += 0;\n  println("round " + ++rounds);';
  const { replay } = play(
    edited(PLAIN, ['  rounds++;', `  if (rounds == 1) {\n${noisy}\n} else println("round " + ++rounds);`]),
  );
  const { printedBefore } = replay.frameAt({ round: 1, step: 0 }).steps.at(-1);
  expect(printedBefore).toBe('round 1\n');
  expect(replay.stepsAfter(1).some(({ source }) => source.skipped > 1000)).toBe(true);
  expect(replay.frameAt({ round: 3, step: 0 }).steps.at(-1).printedBefore).toBe(
    'round 1\nround 2\nround 3\n',
  );
});

test('each seed has its own deal, unless the sketch seeds itself', () => {
  const dealOf = (text, seed) => play(text, seed).replay.frameAt({ round: 0, step: 0 }).picture.hands[0].bins;
  const brief = edited(PLAIN, ['  rounds++;', '  top1 = 99;']);
  const seeded = edited(brief, ['size(400, 200);', 'randomSeed(5);']);
  expect(dealOf(brief, 3)).not.toEqual(dealOf(brief, 4));
  expect(dealOf(seeded, 3)).toEqual(dealOf(seeded, 4));
});

test('a bin shows the integer that the sketch holds, whatever its suits', () => {
  const text = edited(
    PLAIN,
    ['"C", "S", "D", "H"', '"H", "D", "S", "C"'],
    ['getSuit(a) > getSuit(b)', 'getSuit(a) < getSuit(b)'],
    ['  shuffleDeck(deck);\n', ''],
  );
  const { replay, script } = play(text);
  const { bins } = replay.frameAt({ round: 0, step: 0 }).picture.hands[0];
  expect([bins[0], integerOf(bins[0], script.notation), script.fault]).toEqual([39, 0, undefined]);
});

test('pointers that cannot be found can be picked', () => {
  const text = PLAIN.replace(/int (top\d, bottom\d);/g, 'short $1;').replace(
    /(top\d|bottom\d) = (\w+\(.*\));/g,
    '$1 = (short) $2;',
  );
  const picks = Object.fromEntries(['top1', 'bottom1', 'top2', 'bottom2'].map((name) => [name, name]));
  const [before, after] = [{}, picks].map((some) => reportOn(tabsOf(text), some));
  expect(before.result.parts[12].status).toBe('unchecked');
  expect(before.choices.map(({ chosen }) => chosen)).toEqual([
    'hand1',
    undefined,
    undefined,
    'hand2',
    undefined,
    undefined,
  ]);
  expect(after.result.marks).toBe(25);
  expect(play(text, 3, picks).script.borrowed).toEqual([]);
});

test('the failing call is the one that the finding tells', () => {
  const lines = failingCall(tabsOf(EXAMPLE), {}, 'addCardToBottom');
  expect(lines.map(({ source }) => source.said)).toEqual([
    'It calls addCardToBottom(hand, 51, 7).',
    'The test is false.',
    'hand[51] is now 7.',
    'addCardToBottom returns 52.',
    reportOn(tabsOf(EXAMPLE)).result.parts[5].findings[0].message,
  ]);
  expect(lines.map(({ arrays }) => arrays?.[0].bins[51])).toEqual([-1, undefined, 7, undefined, 7]);
  expect(lines.at(-1).arrays[0].bottom).toBe(52);
});

test('a call that never ends can be stepped through too', () => {
  const lines = failingCall(
    tabsOf(edited(PLAIN, ['return card / 13;', 'while (card < 99) card += 0; return 0;'])),
    {},
    'getSuit',
  );
  expect(lines.at(-1).source.said).toMatch(/never ends/);
});
