import { expect, test } from 'vitest';
import { getNumber, getPoints, getSuit, NO_CARD } from '../../src/engine/cards';
import { judge } from '../../src/engine/judge';
import { addCardToBottom, countCards, removeTopCard } from '../../src/engine/ring';
import { planFor } from '../../src/practice/progress';
import { mark } from '../../src/practice/question';
import { questionsFor } from '../../src/practice/set';
import { cardLabel, cardName, NUMBER_NAMES, SUIT_NAMES } from '../../src/words/cards';
import { listed } from '../../src/words/text';
import { answersTo, ASKS, asksIn, range, SETS, VARIANTS } from '../support/asks';

const numbersIn = (text) => text.match(/\d+/g).map(Number);
const asking = (words) => ASKS.filter(({ prompt }) => words.test(prompt));
const hundredOn = (topic) => asksIn(questionsFor(planFor(topic, 100, 1), VARIANTS[0]));
const lastStep = ({ demonstration }) => demonstration.steps.at(-1);
const drawn = (ask, index = 0) => ask.scene.hands[index].picture;
const labelOf = (card) => (card >= 0 && card < 52 ? cardLabel(card) : 'no card');

/**
 * `claimsOf` gives phrases, with the engine's numbers in them, and whether each is true. The reason for every answer,
 * right or wrong, must use at least one, only true ones, and no number outside them.
 */
function expectTrueReasons(asks, claimsOf) {
  expect(asks.length).toBeGreaterThan(5);
  const untrue = asks.flatMap((ask) =>
    answersTo(ask).flatMap((given) => {
      const { reason } = mark(ask, given);
      const made = Object.entries(claimsOf(ask, given)).filter(([words]) => reason.includes(words));
      const rest = made.reduce((text, [words]) => text.replace(words, ''), reason);
      const isTrue = made.length > 0 && made.every(([, holds]) => holds) && !/\d/.test(rest);
      return isTrue ? [] : `${ask.prompt} ${given}: ${reason}`;
    }),
  );
  expect(untrue.slice(0, 5)).toEqual([]);
}

const noSuchBin = ({ length }, given) => ({
  [`There is no bin ${given}: the bins run from 0 to ${length - 1}.`]: given < 0 || given >= length,
});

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
    return {
      ...noSuchBin(bins, given),
      [`top is ${top}, so ${labelOf(bins[top])} leaves bin ${top},`]: given === top,
      [`bottom is ${bottom}, the first empty bin after the hand, so ${labelOf(ask.scene.cards[0])} goes`]:
        given === bottom,
      [`Bin ${given} is at top`]: given === top,
      [`Bin ${given} is at bottom`]: given === bottom,
      [`Bin ${given} is empty`]: bins[given] === NO_CARD,
      [`Bin ${given} is where top goes`]: given === (top + 1) % bins.length,
      [`Bin ${given} is where bottom goes`]: given === (bottom + 1) % bins.length,
      [`Bin ${given} holds the hand's last card`]: given === (top + count - 1) % bins.length,
      [`Bin ${given} is just before top`]: (given + 1) % bins.length === top,
      [`Bin ${given} holds ${labelOf(bins[given])},`]: bins[given] >= 0,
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
    const { length } = bins;
    const old = drawn(ask)[pointerOf(ask)];
    const { steps } = ask.demonstration;
    const call = steps[steps.at(-2).caller];
    const binsOn = range(0, length).find((moves) => (old + moves) % length === given);
    return {
      ...noSuchBin(bins, given),
      [`(${old} + 1) % ${length} = ${ask.answer}.`]: (old + 1) % length === ask.answer,
      [`Bin ${old} is the last`]: old === length - 1,
      [`${given} is past the last bin`]: given === length,
      [`${given} is the old ${pointerOf(ask)}`]: given === old,
      '-1 is NO_CARD': given === NO_CARD,
      [`${given} is one bin back`]: (given + 1) % length === old,
      [`${given} is top,`]: given === top,
      [`${given} is bottom,`]: given === bottom,
      '1 skips a bin: an array starts at bin 0': given === 1 && ask.answer === 0,
      [`wraps to 0 only from the last bin, ${length - 1}, and it is at ${old}.`]: old < length - 1,
      [`${given} is the card`]: given === (call.values[1] ?? call.after.hands[call.player].bins[old]),
      [`${given} is ${binsOn} bins on from ${old}.`]: binsOn > 1,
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
  expectTrueReasons(asking(/meets/), ({ scene: { cards }, demonstration, answer }, given) => {
    const { ace } = demonstration.program.rules;
    const [mine, other] = given === 1 ? [cards[1], cards[0]] : cards;
    const height = (card) => getNumber(card) || (ace === 'high' ? 13 : 0);
    const [first, second] = cards.map(getPoints);
    const [equal, suited] = [height(mine) === height(other), getSuit(mine) === getSuit(other)];
    const [label, otherLabel] = [mine, other].map(cardLabel);
    return {
      [`${first} + ${second} makes 11`]: first + second === 11,
      [`${first} + ${second} = ${first + second}, not 11`]: first + second !== 11,
      [`${first} + ${second} = 11`]: first + second === 11,
      [`${label} beats ${otherLabel}`]: given === answer,
      [`${label} and ${otherLabel}`]: given === answer,
      [`${label} does not win`]: given !== answer,
      'numbers are equal': equal,
      'numbers differ': !equal,
      'these differ': !equal,
      [`${label} has the weaker suit`]: getSuit(mine) < getSuit(other),
      [`${label} meets a two of another suit`]: getNumber(other) === 1 && !suited,
      [`${label} meets the ace of its own suit`]: getNumber(other) === 0 && suited,
      [`${label} is the higher card`]: height(mine) > height(other) && suited,
      [`${label} is the lower card`]: height(mine) < height(other),
      'suits differ': !suited,
    };
  });
});

test('on cards as integers', () => {
  for (const ask of asking(/suit of card/)) expect(ask.answer).toBe(getSuit(numbersIn(ask.prompt)[0]));
  for (const ask of asking(/number of card/)) expect(ask.answer).toBe(getNumber(numbersIn(ask.prompt)[0]));
  for (const ask of asking(/Which integer/)) expect(ask.answer).toBe(lastStep(ask).card);
  expectTrueReasons(asking(/suit of card/), ({ prompt }, given) => {
    const [card] = numbersIn(prompt);
    const ofSuit = range(0, 52).filter((one) => getSuit(one) === given);
    return {
      [`${card} / 13 = ${getSuit(card)}, rounded down: it is the ${cardName(card)}.`]:
        given === getSuit(card),
      [`The ${SUIT_NAMES[given]} are cards ${ofSuit[0]} to ${ofSuit[12]}.`]: true,
      [`Counting from 0, ${card} already starts the next suit`]: card === ofSuit[12] + 1,
      [`rounds ${card} / 13 down, never up`]: given === getSuit(card) + 1,
      [`Divide ${card} by 13`]: true,
    };
  });
  expectTrueReasons(asking(/number of card/), ({ prompt, answer }, given) => {
    const [card] = numbersIn(prompt);
    const named = range(0, 52).find((one) => getSuit(one) === getSuit(card) && getNumber(one) === given);
    return {
      [`${card} % 13 = ${answer}: it is the ${cardName(card)}.`]: given === answer,
      [`${given} counts from 1. Numbers count from 0: the ace is 0, and the two is 1.`]: given === answer + 1,
      [`${given} is the whole card. Its number is what is left after taking out every 13.`]: given === card,
      [`${given} is ${card} / 13, the suit`]: given === getSuit(card),
      [`${given} is no number: a remainder by 13 runs from 0 to 12`]: named === undefined,
      [`Number ${given} is the ${NUMBER_NAMES[given]}, which in this suit is card ${named}.`]: true,
    };
  });
  expectTrueReasons(asking(/Which integer/), ({ answer }, given) => {
    const [suit, number] = [getSuit(answer), getNumber(answer)];
    return {
      [`13 × ${suit} + ${number} = ${answer}.`]: given === answer,
      [`There is no card ${given}: counting from 0, they run to 51.`]: given < 0 || given > 51,
      [`${given} is ${labelOf(given)}.`]: true,
      'Numbers count from 0,': given === answer + 1,
      [`the ${NUMBER_NAMES[number]} is number ${number}.`]: true,
      [`number is right, but ${SUIT_NAMES[suit]} are suit ${suit}, and each suit adds 13`]:
        getNumber(given) === number,
      'suit is right': getSuit(given) === suit,
      'A card is 13 × suit + number': true,
    };
  });
});

test('on counting, and on pointers that meet', () => {
  const handOf = (ask) => lastStep(ask).after.hands[lastStep(ask).player];
  for (const ask of asking(/How many/)) expect(ask.answer).toBe(lastStep(ask).value);
  expectTrueReasons(asking(/How many/), (ask, given) => {
    const { bins, top, bottom } = handOf(ask);
    const { length } = bins;
    const count = countCards(bins);
    const wouldBe = (top + given) % length;
    return {
      [`: ${bottom} - ${top} = ${count}.`]: bottom - top === count,
      [`: (${length} - ${top}) + ${bottom} = ${count}.`]: length - top + bottom === count,
      [`${given} is bottom - top`]: given === bottom - top && given < 0,
      [`${length} bins cannot hold ${given} cards`]: given < 0 || given > length,
      [`${given} is the number of empty bins`]: given === length - count,
      [`${given} is one too many. The bin at bottom, ${bottom}, is empty`]: given === count + 1,
      [`${given} is one too few. The bin at top, ${top}, holds`]: given === count - 1,
      [`${given} stops at the last bin`]: given === countCards(bins.slice(top)),
      [`${given} counts only the bins before bottom`]: given === countCards(bins.slice(0, bottom)),
      [`runs from bin ${top} to bin ${length - 1}, and on from bin 0.`]: bins[0] >= 0 && bins.at(-1) >= 0,
      [`starts in bin ${top}.`]: true,
      [`With ${given} card`]: true,
      [`from bin ${top} on, bottom would be ${wouldBe}, not ${bottom}.`]: wouldBe !== bottom,
    };
  });
  for (const ask of asking(/are both/)) {
    const { bins, top, bottom } = handOf(ask);
    expect([top, countCards(bins)]).toEqual([bottom, [0, bins.length][ask.answer]]);
  }
  expectTrueReasons(asking(/are both/), ({ scene: { code } }, given) => ({
    'Both pointers are right': given === 2,
    'adds a card': code[0].includes('addCard'),
    'was just added': code[0].includes('addCard'),
    'empties a bin': code[0].includes('remove'),
    'was just removed': code[0].includes('remove'),
  }));
});

test('on the cursor', () => {
  const asks = hundredOn('cursor');
  const playedIn = ({ prompt }) => (prompt.includes('won') ? 2 : Number(prompt.includes('destroyed')));
  const queueOf = (ask) => {
    const { bins, cursor, destroyed } = drawn(ask);
    return range(0, bins.length)
      .map((offset) => (cursor + playedIn(ask) + offset) % bins.length)
      .filter((bin) => bins[bin] !== NO_CARD && !destroyed[bin]);
  };
  function wayOf(ask) {
    const { bins, cursor } = drawn(ask);
    const from = cursor + playedIn(ask);
    const skips = (first, end) =>
      first < end && `skips ${end - first > 1 ? 'bins' : 'bin'} ${listed(range(first, end))}`;
    const past = [false, 'moves past the bin just played', 'moves past the two bins just played'];
    const rest =
      ask.answer >= from
        ? [skips(from, ask.answer)]
        : [skips(from, countCards(bins)), 'goes round the end', skips(0, ask.answer)];
    return [past[playedIn(ask)], ...rest].filter(Boolean).join(', then ') || 'stays where it is';
  }
  for (const ask of asks) expect(ask.answer).toBe(queueOf(ask)[0]);
  expect(asks.some((ask) => /skips.*goes round/.test(wayOf(ask)))).toBe(true);
  expectTrueReasons(asks, (ask, given) => {
    const { bins, cursor, destroyed } = drawn(ask);
    return {
      ...noSuchBin(bins, given),
      [`The cursor ${wayOf(ask)}: ${labelOf(bins[given])}, in bin ${given}, is next.`]: given === ask.answer,
      [`Bin ${given} is empty. After the last used bin, the cursor goes back to bin 0.`]:
        bins[given] === NO_CARD,
      [`Bin ${given} holds ${labelOf(bins[given])},`]: true,
      'is destroyed': destroyed[given],
      'just won': playedIn(ask) === 2 && queueOf(ask).slice(-2).includes(given),
      'behind the cursor': given < cursor && ask.answer >= cursor,
      'one bin too far': ask.answer === cursor && given === cursor + 1,
      'another live card first': queueOf(ask).indexOf(given) > 0,
    };
  });
});

test('on the line at fault', () => {
  const asks = hundredOn('find-the-bug');
  const signsOf = (before, after) => [
    after.bins[before.top] !== NO_CARD,
    after.top === after.bins.length,
    after.bottom === after.bins.length,
    after.bins[before.bottom] !== NO_CARD && after.bottom === before.bottom,
  ];
  for (const ask of asks)
    expect(signsOf(drawn(ask), drawn(ask, 1))).toEqual(range(0, 4).map((choice) => choice === ask.answer));
  expectTrueReasons(asks, (ask, given) => {
    const [before, after] = [drawn(ask), drawn(ask, 1)];
    const { bins, top, bottom } = before;
    const won = after.bins[bottom] !== NO_CARD;
    // Without its mod, a pointer goes on by one for each card, until it is past the last bin.
    const would = [undefined, top + 1, Math.min(bottom + 2, bins.length), bottom][given];
    const pointer = given === 1 ? 'top' : 'bottom';
    const isRun = pointer === 'top' || won;
    return {
      [`is still in bin ${top}.`]: after.bins[top] === bins[top],
      [`${pointer} is ${after[pointer]}, past the last bin. With mod it would have wrapped to 0.`]:
        after[pointer] === bins.length,
      [`A card went into bin ${bottom}, but bottom is still ${after.bottom},`]:
        won && after.bottom === bottom,
      [`leave ${labelOf(bins[top])} in bin ${top}, but that bin is empty`]: after.bins[top] === NO_CARD,
      [`leave ${pointer} at ${would}, but it is ${after[pointer]}.`]: isRun && would !== after[pointer],
      [`leave bottom at ${would}, but it has moved to ${after.bottom}.`]: won && would !== after.bottom,
      [`${pointer} goes from ${before[pointer]} to ${after[pointer]}, which needs no mod`]:
        isRun && would === after[pointer] && would < bins.length,
      'was not called': !won,
    };
  });
});
