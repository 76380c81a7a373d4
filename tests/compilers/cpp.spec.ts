import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { TEST_FILE } from '../../src/code/cpp/files';
import { shapeOf } from '../../src/code/cpp/shape';
import { commandFor, testFileFor } from '../../src/code/cpp/testFile';
import { compileAndTest } from '../../src/node/compileClasses';
import { ALL_IN_ONE, CLASSES, classesWith, filesOf, SUITLESS } from '../support/cpp/solution';

const tested = (texts) => compileAndTest(filesOf(texts));
const faultsOf = ({ parts }) =>
  Object.fromEntries(
    parts.filter(({ status }) => status !== 'right').map(({ name, status }) => [name, status]),
  );
const wordsOf = ({ parts }) =>
  parts.flatMap(({ findings }) => findings.map(({ message, hint }) => `${message} ${hint}`)).join('\n');
const everywhere = (from, to) =>
  Object.fromEntries(Object.entries(CLASSES).map(([file, text]) => [file, text.replaceAll(from, to)]));
const startingShuffle = (code) => ['deck.h', 'void shuffle() {', `void shuffle() { ${code}`];

describe.concurrent('under g++', () => {
  test.each([
    ['as the handout has it', CLASSES],
    ['all in one file', ALL_IN_ONE],
    ['with X for a ten', everywhere('789TJ', '789XJ')],
    ['with an include in other capitals', classesWith(['deck.h', '"card.h"', '"Card.H"'])],
    [
      'whose constructor takes the suit first, under names that do not say so',
      classesWith(
        ['card.h', 'Card(char value, char suit)', 'Card(char a, char b)'],
        [
          'card.cpp',
          '(char value, char suit) : face{value}, sign{suit}',
          '(char a, char b) : face{b}, sign{a}',
        ],
        [
          'deck.h',
          '"23456789TJQKA"[count % 13], "HCSD"[count / 13]',
          '"HCSD"[count / 13], "23456789TJQKA"[count % 13]',
        ],
      ),
    ],
    [
      'with small suits and a pile of discards',
      classesWith(
        ['deck.h', '"HCSD"', '"hcsd"'],
        ['deck.h', 'Card held[52];', "Card discards[52], held[52]; char trump = 'C';"],
      ),
    ],
  ])('a right solution %s is right', async (_, texts) => {
    const result = await tested(texts);
    expect([faultsOf(result), result.errors, result.marks]).toEqual([{}, [], 11]);
  });

  test('values that are integers may count from 0', async () => {
    const result = await tested(
      classesWith(
        ['card.h', 'Card(char value, char suit)', 'Card(int value, char suit)'],
        [
          'card.cpp',
          '(char value, char suit) : face{value}',
          '(int value, char suit) : face{"23456789TJQKA"[value]}',
        ],
        ['deck.h', '"23456789TJQKA"[count % 13]', 'count % 13'],
      ),
    );
    expect([faultsOf(result), result.marks]).toEqual([{}, 11]);
  });

  test('a whole deck in a spelling that is not known is unchecked, and not wrong', async () => {
    const result = await tested(classesWith(['deck.h', '"HCSD"', '"\\3\\4\\5\\6"']));
    expect(faultsOf(result)).toEqual({ 'Deck()': 'unchecked' });
  });

  // Faults in different parts share a build, which also shows that none spoils another.
  test.each([
    [
      [
        ['deck.h', 'count < 52; count++', 'count < 48; count++'],
        ['card.cpp', 'out << card.face << card.sign', 'std::cout << card.face << card.sign'],
        ['card.cpp', 'destroyed = true;', 'destroyed = !destroyed;'],
        ['card.cpp', 'return face == other.face;', 'return *this == other;'],
      ],
      { 'Deck()': 'wrong', '<<': 'wrong', '==': 'wrong', '~': 'wrong' },
      [/index 48 holds something/, /"AC" to cout/, /AC == AC crashes/, /whole again/],
    ],
    [
      [
        ['deck.h', ' : count(size) {', ' {'],
        startingShuffle('return;'),
        ['deck.h', 'return held[index];', 'return held[index ? index - 1 : 0];'],
        [
          'card.cpp',
          'return std::min(height(), 10) +',
          "if (face == 'K') exit(0); return std::min(height(), 10) +",
        ],
      ],
      { 'Deck(cards, size)': 'wrong', shuffle: 'wrong', getCard: 'wrong', '+': 'wrong' },
      [/count is not set/, /getCard\(1\) returned AC/, /KC \+ AC ends the program/],
    ],
    [
      [
        startingShuffle('while (true) std::cout << "again";'),
        ['card.cpp', 'bool Card::operator!=(const Card& other) const { return face != other.face; }', ''],
        ['card.cpp', 'return face == other.face;', 'return !(*this != other);'],
        ['deck.h', 'return held[index];', 'while (true) new char[1 << 20]; return held[index];'],
        ['card.h', 'void operator~();', ''],
        ['card.cpp', 'void Card::operator~() { destroyed = true; }', ''],
      ],
      { shuffle: 'wrong', getCard: 'wrong', '==': 'unchecked', '!=': 'missing', '~': 'missing' },
      [/never ends/, /runs out of memory/, /declared, but never defined/],
    ],
    [
      [['card.cpp', ', destroyed{false}', '']],
      { 'Deck()': 'wrong' },
      [/constructor must mark it as not destroyed/],
    ],
    [
      [['card.cpp', 'find(face) + 2', 'find(face) % 12 + 2']],
      { '+': 'wrong', '>': 'wrong', '<': 'unchecked' },
      [/A♣ counts 10/],
    ],
    [
      [
        ['deck.h', 'held[count] = Card(', 'held[count + 13] = held[count] = Card('],
        ['card.cpp', 'return out << card.face', 'out << card.face'],
        ['card.cpp', 'int Card::height() const {', 'int other(char face) {'],
      ],
      { 'Deck()': 'wrong', '<<': 'wrong', '+': 'unchecked', '>': 'unchecked', '<': 'unchecked' },
      [/with no return/, /needs height, which is never defined/],
    ],
    [
      [
        ['deck.h', '[count / 13]);', '[count / 13]); shuffle();'],
        ['deck.h', 'std::swap(held[at], held[rand() % (at + 1)])', 'held[at] = held[rand() % (at + 1)]'],
        ['card.cpp', 'return face == other.face;', 'return sign == other.sign;'],
        ['card.cpp', '  int gap =', '  if (*this == other) return false;\n  int gap ='],
      ],
      { 'Deck()': 'unchecked', shuffle: 'wrong', '==': 'wrong', '>': 'unchecked', '<': 'unchecked' },
      [/calls shuffle, which is wrong/],
    ],
  ])('faults %#', async (edits, faults, sentences) => {
    const result = await tested(classesWith(...edits));
    expect([faultsOf(result), result.errors]).toEqual([faults, []]);
    for (const sentence of sentences) expect(wordsOf(result)).toMatch(sentence);
  });

  test.each([
    [
      'a misuse of a private member',
      ['card.h', 'friend std::ostream& operator<<(std::ostream& out, const Card& card);', ''],
      'card.cpp',
      /private/,
    ],
    ['a missing semicolon', ['deck.h', 'int count;', 'int count'], 'deck.h', /expected ';'/],
    [
      'a free function that is never defined',
      ['card.cpp', 'int Card::height() const {', 'int other(); int Card::height() const { other();'],
      'card.cpp',
      /undefined reference to .other/,
    ],
  ])('%s is an error', async (_, edit, file, message) => {
    const { errors, unchecked } = await tested(classesWith(edit));
    expect([errors[0], unchecked]).toMatchObject([{ file, message: expect.stringMatching(message) }, 11]);
  });

  test('the command that the page shows prints the checklist', () => {
    const [folder, files] = [mkdtempSync(join(tmpdir(), 'classes-')), filesOf(classesWith(SUITLESS.edit))];
    const shape = shapeOf(files);
    for (const { file, text } of [...files, { file: TEST_FILE, text: testFileFor(shape) }])
      writeFileSync(join(folder, file), text);
    const printed = execSync(commandFor(shape), { cwd: folder, encoding: 'utf8' });
    rmSync(folder, { recursive: true });
    expect(printed).toBe(SUITLESS.printed);
  });

  test('a flood before main is stopped, and what it started is ended', async ({ expect }) => {
    const name = `stray${process.pid}`;
    const start = `#include <unistd.h>\nint early = [] { if (!fork()) { setsid(); execlp("sleep", "${name}", "300", nullptr); } usleep(200000); for (;;) std::cout << "x"; return 0; }();`;
    const result = await tested(
      classesWith(['card.cpp', '#include <string>', `#include <string>\n${start}`]),
    );
    expect(wordsOf(result)).toContain('passed a limit on time or output');
    const commandOf = (pid) => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      } catch {
        return '';
      }
    };
    await expect
      .poll(() => readdirSync('/proc').filter((pid) => commandOf(pid).startsWith(name)))
      .toEqual([]);
  });
});

const SWAPS = 'for (int at = count - 1; at > 0; at--) std::swap(held[at], held[rand() % (at + 1)]);';
const including = (header) => ['deck.h', '<cstdlib>', `<cstdlib>\n#include <${header}>`];
const CARD_BY_CARD = [...'HCSD']
  .flatMap((suit) => [...'23456789TJQKA'].map((value) => `held[count++] = Card('${value}', '${suit}');`))
  .join('\n');

// The folder's name has a space, as "Program Files" has.
describe.each([
  ['g++', ''],
  ['clang++', ' -stdlib=libc++'],
])('the marks are the same under %s', (compiler, flags) => {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'my tools '));
    symlinkSync(execSync(`command -v ${compiler}`, { encoding: 'utf8' }).trim(), join(folder, compiler));
    vi.stubEnv('CXX', join(folder, compiler) + flags);
  });
  afterAll(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });

  test.concurrent.each([
    ['one file', ALL_IN_ONE, {}, /^$/],
    [
      'an engine for the shuffle, a deck written card by card, and notes',
      {
        ...classesWith(
          including('random'),
          ['deck.h', 'void shuffle()', 'void shuffle(std::mt19937& dice)'],
          ['deck.h', 'rand() %', 'dice() %'],
          ['deck.h', /for \(count = 0.*/.exec(CLASSES['deck.h'])[0], `count = 0;\n${CARD_BY_CARD}`],
        ),
        "Ada's notes.cpp": 'Ask about the deck on Monday',
      },
      {},
      /^$/,
    ],
    [
      'a random_shuffle that seeds itself and pauses',
      classesWith(including('algorithm'), including('unistd.h'), [
        'deck.h',
        SWAPS,
        'srand(469); usleep(10000); std::random_shuffle(held, held + count);',
      ]),
      {},
      /^$/,
    ],
    [
      'faults that are easy to miss',
      classesWith(
        ['deck.h', ': count(size)', ': count(52)'],
        ['deck.h', 'Card& getCard', 'Card getCard'],
        ['main.cpp', 'Deck deck;', 'Deck deck;\n  ~deck.getCard(3);'],
        [
          'card.cpp',
          'return std::min(height(), 10) +',
          '~const_cast<Card&>(other); return std::min(height(), 10) +',
        ],
        ['card.cpp', 'gap < 0 : gap > 0', 'gap < 0 : gap >= 0'],
        ['card.cpp', 'return out << card.face', 'out << card.face'],
      ),
      { 'Deck(cards, size)': 'wrong', getCard: 'wrong', '<<': 'wrong', '+': 'wrong', '>': 'wrong' },
      /52[^]*copy[^]*with no return[^]*destroy/,
    ],
  ])('%s', async (_, texts, faults, words) => {
    const result = await tested(texts);
    expect([faultsOf(result), result.errors]).toEqual([faults, []]);
    expect(wordsOf(result)).toMatch(words);
  });

  test.concurrent('an error has its file and line', async () => {
    const { errors } = await tested(classesWith(['deck.h', 'int count;', 'int count']));
    expect(errors[0]).toMatchObject({ file: 'deck.h', line: 5 });
  });
});
