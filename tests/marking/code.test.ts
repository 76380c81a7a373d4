import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { STUBS } from '../../src/code/sketch/starters';
import { testSketch } from '../../src/index';
import { programAmong } from '../../src/marking/codeFiles';
import { codeSentences, codeSummaryOf } from '../../src/marking/codeRows';
import { codeCsvOf } from '../../src/marking/csv';
import { gradescopeOnCode } from '../../src/marking/gradescope';
import { markInTurn } from '../../src/marking/inTurn';
import { readMarkScheme, reweighed } from '../../src/marking/markScheme';
import { sourceOfBytes } from '../../src/marking/source';
import { submissionsIn } from '../../src/marking/submissions';
import { edited, SOLUTIONS } from '../support/sketches/solutions';

const sourceOf = (name, text = '') => sourceOfBytes(name, Buffer.from(text));

const grouped = (roots, ...paths) =>
  Object.fromEntries(
    submissionsIn(
      paths.map((path) => sourceOf(path)),
      roots,
    ).map(({ name, files }) => [name, files.map((file) => file.name).join()]),
  );

describe('a row is a student', () => {
  test('from Canvas', () => {
    const names = [
      'one_LATE_401_9001_card-1.h',
      'one_LATE_401_9002_deck.h',
      'two_402_9003_War.zip/War/War.pde',
      'two_403_text.html',
      'anon_x7Kq2_9004_my_2_3.pde',
    ];
    expect(grouped(['s.zip'], ...names.map((name) => `s.zip/${name}`))).toEqual({
      one: 'card.h,deck.h',
      'two (402)': 'War.zip/War/War.pde',
      'two (403)': 'two_403_text.html',
      anon_x7Kq2: 'my_2_3.pde',
    });
  });

  test('from Moodle, with folders or without', () => {
    const names = [
      'A B_17_assignsubmission_file_/W/W.pde',
      'A B_17_assignsubmission_onlinetext/t.html',
      'Cé D_18_assignsubmission_file_W.pde',
      'Cé D_18_assignsubmission_file_X.pde',
    ];
    expect(grouped(['m'], ...names.map((name) => `m/${name}`))).toEqual({
      'A B': 'W/W.pde,t.html',
      'Cé D': 'W.pde,X.pde',
    });
  });

  test.each([
    [['./c/'], ['c/a/W/W.pde', 'c/b.zip/W.pde', 'c/d.pde'], 'a,b,d'],
    [['c.zip'], ['c.zip/class/a.pde', 'c.zip/class/b.pde'], 'a,b'],
    [['c'], ['c/a/W.pde', 'c/a/Cards.pde'], 'a'],
    [['c/a', 'c/b.zip'], ['c/a/W.pde', 'c/a/X.pde', 'c/b.zip/W.pde'], 'a,b'],
    [['c'], ['c/a.pde', 'c/a.zip/W.pde'], 'a.pde,a.zip'],
  ])('from %j holding %j', (roots, paths, students) => {
    expect(Object.keys(grouped(roots, ...paths)).join()).toBe(students);
  });
});

test('of C++, a backup is left out and a folder of headers is not', async () => {
  const filesOf = async (...sources) => (await programAmong(sources)).files.map(({ file }) => file).join();
  expect(
    await filesOf(
      sourceOf('a/card.h', 'class Card {'),
      sourceOf('a/old/card2.cpp'),
      sourceOf('a/war_table_test.cpp'),
    ),
  ).toBe('card.h');
  expect(
    await filesOf(sourceOf('a/main.cpp'), sourceOf('a/include/card.h'), sourceOf('a/src/card.cpp')),
  ).toBe('main.cpp,card.h,card.cpp');
});

describe('the file of marks', () => {
  test.each([
    'part,marks\ndoRound,4.5\n"Deck(cards, size)",2\n',
    'Our scheme\r\n\r\nPart;Marks;\r\n doround ;4,5;\r\nDeck(cards, size);2;\r\n;;\r\nTotal;6,5;',
    'doRound()\t4.5\nDeck(cards,size)\t2',
    'doRound,4.5\nDeck(cards, size),2',
    'marks,part\n4.5,doRound\n2,"Deck(cards, size)"',
  ])('%j is read', (text) => {
    expect([...readMarkScheme(text)]).toEqual([
      ['doRound', 4.5],
      ['Deck(cards, size)', 2],
    ]);
  });

  test.each([
    ['doRond,4', 'Line 1 of the file of marks: there is no part called "doRond". Did you mean doRound?'],
    ['flow,1\nflow,2', 'flow has its marks already'],
    ['flow,-1', 'from 0 to 1000 with at most two decimals, not "-1"'],
    ['flow;1.000', 'two decimals'],
    ['flow,1,5', 'two numbers'],
    ['part,marks', 'names no part'],
  ])('%j is refused', (text, reason) => expect(() => readMarkScheme(text)).toThrow(reason));
});

describe('a class', () => {
  const faulty = testSketch(
    edited(
      SOLUTIONS.plain.text,
      ['return card / 13;', 'return card / 12;'],
      ['if (hand[top] == NO_CARD) println("There is no card to see.");', ''],
    ),
  );
  const rows = [
    { submission: '=1+1', ...faulty },
    { submission: 'b', id: '7', ...testSketch(STUBS) },
    { submission: 'c', ok: false, refused: 'No sketch.' },
  ];

  test('has a column for each part, and no silent zero', () => {
    expect([...csvParse(codeCsvOf(rows))]).toMatchObject([
      { submission: "'=1+1", getSuit: '0', getTopCard: '1.5', total: String(faulty.marks), review: '' },
      { flow: 'unchecked', total: '0', unchecked: '2', review: 'yes', id: '7' },
      { flow: '', total: '', review: 'yes', message: 'No sketch.' },
    ]);
  });

  test('is told its hardest parts', () => {
    expect(codeSentences(codeSummaryOf(rows)).slice(1)).toEqual([
      'Hardest: getTopCard (0 of 2 right), getSuit (0 of 2 right) and generateDeck (1 of 2 right).',
      'For a person to look at: 1 that could not be read and 1 with marks that could not be judged.',
    ]);
  });

  test("is marked by a teacher's scheme, on Gradescope too", () => {
    const result = reweighed(faulty, readMarkScheme('getTopCard,10\ngetSuit,0'));
    expect([result.marks - faulty.marks, result.outOf]).toEqual([3.5, 31.5]);
    expect(gradescopeOnCode(result).tests[6]).toMatchObject({
      name: 'getTopCard',
      score: 5,
      max_score: 10,
      status: 'failed',
      output: expect.stringContaining('never tests whether the bin is empty'),
    });
  });
});

test('rows come in order, whichever marker is the quicker', async () => {
  const rows = [];
  const after = (turns) => async (item) => {
    for (let turn = 0; turn < turns; turn++) await null;
    return item;
  };
  await markInTurn(9, [after(20), after(1)], (row) => rows.push(row));
  expect(rows).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
});
