import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outlineOf } from '../../src/code/cpp/outline';
import { readBack } from '../../src/code/cpp/readBack';
import { shapeOf } from '../../src/code/cpp/shape';
import { commandFor } from '../../src/code/cpp/testFile';
import { ALL_IN_ONE, CLASSES, filesOf, SUITLESS } from '../support/cpp/solution';

const SHAPE = shapeOf(filesOf(CLASSES));

test('the members, the files and the calls are read from the source', () => {
  expect(SHAPE).toMatchObject({
    included: ['deck.h'],
    compiled: ['card.cpp'],
    faces: ['face', 'sign'],
    flag: { name: 'destroyed', destroyedIs: true },
    slots: 'held',
    sizes: ['count'],
    calls: { '<': ['>'], '>': [], '<<': [] },
  });
  const other = shapeOf(filesOf(ALL_IN_ONE));
  expect(other).toMatchObject({
    flag: { destroyedIs: false },
    calls: { '!=': ['=='], '+': ['~'] },
  });
  const [{ call, values, suits }] = other.constructions;
  expect([call, values[9], suits[0]]).toEqual(['suit, value', '"10"', "'c'"]);
});

test('a name stays a name in the command', () => {
  const withFile = (file) => commandFor(shapeOf(filesOf({ ...CLASSES, [file]: '#include "card.h"' })));
  expect(withFile('-my file; x.cpp')).toContain(' "./-my file; x.cpp" ');
  expect(() => withFile('$(x).cpp')).toThrow('Rename "$(x).cpp"');
});

test('any text has an outline', () => {
  const pieces = fc.constantFrom(
    ...'{};()":\'/*<,\n',
    'class Card',
    'operator',
    ' a',
    '::',
    'namespace x',
    '#',
  );
  fc.assert(
    fc.property(
      fc.array(pieces, { maxLength: 80 }),
      (some) => outlineOf([{ file: 'a.h', text: some.join('') }]).includes.size === 1,
    ),
  );
});

test('a checklist is read back with its cards, its rule and its line, however a terminal hands it over', () => {
  const result = readBack(SUITLESS.printed, SHAPE);
  expect([result.marks, result.unchecked, result.next]).toEqual([9, 1, '>']);
  expect(result.parts[6].findings[1]).toEqual({
    message: 'AC > 3C gave true. It should give false.',
    hint: '3♣ beats A♣: in the same suit the lower card wins, and aces are high.',
    cards: [0, 2],
    file: 'card.cpp',
    line: 6,
    code: 'bool Card::operator>(const Card& other) const {',
  });
  const earlier = `card.h:3:1: error: expected ';'\n${SUITLESS.printed.replace('right', 'wrong')}`;
  const copied = `${earlier}$ g++ …\n${SUITLESS.printed.replace('here, so', 'here,\nso')}$ `.replaceAll(
    '\n',
    '  \r\n',
  );
  expect(readBack(copied, SHAPE)).toEqual(result);
});

test("the compiler's errors are read, and other text is refused", () => {
  expect(
    readBack("In file included from a:\n./card.h:18:2: \x1b[01;31merror: \x1b[mexpected ';'", SHAPE).errors,
  ).toEqual([{ file: 'card.h', line: 18, message: "expected ';'" }]);
  expect(() => readBack('Round 1: AS vs 2C', SHAPE)).toThrow('not what the test printed');
  expect(() => readBack(SUITLESS.printed.slice(0, 200), SHAPE)).toThrow('no row for');
});
