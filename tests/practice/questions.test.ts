import { describe, expect, test } from 'vitest';
import { getNumber, getSuit, NO_CARD } from '../../src/engine/cards';
import { judge } from '../../src/engine/judge';
import { addCardToBottom, countCards, removeTopCard } from '../../src/engine/ring';
import { codePage } from '../../src/explain/pseudocode/page';
import { presetRuleSet } from '../../src/input/ruleSet';
import { TOPICS } from '../../src/input/schema';
import { planFor } from '../../src/practice/progress';
import { mark, readAnswer } from '../../src/practice/question';
import { questionsFor } from '../../src/practice/set';
import { cardLabel } from '../../src/words/cards';

const VARIANTS = [
  presetRuleSet('suit-war'),
  presetRuleSet('card-wars'),
  presetRuleSet('classic', { pickup: 'reshuffle', sumEleven: true }),
  presetRuleSet('suit-war', { compare: 'card-wars', pickup: 'aside', ranks: 1, suits: 2 }),
];
const SETS = VARIANTS.map((variant, seed) => questionsFor(planFor('mixed', 100, seed), variant));
const ASKS = SETS.flat().flatMap(({ topic, asks }) => asks.map((ask) => ({ ...ask, topic })));

const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
const answersTo = (ask) => (ask.kind === 'choice' ? range(0, ask.choices.length) : range(-53, 60));
const numbersIn = (text) => text.match(/\d+/g).map(Number);
const asking = (words) => ASKS.filter(({ prompt }) => words.test(prompt));
const lastStep = ({ demonstration }) => demonstration.steps.at(-1);
const drawn = (ask, index = 0) => ask.scene.hands[index].picture;

/** Each wrong answer's reason must make at least one of the claims, and each claim that it makes must hold. */
function expectTrueReasons(asks, claimsOf) {
  expect(asks.length).toBeGreaterThan(5);
  const untrue = asks.flatMap((ask) =>
    answersTo(ask).flatMap((given) => {
      if (given === ask.answer) return [];
      const { reason } = mark(ask, given);
      const made = Object.entries(claimsOf(ask, given)).filter(([words]) => reason.includes(words));
      return made.length > 0 && made.every(([, holds]) => holds) ? [] : `${ask.prompt} ${given}: ${reason}`;
    }),
  );
  expect(untrue).toEqual([]);
}

describe('every ask', () => {
  test('has exactly one right answer', () => {
    for (const ask of ASKS) expect(answersTo(ask).filter((given) => mark(ask, given).right)).toHaveLength(1);
  });

  test('has steps to show, each with its line of pseudocode', () => {
    for (const { steps, from, program, wording } of ASKS.map((ask) => ask.demonstration)) {
      expect(range(0, steps.length)).toContain(from);
      for (const index of range(from, steps.length))
        expect(codePage(steps.slice(0, index + 1), program, wording).current).toBeGreaterThanOrEqual(0);
    }
  });

  test('for a bin draws one array, with no marker', () => {
    for (const { scene } of ASKS.filter(({ kind }) => kind === 'bin'))
      expect([scene.hands.length, scene.pointers]).toEqual([1, 'numbers']);
  });
});

describe('answers and reasons', () => {
  test('on the bin that changes', () => {
    const asks = asking(/Which bin does/);
    for (const ask of asks) {
      const { bins, top, bottom } = drawn(ask);
      const after = bins.slice();
      if (ask.prompt.includes('remove')) removeTopCard(after, top);
      else addCardToBottom(after, bottom, ask.scene.cards[0]);
      expect(range(0, bins.length).filter((bin) => bins[bin] !== after[bin])).toEqual([ask.answer]);
    }
    expectTrueReasons(asks, (ask, given) => {
      const { bins, top, bottom, count } = drawn(ask);
      const next = (given + 1) % bins.length;
      return {
        'There is no bin': !(given in bins),
        'is at top, where cards leave': given === top,
        'is at bottom': given === bottom,
        'is empty': bins[given] === NO_CARD,
        'top goes afterwards': given === (top + 1) % bins.length,
        'bottom goes afterwards': given === (bottom + 1) % bins.length,
        "holds the hand's last card": given === (top + count - 1) % bins.length,
        'just before top': next === top,
        [`holds ${cardLabel(bins[given] ?? NO_CARD)},`]: bins[given] >= 0,
      };
    });
  });

  test('on the pointer that is returned', () => {
    const asks = asking(/What new/);
    const pointerOf = (ask) => (ask.prompt.includes('new top') ? 'top' : 'bottom');
    for (const ask of asks)
      expect(lastStep(ask).after.hands[ask.scene.hands[0].player][pointerOf(ask)]).toBe(ask.answer);
    expectTrueReasons(asks, (ask, given) => {
      const { bins, top, bottom } = drawn(ask);
      const old = drawn(ask)[pointerOf(ask)];
      const { steps } = ask.demonstration;
      const call = steps[steps.at(-2).caller];
      return {
        [`past the last bin: (${old} + 1) % ${bins.length} = 0`]: given === bins.length && ask.answer === 0,
        'is the old': given === old,
        'is NO_CARD': given === NO_CARD,
        'one bin back': (given + 1) % bins.length === old,
        'is top,': given === top,
        'is bottom,': given === bottom,
        'skips a bin': given === ask.answer + 1,
        'only from the last bin': given === 0 && old < bins.length - 1,
        'is the card': given === (call.values[1] ?? call.after.hands[call.player].bins[old]),
        'There is no bin': !(given in bins),
        'bins on from': (old + numbersIn(mark(ask, given).reason)[1]) % bins.length === given,
      };
    });
  });

  test('on battles, under the rules of the link', () => {
    SETS.forEach((set, index) => {
      for (const [ask] of set.filter(({ topic }) => topic === 'compare').map(({ asks }) => asks)) {
        const [one, two] = ask.scene.cards.map(cardLabel);
        const { verdict } = judge(VARIANTS[index].rules, ask.scene.cards);
        expect(ask.choices[ask.answer]).toContain(
          { p1: one, p2: two, war: 'war', destroy: 'destroyed' }[verdict],
        );
      }
    });
    expectTrueReasons(asking(/meets/), ({ scene: { cards }, demonstration }, given) => {
      const { ace } = demonstration.program.rules;
      const [mine, other] = given === 1 ? [cards[1], cards[0]] : cards;
      const height = (card) => getNumber(card) || (ace === 'high' ? 13 : 0);
      const points = (card) => Math.min(getNumber(card) || 9, 9) + 1;
      const [equal, suited] = [height(mine) === height(other), getSuit(mine) === getSuit(other)];
      return {
        'makes 11': points(mine) + points(other) === 11,
        'not 11': points(mine) + points(other) !== 11,
        'numbers are equal': equal,
        'numbers differ': !equal,
        'these differ': !equal,
        'weaker suit': getSuit(mine) < getSuit(other),
        'a two of another suit': getNumber(other) === 1 && !suited,
        'the ace of its own suit': getNumber(other) === 0 && suited,
        'is the higher card': height(mine) > height(other) && suited,
        'is the lower card': height(mine) < height(other),
        'suits differ': !suited,
      };
    });
  });

  test('on cards as integers', () => {
    for (const ask of asking(/suit of card/)) expect(ask.answer).toBe(getSuit(numbersIn(ask.prompt)[0]));
    for (const ask of asking(/number of card/)) expect(ask.answer).toBe(getNumber(numbersIn(ask.prompt)[0]));
    for (const ask of asking(/Which integer/)) expect(ask.answer).toBe(lastStep(ask).card);
    expectTrueReasons(asking(/suit of card/), ({ prompt }, given) => ({
      [`cards ${13 * given} to ${13 * given + 12}`]: true,
      'starts the next suit': numbersIn(prompt)[0] === 13 * given + 13,
      'never up': given === getSuit(numbersIn(prompt)[0]) + 1,
    }));
    expectTrueReasons(asking(/number of card/), ({ prompt, answer }, given) => {
      const [card] = numbersIn(prompt);
      return {
        'counts from 1': given === answer + 1,
        'the whole card': given === card,
        ', the suit': given === getSuit(card),
        'is no number': given < 0 || given > 12,
        [`is card ${13 * getSuit(card) + given}.`]: given >= 0 && given <= 12,
      };
    });
    expectTrueReasons(asking(/Which integer/), ({ answer }, given) => ({
      'There is no card': given < 0 || given > 51,
      ...(given >= 0 && given <= 51 && { [`is ${cardLabel(given)}.`]: true }),
      'number is right': getNumber(given) === getNumber(answer),
      'suit is right': getSuit(given) === getSuit(answer),
    }));
  });

  test('on counting, and on pointers that meet', () => {
    const handOf = (ask) => lastStep(ask).after.hands[lastStep(ask).player];
    for (const ask of asking(/How many/)) expect(ask.answer).toBe(lastStep(ask).value);
    expectTrueReasons(asking(/How many/), (ask, given) => {
      const { bins, top, bottom } = handOf(ask);
      return {
        'is bottom - top': given === bottom - top && given < 0,
        'cannot hold': given < 0 || given > bins.length,
        'number of empty bins': given === bins.length - countCards(bins),
        'one too many': given === countCards(bins) + 1,
        'one too few': given === countCards(bins) - 1,
        'stops at the last bin': given === countCards(bins.slice(top)),
        'only the bins before bottom': given === countCards(bins.slice(0, bottom)),
        [`would be ${(top + given) % bins.length},`]: (top + given) % bins.length !== bottom,
      };
    });
    for (const ask of asking(/are both/)) {
      const { bins, top, bottom } = handOf(ask);
      expect([top, countCards(bins)]).toEqual([bottom, [0, bins.length][ask.answer]]);
    }
    expectTrueReasons(asking(/are both/), ({ scene }, given) => ({
      'Both pointers are right': given === 2,
      'adds a card': scene.code[0].includes('addCard'),
      'empties a bin': scene.code[0].includes('remove'),
    }));
  });

  test('on the cursor', () => {
    const asks = ASKS.filter(({ topic }) => topic === 'cursor');
    const playedIn = ({ prompt }) => (prompt.includes('won') ? 2 : Number(prompt.includes('destroyed')));
    const queueOf = (ask) => {
      const { bins, cursor, destroyed } = drawn(ask);
      return range(0, bins.length)
        .map((offset) => (cursor + playedIn(ask) + offset) % bins.length)
        .filter((bin) => bins[bin] !== NO_CARD && !destroyed[bin]);
    };
    for (const ask of asks) expect(ask.answer).toBe(queueOf(ask)[0]);
    expectTrueReasons(asks, (ask, given) => {
      const { bins, cursor, destroyed } = drawn(ask);
      return {
        'There is no bin': !(given in bins),
        'is empty': bins[given] === NO_CARD,
        'is destroyed': destroyed[given],
        'just won': playedIn(ask) === 2 && queueOf(ask).slice(-2).includes(given),
        'behind the cursor': given < cursor && ask.answer >= cursor,
        'one bin too far': ask.answer === cursor && given === cursor + 1,
        'another live card first': queueOf(ask).indexOf(given) > 0,
      };
    });
  });

  test('on the line at fault', () => {
    const asks = asking(/at fault/);
    const signsOf = (ask) => {
      const [before, after] = [drawn(ask), drawn(ask, 1)];
      return [
        after.bins[before.top] !== NO_CARD,
        after.top === after.bins.length,
        after.bottom === after.bins.length,
        after.bins[before.bottom] !== NO_CARD && after.bottom === before.bottom,
      ];
    };
    for (const ask of asks) expect(signsOf(ask)).toEqual(range(0, 4).map((choice) => choice === ask.answer));
    expectTrueReasons(asks, (ask, given) => ({
      'That would leave': !signsOf(ask)[given],
      'was not called': drawn(ask, 1).count < drawn(ask).count,
    }));
  });
});

describe('a set', () => {
  test.each(TOPICS)('on %s has its hard case however short, and starts easy', (topic) => {
    for (const count of [1, 2, 3, 10]) {
      const set = questionsFor(planFor(topic, count, count), VARIANTS[count % 4]);
      expect(set).toHaveLength(count);
      expect(set.some(({ hard }) => hard)).toBe(true);
      expect(set[0].hard).toBe(count === 1);
    }
  });

  test.each(TOPICS)(
    'of 100 on %s has no repeat',
    (topic) => {
      const set = questionsFor(planFor(topic, 100, 7), VARIANTS[0]);
      const looks = set.map(({ asks }) => JSON.stringify(asks.map(({ prompt, scene }) => [prompt, scene])));
      expect(new Set(looks).size).toBe(100);
    },
    30_000,
  );

  test('of ten mixed has the hard case of every topic', () => {
    const set = questionsFor(planFor('mixed', 10, 3), VARIANTS[0]);
    expect(set.filter(({ hard }) => hard).map(({ topic }) => topic)).toEqual(TOPICS);
  });

  test('takes the wrap as the hard case of a pointer', () => {
    const hard = SETS.flat().filter(({ topic, hard }) => hard && (topic === 'add' || topic === 'remove'));
    expect(new Set(hard.map(({ asks: [{ kind, answer }] }) => `${kind} ${answer}`))).toEqual(
      new Set(['number 0']),
    );
  });
});

test('a typed answer is a whole number', () => {
  expect([' 12 ', '−1', '-0', '７'].map(readAnswer)).toEqual([12, -1, 0, 7]);
  for (const text of ['', '1.5', '1e2', '0x10', 'ten', '1 2']) expect(readAnswer(text)).toBeUndefined();
});
