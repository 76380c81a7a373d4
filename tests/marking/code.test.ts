import { csvParse } from 'd3-dsv';
import { describe, expect, test } from 'vitest';
import { STUBS } from '../../src/code/sketch/starters';
import { testTabs } from '../../src/code/sketch/testTabs';
import { testSketch } from '../../src/index';
import { programAmong } from '../../src/marking/codeFiles';
import { codeRowOf, codeSentences, codeSummaryOf } from '../../src/marking/codeRows';
import { codeCsvOf } from '../../src/marking/csv';
import { feedbackFiles } from '../../src/marking/feedback';
import { gradebookOf } from '../../src/marking/gradebook';
import { gradescopeOnCode } from '../../src/marking/gradescope';
import { markInTurn } from '../../src/marking/inTurn';
import { expectSchemeFor, readMarkScheme, reweighed } from '../../src/marking/markScheme';
import { sourceOfBytes } from '../../src/marking/source';
import { edited, SOLUTIONS, withBody } from '../support/sketches/solutions';

const sourceOf = (name, text = '') => sourceOfBytes(name, Buffer.from(text));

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

test('a file of marks for the other assignment is refused', () => {
  expect(() => expectSchemeFor('card-wars', readMarkScheme('doRound,4'))).toThrow('no part of Card Wars');
  expect(() => expectSchemeFor('suit-war', readMarkScheme('getCard,4'))).toThrow('no part of Suit War');
});

describe('a class', async () => {
  const { text: right } = SOLUTIONS.plain;
  const faultyText = edited(
    right,
    ['return card / 13;', 'return card / 12;'],
    ['if (hand[top] == NO_CARD) println("There is no card to see.");', ''],
  );
  const faulty = testSketch(faultyText);
  const withList = withBody(right, 'shuffleDeck', 'IntList list = new IntList(deck); list.shuffle();');
  const rowOf = ([name, file, text], at) =>
    codeRowOf(
      {
        name,
        site: 'Canvas',
        id: `${at + 1}`,
        feedbackFile: `${name}.txt`,
        files: [sourceOf(file, text)],
        doubts: [],
      },
      { assignment: 'suit-war', test: ({ files }) => testTabs(files) },
    );
  const rows = await Promise.all(
    [
      ['=1+1', 'W.pde', faultyText],
      ['../b', 'W.pde', STUBS],
      ['c', 'W.doc', ''],
      ['C', 'W.pde', withList],
    ].map(rowOf),
  );

  test('has a column for each part, and no silent zero', () => {
    expect([...csvParse(codeCsvOf(rows))]).toMatchObject([
      { submission: "'=1+1", getSuit: '0', getTopCard: '1.5', total: String(faulty.marks), review: '' },
      { flow: '0', total: '0', unchecked: '0', review: '', id: '2', files: 'W.pde' },
      { flow: '', total: '', review: 'yes', message: expect.stringContaining('not a sketch') },
      { shuffleDeck: 'unchecked', total: '21.5', review: 'yes', message: 'Not judged: shuffleDeck, flow.' },
    ]);
  });

  test('is told its mean and its hardest parts', () => {
    expect(codeSentences(codeSummaryOf(rows))).toEqual([
      `4 submissions, with ${faulty.marks / 2} marks on average among those that were judged.`,
      'Hardest: getTopCard (1 of 3 right), getSuit (1 of 3 right) and shuffleDeck (1 of 2 right).',
      'For a person to look at: 1 that could not be read and 1 with marks that could not be judged.',
    ]);
  });

  test('goes into a gradebook, with no mark where review is awaited', () => {
    expect(gradebookOf(rows)).toBe(
      `Student,ID,Section,Suit War\nPoints Possible,,,25\n'=1+1,1,,${faulty.marks}\n../b,2,,0\nc,3,,\nC,4,,\n`,
    );
    expect(gradebookOf(rows.slice(1, 3).map((row) => ({ ...row, site: 'Moodle' })))).toBe(
      'Identifier,Full name,Grade,Last modified (grade)\nParticipant 2,../b,0,\nParticipant 3,c,,\n',
    );
    expect(gradebookOf([rows[1], rows[1]])).toMatch(/25\n..\/b,2,,\n$/);
  });

  test.each([
    [{ site: undefined }, 'not named as Canvas or Moodle'],
    [{ site: 'Brightspace' }, 'Org Defined ID'],
    [{ id: 'anon_x7Kq2' }, "hides its students' numbers"],
  ])('has no gradebook with %j', (change, cause) => {
    expect(() => gradebookOf([{ ...rows[0], ...change }])).toThrow(cause);
  });

  test('gets a file of feedback each, which stays in its folder', () => {
    const files = [...feedbackFiles(rows)];
    expect(files.map(({ file }) => file)).toEqual(['=1+1.txt', '_b.txt', 'c.txt', 'C (2).txt']);
    expect(files[0].text).toContain('getSuit(12) returned 1');
    expect(files[2].text).toMatch(/A person has to look[^]*could not be marked/);
  });

  test('gets no score on Gradescope for what is unchecked', () => {
    const { score, output, tests } = gradescopeOnCode(testSketch(withList));
    expect([score, output.split('\n')[0]]).toEqual([21.5, '3.5 marks await a person.']);
    expect(Object.keys(tests[1])).toEqual(['name', 'max_score', 'output']);
    expect(JSON.stringify(gradescopeOnCode(testSketch(`${right}}`)))).not.toContain('may well be right');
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
