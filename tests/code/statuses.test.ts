// The expected statuses are model-labelled.
import { describe, expect, test } from 'vitest';
import { FUNCTION_NAMES } from '../../src/code/sketch/handout';
import { testSketch } from '../../src/index';
import { edited, SOLUTIONS, withBody } from '../support/sketches/solutions';

const { plain, grid, busy } = Object.fromEntries(
  Object.entries(SOLUTIONS).map(([name, { text }]) => [name, text]),
);

/** The functions that are not right, as "name status". */
const faultsIn = (text) =>
  testSketch(text)
    .parts.filter(({ name, status }) => name !== 'flow' && status !== 'right')
    .map(({ name, status }) => `${name} ${status}`)
    .join(', ');

const flowOf = (text) => testSketch(text).parts.at(-1);

const without = (text, ...names) =>
  names.reduce((rest, name) => rest.replace(new RegExp(`^\\w.* ${name}\\([^]*?^}`, 'm'), ''), text);

describe('every fair reading gets full marks', () => {
  test.each(
    Object.entries({
      plain,
      grid,
      busy,
      'a guard by counting': edited(plain, ['hand[bottom] != NO_CARD', 'countCards(hand) == hand.length']),
      'one helper for every message': edited(`${plain}void say(String s) { println(s); }`, [
        'if (hand[bottom] != NO_CARD) println("That bin is taken.");',
        'say("+"); if (hand[bottom] != NO_CARD) say("!");',
      ]),
      'a guard that ends the sketch': edited(plain, [
        'println("That bin is taken.");',
        '{ println("No!"); System.exit(1); }',
      ]),
      'a shuffle that returns a copy': edited(
        plain,
        ['void shuffleDeck(int[] deck) {', 'int[] shuffleDeck(int[] given) { int[] deck = given.clone();'],
        ['held;\n  }', 'held;\n  }\n  return deck;'],
        ['  shuffleDeck(deck);', 'deck = shuffleDeck(deck);'],
      ),
      'a shuffle of 20,000 swaps': edited(plain, [
        'for (int here = 0; here < deck.length; here++) {',
        'for (int n = 0; n < 20000; n++) { int here = n % 52;',
      ]),
      'a function that takes long, but is sure to end': edited(plain, [
        'String getText(int card) {',
        'String getText(int card) { for (int n = 0; n < 15000; n++) sqrt(n);',
      ]),
      'a coin of 60 to 40': edited(plain, ['int(random(2)) == 0', 'random(1) < 0.6']),
      'a round that deals again at the end': edited(plain, [
        '  rounds++;',
        'rounds++; if (countCards(hand1) % 52 == 0) resetDecks();',
      ]),
      'a round that looks for an empty bin afterwards': edited(plain, [
        '  rounds++;',
        'rounds++; if (getTopCard(hand1, top1) == NO_CARD) noLoop();',
      ]),
      'a global name for the winner': edited(
        plain,
        ['int rounds;', 'int rounds; int[] best;'],
        ['  rounds++;', 'rounds++; best = isBetter(card1, card2) ? hand1 : hand2;'],
      ),
      'names that mislead': plain.replace(/top(\d)|bottom(\d)/g, (_, top, bottom) =>
        top ? `bottom${top}` : `top${bottom}`,
      ),
      'a deck that is made with the globals': edited(plain, [
        'int rounds;',
        'int rounds; int[] spare = generateDeck();',
      ]),
      'ten thousand games in setup': edited(plain, [
        'size(400, 200);',
        'for (int g = 0; g < 10000; g++) { resetDecks(); while (countCards(hand1) % 52 > 0) doRound(); }',
      ]),
    }),
  )('%s', (_, text) => {
    expect(testSketch(text)).toMatchObject({ ok: true, marks: 25, outOf: 25, unchecked: 0, errors: [] });
  });
});

describe('a fault is laid on its own function', () => {
  const GUARD = 'if (hand[bottom] != NO_CARD) println("That bin is taken.");';
  test.each([
    [
      'generateDeck wrong',
      edited(
        plain,
        ['int rounds;', 'int rounds; int[] one = new int[52];'],
        ['int[] deck = new int[CARDS];', 'int[] deck = one;'],
      ),
    ],
    [
      'generateDeck incomplete',
      withBody(plain, 'generateDeck', `return new int[] {${[...Array(52).keys()]}};`),
    ],
    ['shuffleDeck wrong', edited(plain, ['here < deck.length', 'here < 10'])],
    [
      'shuffleDeck wrong',
      withBody(
        plain,
        'shuffleDeck',
        'int cut = int(random(52)); arrayCopy(concat(subset(deck, cut), subset(deck, 0, cut)), deck);',
      ),
    ],
    ['resetHand wrong', edited(plain, ['NO_CARD = -1', 'NO_CARD = 0'])],
    ['resetHand wrong', edited(grid, ['fill(pile, gap)', 'fill(pile, -1)'])],
    ['resetDecks wrong', plain.replaceAll('= new int[CARDS];\nint', '= new int[26];\nint')],
    ['resetDecks wrong', edited(busy, ['west = new int[52];', 'west = east;'])],
    ['resetDecks wrong', edited(busy, ['  west = new int[52];', ''])],
    [
      'resetDecks wrong',
      edited(plain, ['  resetHand(hand1);', 'int[] hand1 = new int[52]; resetHand(hand1);']),
    ],
    ['resetDecks wrong', edited(grid, ['[2][ROOM]', '[2][26]'])],
    ['countCards wrong', edited(plain, ['  int count = 0;', ''], ['int rounds;', 'int rounds, count;'])],
    ['addCardToBottom wrong', edited(grid, ['ROOM - 1', '51'])],
    ['addCardToBottom incomplete', edited(plain, [GUARD, 'if (hand[bottom] > 0) println("Taken.");'])],
    [
      'addCardToBottom incomplete',
      edited(plain, [GUARD, 'println("Over " + getText(max(hand[bottom], 0)));']),
    ],
    [
      'getTopCard incomplete',
      edited(plain, ['hand[top] == NO_CARD) println("There is no card to see', 'top > 51) println("']),
    ],
    ['getText incomplete', edited(plain, ['return FACES', 'return card < 0 ? "*" : FACES'])],
    ['getText wrong', edited(plain, ['"S", "D"', '"D", "S"'])],
    ['isBetter wrong', edited(plain, ['getSuit(a) >', 'getSuit(a) <'])],
    [
      'getText wrong, isBetter wrong',
      edited(plain, ['"S", "D"', '"D", "S"'], ['getSuit(a) >', 'getSuit(a) <']),
    ],
    ['doRound wrong', edited(plain, ['int(random(2))', 'int(random(3))'])],
    ['doRound wrong', edited(plain, ['int(random(2))', 'rounds % 2'])],
    ['doRound wrong', edited(plain, ['rounds++', 'rounds = 1'])],
    [
      'doRound wrong',
      withBody(plain, 'doRound', 'top1 = removeTopCard(hand1, top1); top2 = removeTopCard(hand2, top2);'),
    ],
    ['doRound wrong', withBody(plain, 'doRound', 'rounds++;')],
    ['doRound wrong', plain.replace(/void doRound[^]*/, (body) => body.replaceAll('top2', 'top1'))],
    [
      'doRound wrong',
      plain.replace(/void doRound[^]*/, (body) =>
        body.replace(/top(\d)|bottom(\d)/g, (_, top, bottom) => (top ? `bottom${top}` : `top${bottom}`)),
      ),
    ],
    ['getSuit wrong', edited(plain, ['int getSuit(int card)', 'int getSuit(card)'])],
    ['getSuit wrong', `${plain}int getSuit(int card) { return 0; }`],
    [
      'shuffleDeck wrong',
      withBody(plain, 'shuffleDeck', 'int[] huge = new int[2000000000]; deck[0] = huge[0];'),
    ],
  ])('%# %s', (faults, text) => expect(faultsIn(text)).toBe(faults));
});

describe('a sketch that is half written', () => {
  const stubbed = (text, ...names) => names.reduce((rest, name) => withBody(rest, name, ''), text);
  test.each([
    ['doRound stub', stubbed(plain, 'doRound')],
    ['doRound stub', stubbed(grid, 'doRound')],
    ['doRound stub', stubbed(busy, 'doRound')],
    ['resetDecks stub', stubbed(busy, 'resetDecks')],
    ['resetHand stub, resetDecks stub', stubbed(grid, 'resetHand', 'resetDecks')],
    ['resetDecks wrong, doRound stub', stubbed(edited(plain, ['  top2 = 0;', 'rounds = 0;']), 'doRound')],
    [
      'resetDecks wrong, doRound stub',
      stubbed(withBody(plain, 'resetDecks', 'shuffleDeck(generateDeck());'), 'doRound'),
    ],
    ...['held[0] == 0 || held[1] == 0', '!isPlaying', 'top1 == bottom1 || top2 == bottom2'].map((test) => [
      'resetDecks stub',
      stubbed(
        edited(
          plain,
          ['int rounds;', 'int rounds; int[] held = {0, 0}; boolean isPlaying;'],
          ['void doRound() {', `void doRound() { if (${test}) return;`],
        ),
        'resetDecks',
      ),
    ]),
    ['getText stub', withBody(busy, 'getText', 'return null;')],
    ['isBetter stub', withBody(busy, 'isBetter', 'boolean result = false; return result;')],
    ['addCardToBottom missing, isBetter missing', without(plain, 'addCardToBottom', 'isBetter')],
    [
      'resetDecks missing, doRound missing',
      without(grid, 'resetDecks', 'doRound', 'setup').replace(
        'String faces;',
        'String faces = "a23456789xjqk";',
      ),
    ],
  ])('%# %s', (faults, text) => expect(faultsIn(text)).toBe(faults));

  test('has its flow unchecked, which is not a mark lost', () => {
    expect(testSketch(stubbed(plain, 'doRound'))).toMatchObject({
      ok: false,
      marks: 20.5,
      unchecked: 2,
      next: 'doRound',
    });
  });

  test('may be empty', () => {
    expect(faultsIn('')).toBe(FUNCTION_NAMES.map((name) => `${name} missing`).join(', '));
  });

  test('has all thirteen unchecked while a brace is missing', () => {
    const result = testSketch(edited(plain, ['return count;\n}', 'return count;']));
    expect(result).toMatchObject({ marks: 0, unchecked: 23, errors: [{ line: 63 }] });
  });
});

describe('what cannot be judged is unchecked, and never wrong', () => {
  test.each([
    [
      'shuffleDeck unchecked',
      withBody(
        `IntList list = new IntList();\n${plain}`,
        'shuffleDeck',
        'list.append(deck); list.shuffle();',
      ),
    ],
    ['getText unchecked', edited(grid, ['  resetDecks();', 'resetDecks()'])],
    ['getSuit unchecked', withBody(plain, 'getSuit', 'for (int n = 0; n < 2000000000; n++); return 0;')],
    ['getText unchecked', edited(plain, ['final String[] FACES', 'final string[] FACES'])],
    [
      'doRound unchecked',
      edited(
        plain,
        ['int rounds;', 'int rounds; boolean paused = true;'],
        ['void doRound() {', 'void doRound() { if (paused) return;'],
      ),
    ],
    [
      'resetDecks unchecked, doRound unchecked',
      plain.replace(/int (top\d, bottom\d)/g, 'long $1').replace(/(hand\d), (top|bottom)/g, '$1, (int) $2'),
    ],
    [
      'removeTopCard wrong, doRound unchecked',
      edited(plain, ['int removeTopCard', 'void removeTopCard'], ['  return (top + 1) % hand.length;', '']),
    ],
  ])('%# %s', (faults, text) => {
    expect(faultsIn(text)).toBe(faults);
    expect(flowOf(text).status).not.toBe('right');
  });
});

test('a function that leans on a faulty one is right, with a note', () => {
  const { parts } = testSketch(
    edited(plain, ['card % 13', 'card % 13 + 1'], ['FACES[getNumber(card)]', 'FACES[getNumber(card) - 1]']),
  );
  expect(parts.filter(({ status }) => status !== 'right').map(({ name }) => name)).toEqual(['getNumber']);
  expect(parts[10]).toMatchObject({
    name: 'getText',
    notes: [expect.stringContaining('only with your getNumber')],
  });
});

test.each([
  [
    'draw shows the top card of an empty hand',
    edited(busy, [
      'if (!over) text(getText(getTopCard(east, eastOut)), 20, 20);',
      'text(getText(east[eastOut]) + getText(west[westOut]), 20, 20);',
    ]),
    'west was empty, and the sketch crashes',
  ],
  [
    'setup makes the hands too late',
    edited(grid, ['  piles = new int[2][ROOM];\n  resetDecks();', 'resetDecks(); piles = new int[2][ROOM];']),
    'is null',
  ],
  ['setup never deals', edited(busy, ['  resetDecks();', '']), 'is null'],
  [
    'setup plays for ever',
    edited(
      grid,
      ['countCards(piles[0]) % 52 != 0) doRound()', 'true) turn++'],
      ['  System.out.printf("%d turns%n", turn);', ''],
    ),
    'never ends',
  ],
  [
    'a hand is too large to be made',
    edited(plain, ['hand1 = new int[CARDS]', 'hand1 = new int[2000000000]']),
    'more memory',
  ],
  ['a global lacks its semicolon', edited(plain, ['int rounds;', 'int rounds']), 'does not compile'],
])('only flow is wrong when %s', (_, text, words) => {
  expect(faultsIn(text)).toBe('');
  expect(flowOf(text)).toMatchObject({
    status: 'wrong',
    findings: [{ message: expect.stringContaining(words) }],
  });
});
