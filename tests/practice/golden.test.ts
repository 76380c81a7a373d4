// Links to practice sets are in course notes, so these values must never change.
import { expect, test } from 'vitest';
import { getText } from '../../src/engine/cards';
import { presetRuleSet } from '../../src/input/ruleSet';
import { planFor } from '../../src/practice/progress';
import { questionsFor } from '../../src/practice/set';

/** What a set asks and its answers, without the wording, which may be improved. */
const outline = (preset, topic, count, seed) =>
  questionsFor(planFor(topic, count, seed), presetRuleSet(preset))
    .map(({ topic, asks }) => {
      const { cards, hands, code } = asks[0].scene;
      const arrays = hands.map(({ picture }) =>
        picture.bins
          .map(getText)
          .join('')
          .replace(/\*{2,}/g, (run) => `(${run.length})`),
      );
      return [
        topic,
        ...cards.map(getText),
        ...code.map((line) => line.match(/\(.*/)[0]),
        ...arrays,
        '=',
        ...asks.map(({ answer }) => answer),
      ].join(' ');
    })
    .join('\n');

test('topic=mixed&seed=1', () => {
  expect(outline('suit-war', 'mixed', 10, 1)).toMatchInlineSnapshot(`
    "cards (15) = 1
    cursor 2S3CAC5C3S2C(6) = 0
    cards (39) = 0
    compare TD TS = 0
    remove (hand1, top1) 4CAS2S3SAC3C(5)4S = 0
    add 6C (hand1, bottom1, 5) (7)3CAC4C5S* = 0
    round (hand1, top1) AC2C3S4S2SAS(2)4C3C5S5C = 8 9 8 9 1 10 11 11 0
    full-or-empty (hand2) = 5 0
    cursor 3S2C6C5CAC(7) = 1
    find-the-bug AS5C(9)4S AS5C4S3C(8) = 1"
  `);
});

test('topic=add&questions=8&seed=2', () => {
  expect(outline('suit-war', 'add', 8, 2)).toMatchInlineSnapshot(`
    "add AS (hand1, bottom1, 13) 2CAC4S3C2S(3) = 5
    add 2S (hand1, bottom1, 14) *2CAS4C(4) = 5
    add 6C (hand1, bottom1, 5) 3S5S5C2S3C(4)AC2C4S = 5
    add 5C (hand1, bottom1, 4) (7)2C6S2SAC4S = 1
    add 4C (hand2, bottom2, 3) (5)3C3SAS5S6S2S* = 0
    add 5S (hand2, bottom2, 17) (5)2S6C5C3S4C(2) = 11
    add 5D (hand1, bottom1, 30) (24)8C8STD3DJHTS7HJSJD4D4CQDKH4SQC2S9H6HAD9S7SAC9DTHKC8D2H* = 0
    add 3D (hand2, bottom2, 28) (16)4HQCQS4CJD9SAHKS8H2CQH2H9D8S8CAC9C3H3SJHJSAS3C7DKH4D7H6D7C2STDTS5CTH(2) = 51"
  `);
});

test('rules=card-wars&topic=compare&seed=469', () => {
  expect(outline('card-wars', 'compare', 10, 469)).toMatchInlineSnapshot(`
    "compare 6S QH = 1
    compare 5H 3D = 0
    compare KS 2C = 0
    compare 9D 3D = 1
    compare AC QH = 0
    compare 2S AD = 0
    compare 4C 4H = 2
    compare 9H 2D = 2
    compare 2H 9D = 2
    compare TH AC = 1"
  `);
});

test('rules=classic&questions=32&seed=4294967295', () => {
  expect(outline('classic', 'mixed', 32, 4294967295)).toMatchInlineSnapshot(`
    "cards (19) = 1
    compare TD 6H = 0
    remove (hand2, top2) 2S4S4CAS(4) = 0
    add 3C (hand1, bottom1, 2) (3)2C4SAS(2) = 6
    round (hand1, top1) 2CAS3S4S(2)3CAC = 6 7 6 7 0 4 5 5 6
    full-or-empty (hand2) *AC4S2S3CAS(2) = 5
    cursor 5C6S4C5S3C3S2C(5) = 3
    find-the-bug (5)4S2SAS 4S(5)2SAS = 3
    cards 5D = 30
    compare AC JH = 0
    remove (hand2, top2) 2C6S6CAC3C2S(2)4CAS4S5C = 8
    add 6S (hand2, bottom2, 18) (3)6CAC4C5S2S3S2C4SAS = 0
    round (hand1, top1) (2)3S6SAC6C2S5S(4) = 2 3 2 3 1 8 9 9 10
    full-or-empty (hand2) AS4S(4)6S5S3SAC6C5C = 8
    cursor 3C2S6CAC5C3S(6) = 4
    find-the-bug *AS6C4S3S4C(6) *AS6C4S3S4C(6) = 0
    cards (51) = 12
    compare 7D 7C = 2
    remove (hand1, top1) 3C4S3SAS4C5C2C2S(3)AC = 0
    add 4C (hand2, bottom2, 3) (2)4S2SAS3C6S2CAC6C5C* = 0
    round (hand1, top1) (4)5S3C2S5CAC4S(2) = 4 5 4 5 1 10 11 11 0
    full-or-empty (hand1) = 7 1
    cursor 5S2C3CAS2S(7) = 1
    find-the-bug AS3S2S4C(7)6S AS3S2S4C5S6S(6) = 1
    cards (38) = 2
    compare KH KC = 2
    remove (hand2, top2) 9D4H7S8D9S3S2DJD4S8CKCTS2HAHAS3DJS2S6S5C(31)6C = 0
    add TH (hand2, bottom2, 48) (21)6SKC7HTD6H9C6C5DKDAH4DAC7CQC4SJH8SQD7S5SQHAS8DAD9H3H9S9D4H7D* = 0
    round (hand1, top1) (25)AD6H7H5C3D9S6DJSTC2H9HJCQS7C3S4S7SQHTDKD6SKHQC2D4D(2) = 25 26 25 26 0 50 51 51 0
    full-or-empty (hand1) = 29 1
    cursor KDAS7D5D4S5C7CJS3D5S9H4CTS8C2CAH6C2DQSTDKS6HKCTHJD8STC2H3S(23) = 1
    find-the-bug 6D6S4SKS4CAHQH9S7D2CQD8C8D9C3H8HKH4HJD5SKD6H(29)5C 6D6S4SKS4CAHQH9S7D2CQD8C8D9C3H8HKH4HJD5SKD6H4D5C(28) = 1"
  `);
});
