import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { testTabs } from '../../src/code/sketch/testTabs';
import { classesAmong } from '../../src/marking/codeFiles';
import { codeRowOf } from '../../src/marking/codeRows';
import { MOST_FILES } from '../../src/marking/limits';
import { listFiles } from '../../src/marking/listFiles';
import { assignmentOfClass } from '../../src/marking/markCode';
import { sourceOfBytes } from '../../src/marking/source';
import { submissionsIn } from '../../src/marking/submissions';
import { edited, SOLUTIONS } from '../support/sketches/solutions';

const RIGHT = SOLUTIONS.plain.text;
const FAULTY = edited(RIGHT, ['(bottom + 1) % hand.length', 'bottom + 1']);
const [FIRST_TAB, SECOND_TAB] = RIGHT.split(/(?=int\[\] generateDeck)/);
const OTHER = 'int x;\nvoid setup() { size(9, 9); }\nvoid draw() { point(x, x); }';
const UUID = '0f8fad5b-d9cb-469f-a165-70867728950e';

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, bytesOf(text)])), {
    level: 0,
  });
const studentsIn = async (files) =>
  submissionsIn(await listFiles([sourceOfBytes('c.zip', zipOf(files))]), ['c.zip']);
const named = (names) => studentsIn(Object.fromEntries(names.map((name) => [name, OTHER])));

const results = new Map();
function testOnce({ files }) {
  const key = files.map(({ text }) => text).join('\0');
  if (!results.has(key)) results.set(key, testTabs(files));
  return results.get(key);
}

async function rowsOf(files) {
  const students = await studentsIn(files);
  const terms = { assignment: assignmentOfClass(students), test: testOnce };
  return Promise.all(students.map((student) => codeRowOf(student, terms)));
}

describe('a row is a student', () => {
  test.each([
    [
      ['one_LATE_401_9001_a.h', 'one_LATE_401_9002_b.h', 'one_7_text.html', 'anon_x7Kq2_9004_my_2_3.pde'],
      'anon_x7Kq2 anon_x7Kq2,one (7) 7,one (401) 401',
    ],
    [
      ['team_12_4021_88101_W.pde', 'team_13_LATE_4022_88102_W.pde', 'li_4023_88103_7812345_W.pde'],
      'li 4023,team_12 4021,team_13 4022',
    ],
    [
      ['team_1_4021_88101_W.pde', 'team_1_4021_88102_X.pde', 'team_2_4022_88103_W.pde'],
      'team_1 4021,team_2 4022',
    ],
    [['a_1_91_W.pde', 'b_2_92_W.pde', 'Screenshot_20261201_101500_Chrome.png', 'marks.csv'], 'a 1,b 2'],
    [
      [
        'A B_17_assignsubmission_file_/W/W.pde',
        'A B_17_assignsubmission_onlinetext/t.html',
        '. D_18_assignsubmission_file_W.pde',
      ],
      '. D 18,A B 17',
    ],
    [
      [
        'x/y/index.html',
        'x/y/5-9 - A - B - Oct 10, 2025 1022 AM - W.pde',
        'x/y/6-9 - C - 10 October 2025 22_05/W.pde',
      ],
      'A - B 5,C 6',
    ],
    [
      ['COMP_1010_7812345_ada.pde', 'COMP_1010_7812399_bob.pde'],
      'COMP_1010_7812345_ada,COMP_1010_7812399_bob',
    ],
    [['war_2026_11_30/W.pde', 'war_2026_12_01/W.pde'], 'war_2026_11_30,war_2026_12_01'],
    [['a_1_91_W.pde', 'b_2_91_W.pde'], 'a 1,b 2'],
    [['comp_1010_2026_a.pde', 'comp_1010_2026_b.pde'], 'comp_1010_2026_a,comp_1010_2026_b'],
    [['a/x_1_2_W.pde', 'b/x_1_3_W.pde'], 'a,b'],
    [['class/a.pde', 'class/b.pde', 'class/c.doc', 'marks.csv'], 'a,b,c.doc'],
    [['a/W.pde', 'a/W (1).pde'], 'a'],
    [['a/W.pde', 'b.doc'], 'a,b.doc'],
  ])('among %j', async (names, expected) => {
    const students = await named(names);
    expect(students.map(({ name, id = '' }) => `${name} ${id}`.trim()).join()).toBe(expected);
  });

  test.each([
    [['./c/'], ['c/a/W/W.pde', 'c/b.zip/W.pde', 'c/d.pde'], 'a,b,d'],
    [['c'], ['c/a/W.pde', 'c/a/Cards.pde'], 'a'],
    [['c/a', 'c/b.zip'], ['c/a/W.pde', 'c/a/X.pde', 'c/b.zip/W.pde'], 'a,b'],
    [['c'], ['c/a.pde', 'c/a.zip/W.pde'], 'a.pde,a.zip'],
    [['x', 'y'], ['x/a_1_5_W.pde', 'x/b_2_6_W.pde', 'y/c_3_7_W.pde', 'y/d_4_8_W.pde'], 'a,b,c,d'],
  ])('from %j holding %j', async (roots, paths, expected) => {
    const students = await submissionsIn(
      paths.map((path) => sourceOfBytes(path, strToU8(''))),
      roots,
    );
    expect(students.map(({ name }) => name).join()).toBe(expected);
  });

  test('with the name under which their site takes feedback', async () => {
    const names = [
      'li_LATE_4_88_W-1.pde',
      'A Li_3_assignsubmission_file/W.pde',
      '5-9 - A Li - Oct 10, 2025 905 PM/W.pde',
    ];
    const students = (await Promise.all(names.map((name) => named([name])))).flat();
    expect(students.map(({ feedbackFile, late }) => [feedbackFile, late])).toEqual([
      ['li_LATE_4_88_feedback.txt', true],
      ['A Li_3_assignsubmission_file_feedback.txt', undefined],
      ['5-9 - A Li - Oct 10, 2025 905 PM - feedback.txt', undefined],
    ]);
  });
});

test("Canvas's number is dropped only where it matches a version or an include", async () => {
  const [{ files }] = await studentsIn({
    'a_1_98_deck.h': '// old',
    [`a_1_101_deck-7-${UUID}.h`]: '#include "card-2.hpp"',
    'a_1_99_card-2.hpp': 'class Card {};',
  });
  expect((await classesAmong(files)).files).toEqual([
    { file: 'deck.h', text: '#include "card-2.hpp"' },
    { file: 'card-2.hpp', text: 'class Card {};' },
  ]);
});

test.each([
  [
    'an old loose sketch',
    { 'a/Old.pde': FAULTY, 'a/War/War.pde': RIGHT },
    { ok: true, review: true, files: ['a/War/War.pde'] },
  ],
  [
    'a copy of each tab',
    {
      'a/A.pde': FIRST_TAB,
      'a/A (1).pde': `${FIRST_TAB} `,
      'a/B.pde': FAULTY.slice(FIRST_TAB.length),
      'a/B (1).pde': SECOND_TAB,
    },
    { ok: true, review: true },
  ],
  [
    'another sketch and its tab',
    { 'a/Q1.pde': OTHER, 'a/Q1b.pde': 'void nudge() { x++; }', 'a/Q2.pde': RIGHT },
    { ok: true, review: false },
  ],
  [
    'an export',
    { 'a/War.pde': RIGHT, 'a/linux/source/War.pde': RIGHT, 'a/linux/source/War.java': 'class War {}' },
    { ok: true, review: false },
  ],
  [
    'a first tab that is named',
    {
      'a/A.pde': RIGHT.replace('final int CARDS = 52;', ''),
      'a/Z.pde': 'int CARDS = 52;',
      'a/sketch.properties': 'main=Z.pde\r\n',
    },
    { ok: true, review: false },
  ],
  [
    'a function that stands twice',
    { 'a/A.pde': `${FIRST_TAB}int getSuit(int card) { return 0; }`, 'a/B.pde': SECOND_TAB },
    { ok: false, review: true, files: ['a/A.pde', 'a/B.pde'] },
  ],
  ['the work in a document', { 'a/Q1.pde': OTHER, 'a/War.txt': RIGHT }, { marks: 0, review: true }],
  ['a damaged zip', { 'a/Old.pde': FAULTY, 'a/War.zip': 'PK' }, { ok: false, review: true }],
  [
    'C++ above an old sketch',
    { 'a/main.cpp': 'int main() {}', 'a/old/War.pde': RIGHT },
    { review: true, refused: 'This is C++, but the assignment is Suit War.' },
  ],
])('a student with %s', async (_, files, expected) => {
  expect(await rowsOf({ ...files, 'b/War.pde': FAULTY })).toMatchObject([
    expected,
    { ok: false, review: false },
  ]);
});

test("one student's zip of a whole library is one refused row", async () => {
  const library = Object.fromEntries(Array.from({ length: MOST_FILES }, (_, at) => [`${at}.h`, '']));
  expect(await rowsOf({ 'a.pde': RIGHT, 'b.zip': zipOf(library), 'c.pde': RIGHT })).toMatchObject([
    { ok: true },
    { submission: 'b', review: true, refused: expect.stringContaining('over 1,000 files') },
    { ok: true },
  ]);
});

describe('in any layout', () => {
  const SITES = {
    folders: (name, _, file) => `${name}/${file}`,
    Canvas: (name, id, file, serial) =>
      `${name.toLowerCase().replace(/\W/g, '')}_${id % 2 ? 'LATE_' : ''}${id}_${serial}_${file}`,
    Moodle: (name, id, file) => `${name}_${id}_assignsubmission_file/${file}`,
    'flat Moodle': (name, id, file) => `${name}_${id}_assignsubmission_file_${file}`,
    Brightspace: (name, id, file) => `${id}-77 - ${name} - Mar 3, 2026 905 PM - ${file}`,
  };
  const SPARES = [
    ['War - Copy.pde', FAULTY],
    ['War (1).pde', RIGHT],
    [`War-7-${UUID}.pde`, FAULTY],
    ['A4Q1.pde', OTHER],
    ['Screenshot_20261201_101500_Chrome.png', 'x'],
    ['7812345_notes.txt', 'x'],
    ['scrap.pde', 'to do: ask about this'],
    ['old.zip', zipOf({ 'War/War.pde': FAULTY })],
  ];
  const student = fc.record({
    name: fc.constantFrom('Ada Li', 'Zoë', "O'Neil", 'team_12', 'War', 'Jo - Ann'),
    isRight: fc.boolean(),
    hasTabs: fc.boolean(),
    zipped: fc.constantFrom(undefined, '', 'War/', 'War_2026_12_01/src/'),
    spares: fc.subarray(SPARES, { maxLength: 3 }),
  });

  function handedIn({ isRight, hasTabs, zipped, spares }) {
    const text = isRight ? RIGHT : FAULTY;
    const tabs = hasTabs
      ? [
          ['War.pde', FIRST_TAB],
          ['Cards.pde', text.slice(FIRST_TAB.length)],
        ]
      : [['War.pde', text]];
    if (zipped === undefined) return [...tabs, ...spares];
    return [
      ['a4_1_2_work.zip', zipOf(Object.fromEntries(tabs.map(([file, tab]) => [zipped + file, tab])))],
      ...spares,
    ];
  }

  test('each student has one row, and right work gets full marks or a review', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...Object.keys(SITES)),
        fc.constantFrom('', 'hw4_2026_12_01/', 'export/section 2/'),
        fc.array(student, { minLength: 2, maxLength: 5 }),
        async (site, wrapper, students) => {
          let serial = 88100;
          const nameOf = (at) => students[at].name + (site === 'folders' ? ` ${at}` : '');
          const files = students.flatMap((one, at) =>
            handedIn(one).map(([file, content]) => [
              wrapper + SITES[site](nameOf(at), 4000 + at, file, serial++),
              content,
            ]),
          );
          const rows = await rowsOf(Object.fromEntries(files));
          expect(rows).toHaveLength(students.length);
          students.forEach(({ isRight, spares }, at) => {
            const row = rows.find(({ id, submission }) =>
              id ? id === `${4000 + at}` : submission === nameOf(at),
            );
            if (!row.review) expect(row.marks === 25).toBe(isRight);
            if (spares.length === 0) expect(row.review).toBe(false);
          });
        },
      ),
      { seed: 34, numRuns: 150 },
    ));
});
