import { expect, test } from 'vitest';
import { InputError, testSketch } from '../../src/index';
import { edited, SOLUTIONS, withBody } from '../support/sketches/solutions';

const plain = SOLUTIONS.plain.text;
const findingOf = (name, text) => testSketch(text).parts.find((part) => part.name === name).findings[0];

test('a finding has the smallest call, what it gave, what it should give, the line and the arrays', () => {
  const empty = Array(52).fill(-1);
  expect(findingOf('addCardToBottom', edited(plain, ['(bottom + 1) % hand.length', 'bottom + 1']))).toEqual({
    message:
      'addCardToBottom(hand, 51, 7) returned 52 on line 69. It should return 0: after the last bin comes bin 0.',
    file: 'Sketch.pde',
    line: 69,
    code: 'return bottom + 1;',
    arrays: [
      {
        name: 'hand',
        before: { bins: empty, bottom: 51 },
        expected: { bins: empty.with(51, 7), bottom: 0 },
        found: { bins: empty.with(51, 7), bottom: 52 },
      },
    ],
  });
});

test("a round's finding has both hands, under their own names", () => {
  const { arrays } = findingOf('doRound', edited(plain, ['top2 = removeTopCard', 'removeTopCard']));
  expect(arrays).toMatchObject([
    {
      name: 'hand1',
      before: { top: 0, bottom: 26 },
      expected: { top: 1, bottom: 28 },
      found: { top: 1, bottom: 28 },
    },
    {
      name: 'hand2',
      before: { top: 0, bottom: 26 },
      expected: { top: 1, bottom: 26 },
      found: { top: 0, bottom: 26 },
    },
  ]);
});

test.each([
  [
    'doRound',
    ['top2 = removeTopCard', 'removeTopCard'],
    'Line 104 drops the new top that removeTopCard returns.',
  ],
  [
    'resetDecks',
    ['bottom2 = addCardToBottom(hand2, bottom2, deck', 'addCardToBottom(hand2, bottom2, deck'],
    'Line 54 drops the new bottom',
  ],
  [
    'resetDecks',
    ['  top1 = 0;', '  int top1 = 0;'],
    'Line 48 declares a new top1, which hides the global one.',
  ],
  ['doRound', ['  rounds++;', 'int rounds = 0; rounds++;'], 'declares a new rounds'],
  ['doRound', ['random(2)', 'random(1)'], 'int(random(1)) on line 105 is always 0'],
  [
    'shuffleDeck',
    ['int(random(deck.length))', '(int) Math.random() * 52'],
    '(int) Math.random() on line 32 is always 0',
  ],
  [
    'flow',
    [
      'int[] hand2 = new int[CARDS];\nint top1, bottom1;\nint top2, bottom2;\nint rounds;\n\nvoid setup() {',
      'int[] hand2; int top1, bottom1, top2, bottom2, rounds; void setup() { int[] hand2 = new int[52];',
    ],
    'Line 8 declares a new hand2',
  ],
  [
    'resetHand',
    ['void resetHand(int[] hand) {', 'void resetHand(int[] hand) { hand = new int[52];'],
    'Line 39 makes hand stand for another array.',
  ],
  ['countCards', ['int count = 0;', 'int count = 0; while (count == 0);'], 'semicolon'],
])('%s gets a hint when the run shows the cause: %j', (name, edit, words) => {
  expect(findingOf(name, edited(plain, edit)).hint).toContain(words);
});

test.each([
  ['doRound', ['int(random(2)) == 0', 'true']],
  [
    'doRound',
    [
      'boolean heads = int(random(2)) == 0;',
      'boolean heads = true;\nif (!heads)\nheads = int(random(1)) == 0;',
    ],
  ],
  ['doRound', ['top2 = removeTopCard(hand2, top2);', 'removeTopCard(hand2, top2); top2 += 2;']],
  ['resetDecks', ['  top1 = 0;', '']],
])('%s gets none when it does not: %j', (name, edit) => {
  const finding = findingOf(name, edited(plain, edit));
  expect([finding.message.length > 0, finding.hint]).toEqual([true, undefined]);
});

test('a missing function names its near miss', () => {
  const text = withBody(plain, 'getSuit', 'return 0;').replace('getSuit(int card)', 'getSuit(int[] card)');
  expect(findingOf('getSuit', text).message).toContain('There is getSuit(int[]) on line 83');
});

const lineWith = (text, words) => text.split('\n').findIndex((line) => line.includes(words)) + 1;

test.each([
  ['doRound', 'top2 = removeTopCard(hand2, top2);', 'removeTopCard(hand2, top2);'],
  ['resetDecks', 'bottom2 = addCardToBottom(hand2, bottom2, deck', 'addCardToBottom(hand2, bottom2, deck'],
  [
    'resetHand',
    'for (int bin = 0; bin < hand.length; bin++) hand',
    'for (int bin = 1; bin < hand.length; bin++) hand',
  ],
  [
    'countCards',
    'for (int bin = 0; bin < hand.length; bin++) {',
    'for (int bin = 1; bin < hand.length; bin++) {',
  ],
  ['doRound', '  int second = heads', '  if (!heads) return;\n  int second = heads'],
])('%s is blamed on the line of its mistake: %s', (name, right, wrong) => {
  const text = edited(plain, [right, wrong]);
  expect(findingOf(name, text).line).toBe(lineWith(text, wrong.split('\n')[0]));
});

test('tops and bottoms that are one array are blamed on resetDecks', () => {
  const text = edited(
    plain.replace(/\b(top|bottom)([12])\b/g, (_, kind, player) => `${kind}s[${player - 1}]`),
    ['int tops[0], bottoms[0];\nint tops[1], bottoms[1];', 'int[] tops = new int[2], bottoms = new int[2];'],
    ['  tops[0] = 0;\n  tops[1] = 0;', '  tops = bottoms;'],
  );
  const wrong = testSketch(text).parts.filter(({ status }) => status === 'wrong');
  expect(wrong.map(({ name }) => name)).toEqual(['resetDecks', 'flow']);
});

test.each([
  [
    'countCards',
    'if (hand[bin] != NO_CARD) count++;',
    'if (hand[bin] != NO_CARD && count < 50) count++;',
    /5[12]/,
  ],
  [
    'addCardToBottom',
    '  hand[bottom] = card;',
    '  if (countCards(hand) < 51) hand[bottom] = card;',
    /With 51 cards/,
  ],
  ['doRound', '  rounds++;', '  if (countCards(hand1) % 52 > 0) rounds++;', /the round that ends the game/],
])('the message for %s has the fact that matters', (name, right, wrong, fact) => {
  expect(findingOf(name, edited(plain, [right, wrong])).message).toMatch(fact);
});

test('a name that is misspelt throughout costs only its own part', () => {
  const text = plain.replaceAll('removeTopCard', 'RemoveTopCard');
  const { parts, marks } = testSketch(text);
  expect(parts.filter(({ status }) => status !== 'right').map(({ name }) => name)).toEqual(['removeTopCard']);
  expect(marks).toBe(23.5);
  const faulty = testSketch(edited(text, ['  hand[top] = NO_CARD;', ''])).parts;
  expect(faulty.filter(({ status }) => status === 'wrong').map(({ name }) => name)).toEqual([
    'removeTopCard',
    'flow',
  ]);
});

test('a shuffle that leaves the deck nearly in order is wrong', () => {
  expect(findingOf('shuffleDeck', edited(plain, ['random(deck.length)', 'random(4)'])).message).toMatch(
    /bin|order/,
  );
});

test('endless loops and endless recursion in every function are findings', () => {
  const text = plain.replace(/^(\w\S* (?!setup|draw)(\w+)\((.*)\) \{)/gm, (_, header, name, parameters) =>
    name.length % 2
      ? `${header} while (frameCount == 0) println(1);`
      : `${header} ${name}(${parameters.replace(/int(\[\])? /g, '')});`,
  );
  const { parts } = testSketch(text);
  expect(parts.map(({ status }) => status)).toEqual(Array(14).fill('wrong'));
  for (const { findings } of parts.slice(0, 13)) expect(findings[0].message).toMatch(/never ends|calls deep/);
});

test('tabs may come in any order, with Windows line ends, and a finding names its tab', () => {
  const text = edited(plain, ['card / 13', 'card / 12']).replaceAll('\n', '\r\n');
  const cut = text.indexOf('int getSuit');
  const { parts } = testSketch({
    'Cards.pde': `\ufeffint spare = CARDS;\r\n${text.slice(cut)}`,
    'War.pde': text.slice(0, cut),
  });
  expect(parts[8].findings).toMatchObject([
    { file: 'Cards.pde', line: 3, message: expect.stringContaining('on line 3 of Cards.pde') },
  ]);
});

test.each([
  [Buffer.from(plain), 'must be a string'],
  [{ 'War.pde': 5 }, 'must be a string'],
  [{ 'notes.txt': plain }, '"notes.txt" is not a sketch'],
  [{ 'a/A.pde': plain, 'b/B.pde': plain }, 'There are 2 sketches'],
  ['AS 2C\n'.repeat(20), 'is not a sketch'],
  [plain.repeat(100), 'over 200,000 characters'],
])('what is no sketch is refused: %#', (source, words) => {
  expect(() => testSketch(source)).toThrow(InputError);
  expect(() => testSketch(source)).toThrow(words);
});
