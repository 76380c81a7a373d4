import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getText } from '../../src/engine/cards';
import { CHOICES } from '../../src/engine/rules';
import { listing } from '../../src/explain/pseudocode/listings';
import { noteOn } from '../../src/explain/pseudocode/notes';
import { codePage } from '../../src/explain/pseudocode/page';
import { describeRules } from '../../src/explain/ruleText';
import { Recording } from '../../src/replay/recording';
import { anySetup, deal, setupOf } from '../support/games';

const wordingOf = (setup) => ({ ...setup, names: ['North', 'South'] });

function lit(setup, steps, ending) {
  const { lines, current } = codePage(steps, { ...setup, typedDeal: false }, wordingOf(setup), ending);
  return [lines[current].text.trim(), lines[current].value];
}

function lastLine(setup) {
  const recording = new Recording(setup).extendTo(Infinity);
  const steps = recording.known > 0 ? recording.stepsAfter(recording.known - 1) : recording.dealSteps();
  return { ending: recording.ending, line: lit(setup, steps, recording.ending) };
}

test.each([
  ['card-wars', '4S | 9S', 'return number1 < number2', '4 < 9 is true', 'so 4♠ wins'],
  ['card-wars', 'AS | 9S', 'return number1 < number2', 'A < 9 is false', 'so 9♠ wins'],
  ['card-wars', 'AS | 2H', 'the ace wins in one suit, else the two', 'AS > 2H is false', 'so 2♥ wins'],
  ['suit-war', '8S | 8H', 'return getSuit(card1) > getSuit(card2)', '1 > 3 is false', 'so 8♥ wins'],
  ['suit-war', 'AC | AS', 'return getSuit(card1) > getSuit(card2)', '0 > 1 is false', 'so A♠ wins'],
])('in %s, %s is decided on a lit line', (preset, cards, text, value, words) => {
  const setup = setupOf(preset, { loseAt: 0 }, { deal: deal(cards) });
  const steps = new Recording(setup).stepsAfter(0);
  const judged = steps.findIndex(({ kind }) => kind === 'judge');
  expect(lit(setup, steps.slice(0, judged))).toEqual([text, value]);
  expect(noteOn(steps[judged - 1], wordingOf(setup))[1]).toContain(words);
});

test('under any rules, the line lit before a win returns that win', () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const recording = new Recording(setup).extendTo(8);
      for (let round = 0; round < recording.known; round++) {
        const steps = recording.stepsAfter(round);
        steps.forEach((step, index) => {
          if (step.kind !== 'judge' || !step.judgement.verdict.startsWith('p')) return;
          const [text, value] = lit(setup, steps.slice(0, index));
          expect(text).toMatch(/^return|^the ace wins/);
          expect(value).toContain(`is ${step.judgement.verdict === 'p1'}`);
        });
      }
    }),
  );
});

test.each([
  ['a lost hand', 'suit-war', {}, 'KC | 2C', 9, /^while/, '2 > 0 and 0 > 0 is false'],
  ['a hand lost at the deal', 'card-wars', {}, 'KC | 2C', 9, /^while/, '1 > 10 and 1 > 10 is false'],
  ['one pass', 'classic', { pickup: 'aside' }, 'KC | 2C', 9, /more cards aside wins/, '2 to 0'],
  ['a count at the limit', 'classic', { atLimit: 'most-cards' }, 'KC 3C | 2C 4C', 1, /holds more/, '3 to 1'],
  ['no result at the limit', 'classic', {}, 'KC 3C | 2C 4C', 1, /^doRound/, 'rounds = 1'],
  ['a short war', 'classic', {}, 'KC 3C | KS 4C', 9, /^doRound/, 'rounds = 1'],
])('the last line after %s', (_, preset, changes, cards, maxRounds, text, value) => {
  const { line } = lastLine(setupOf(preset, changes, { deal: deal(cards), maxRounds }));
  expect(line).toEqual([expect.stringMatching(text), value]);
});

test('any game ends on a line of main, and only a finished one on the failed test', () => {
  fc.assert(
    fc.property(anySetup, (setup) => {
      const { ending, line } = lastLine(setup);
      const finished = !['endless', 'undecided'].includes(ending.outcome);
      expect(line[0]).toMatch(
        finished ? (ending.wars > 0 ? /^(while|whoever|doRound)/ : /^(while|whoever)/) : /^doRound/,
      );
    }),
  );
});

test.each(CHOICES.pickup)('Card Wars with the pickup %s claims only the readings that hold', (pickup) => {
  for (const tie of CHOICES.tie) {
    const text = describeRules(setupOf('card-wars', { pickup, tie }), false).join(' ');
    expect(text.includes("winner's card goes")).toBe(pickup === 'winner-first');
    expect(text.includes('later bins shift')).toBe(tie === 'destroy');
    expect(text.includes('at once is a draw')).toBe(pickup !== 'aside');
    expect(text).not.toMatch(/silent: \./);
  }
});

test("the pseudocode is the handouts'", () => {
  const textOf = (routine, preset) =>
    listing(routine, { rules: setupOf(preset).rules, typedDeal: false }).map(({ text }) => text);
  expect(textOf('countCards', 'suit-war')).toContain('for each bin i');
  const [numbers, suits] = textOf('getText', 'suit-war').map((text) => text.split('"')[1]);
  for (let card = 0; card < 52; card++)
    expect(numbers[card % 13] + suits[Math.trunc(card / 13)]).toBe(getText(card));
  expect(textOf('doRound', 'card-wars').join()).toMatch(/card1 != card2.*card1 < card2/);

  const setup = setupOf('suit-war');
  const steps = new Recording(setup).extendTo(2).stepsAfter(0);
  const { stack, lines, current } = codePage(
    steps,
    { ...setup, typedDeal: false },
    { ...setup, names: ['A', 'B'] },
  );
  expect([stack, lines[current]]).toEqual([
    ['main', 'doRound'],
    { text: 'rounds ← rounds + 1', value: 'rounds = 1' },
  ]);
});
