import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile } from '../../src/processing/compile';
import { Unreadable } from '../../src/processing/limits';
import { generateProgram } from '../support/sketches/generate';
import { SOLUTIONS } from '../support/sketches/solutions';
import { tokensIn, withToken } from '../support/sketches/tokens';

const compiled = (text) => compile([{ file: 'A.pde', text }]);

/** The line to mend is marked with a comment. */
const ERRORS = [
  ['int j = random(52); //!', 'j needs an int, but random(52) is a float'],
  ['int a = 1 //!\n\nprintln(a);', 'A semicolon is missing after "1"'],
  ['while (true) {\n break //!\n println(1);\n}', 'A semicolon is missing after "break"'],
  ['int a //!\nvoid setup() { a = 1; }', 'A semicolon is missing after "a"'],
  ['println(int(random(5)); //!', 'A closing ) is missing'],
  ['int[] a = {1};\nprintln(a[0); //!', 'A closing ] is missing'],
  ['int a = 1;\nprintln("a is " a); //!', 'such as +'],
  ['println("hello); //!', 'never closed'],
  ['println(“hello”); //!', 'curly quote'],
  ['if (true); { //!\n} else {\n}', 'ends the if'],
  ['if (true) println(1); println(2);\nelse println(3); //!', 'This else has no if'],
  ['if (true) {\n} else (1 < 2) { //!\n}', 'else if'],
  ['if (true) {\n} elseif (1 < 2) { //!\n}', 'else if'],
  ['for (int i = 0, i < 3, i++) {} //!', 'semicolons, not commas'],
  ['if (true and false) {} //!', 'Write &&'],
  ['if (1 =< 2) {} //!', 'comes second'],
  ['int 1stCard; //!', 'cannot start with a digit'],
  ['int f(card) { //!\n}', 'needs its type'],
  ['void f(int[] d) {\n  f(int[] d); //!\n}', 'only the name'],
  ['void f(int[] d) {\n  f(d[]); //!\n}', 'only the name'],
  ['void f() {\n  if (abs(1) > abs(2) { //!\n  }\n}', 'A closing ) is missing'],
  ['void setup() {\n  void f() { //!\n  }\n}', 'f is inside setup'],
  ['int a[5]; //!', 'goes after new'],
  ['int color = 1; //!', "Processing's own words"],
  ['void setup() {\n  if (true) {\n} //!\nvoid draw() {\n}', 'setup is still open when draw starts'],
  ['void setup() {\n}\n} //!', 'closes nothing'],
  ['void setup() {}\nprintln(1); //!', 'Move this into one'],
  ['void setup() {}\nvoid float() {} //!', 'cannot have the name of a type'],
  ['int a = 1, b = a 2; //!', 'such as +'],
  ['setup() { //!\n}', 'needs a type before its name'],
  ['void setup(); //!\n{\n}', 'Remove the semicolon'],
  ['int top = 0;\nprintln(Top); //!', 'Did you mean top? Capital letters matter'],
  ['for (int i = 0; i < 3; i++) {}\nprintln(i); //!', 'lasts only to the end of its own block'],
  ['string s; //!', 'Did you mean String?'],
  ['int[] a = {};\nArrays.sort(a); //!', 'import java.util.Arrays;'],
  ['int[] a = {};\nprintln(a.length()); //!', 'a.length, with no brackets'],
  ['println("a".length); //!', 'Add brackets'],
  ['println(Math.Random()); //!', 'Did you mean random?'],
  ['rect(1, 2, 3); //!', 'rect takes 4 or 5 or 8 values'],
  ['int a = 1;\nif (a = 2) {} //!', 'write == and not ='],
  ['int a = 1;\na == 2; //!', 'write = and not =='],
  ['int a = 1;\nif (0 < a < 5) {} //!', 'Write each comparison in full'],
  ['int n;\nif (random(1) < 1) n = 1;\nprintln(n); //!', 'n may have no value yet'],
  ['final int n;\nwhile (random(1) < 1)\n n = 1; //!', 'may already have a value'],
  ['int f(int a) { //!\n if (a > 0) return 1;\n else if (a <= 0) return 2;\n}', 'can reach its end'],
  ['while (true) {}\nprintln(1); //!', 'can never run'],
  ['void f() {}\nint a = f(); //!', 'that function is void'],
  ['int a = b; //!\nint b = 1;\nvoid setup() {}', 'used before it is declared'],
  ['void f() {}\nvoid f() {} //!', 'already a function f()'],
  ['int round(float x) { return 0; } //!', 'Processing already has'],
  ['int a;\nstatic int f() { return a; } //!', 'f is static'],
  ['int a = 1, b = 2;\nswitch (a) {\n case b: } //!', 'needs a constant'],
  ['int a = 2147483648; //!', 'too large for an int'],
  ["char c = '10'; //!", 'exactly one character'],
];

test.each(ERRORS)('%s', (text, words) => {
  const { problems, source } = compiled(text);
  const first = problems.find(({ kind }) => kind === 'error');
  expect(first.message).toContain(words);
  expect(source.lineAt(first.at)).toContain('//!');
});

test('an error spoils only its own function, and a bad declaration is reported once', () => {
  const { procedures, problems } = compiled(
    'void a() { 1 +; }\nvoid b() { strin s = ""; println(s); s += 1; }\nvoid c() { a(); }',
  );
  expect(procedures.map((procedure) => procedure.problems.length > 0)).toEqual([true, true, false]);
  expect(problems).toHaveLength(2);
});

describe('text past a limit is refused', () => {
  test.each([
    ['long', 'int a;'.repeat(40_000), 'over 200,000 characters'],
    ['deep in brackets', `int a = ${'('.repeat(5000)}1${')'.repeat(5000)};`, 'over 250 deep'],
    ['a long chain', `int a = 1${' + 100'.repeat(3000)};`, 'over 250 deep'],
    ['many signs', `boolean a = ${'!'.repeat(50_000)}true;`, 'over 250 deep'],
    ['a long else-if', `${'if (true) {} else '.repeat(4000)};`, 'over 250 deep'],
    ['not text', 'MZ\0\0\x03', '"A.pde" is not a sketch'],
    ['a log', 'Round 1: AS beats 2C\nRound 2: KH beats 3D\n', '"A.pde" is not a sketch'],
  ])('%s', (_, text, words) => {
    expect(() => compiled(text)).toThrow(Unreadable);
    expect(() => compiled(text)).toThrow(words);
  });

  test('but a branch for every card, and a long table, are within them', () => {
    const branches = Array.from({ length: 104 }, (_, card) => `if (c == ${card}) { println(${card}); }`).join(
      ' else ',
    );
    expect(compiled(`int c = 0; int[] a = {${'-1, '.repeat(20_000)}}; ${branches}`).problems).toEqual([]);
  });
});

describe('the compiler survives', () => {
  const survives = (text) => {
    try {
      const { problems, source } = compiled(text);
      for (const { at } of problems)
        expect(source.placeOf(at).line).toBeLessThanOrEqual(text.split(/\r|\n/).length);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
  };
  const numRuns = Number(process.env.RUNS ?? 400);
  const words = `${tokensIn(SOLUTIONS.busy.text)
    .map(({ text }) => text)
    .join(' ')} class this super try catch -> :: @ ... < > var
    instanceof import static throws enum yield assert " ' /* \\ # toString constructor __proto__ label: case default 0x 1e`.split(
    /\s/,
  );
  const word = fc.constantFrom('\n', ...new Set(words));

  test('any text', () =>
    fc.assert(fc.property(fc.string({ unit: 'binary' }), survives), { seed: 1, numRuns }));

  test('any row of words', () =>
    fc.assert(
      fc.property(
        fc.array(word, { maxLength: 12 }),
        fc.constantFrom('$', 'void f() { $ }', 'int a = $;', 'void f($) {}'),
        (row, frame) => survives(frame.replace('$', () => row.join(' '))),
      ),
      { seed: 2, numRuns: numRuns * 5 },
    ));

  test('a program that is cut short, or has a word changed', () =>
    fc.assert(
      fc.property(fc.nat(20), fc.nat(), word, fc.boolean(), (seed, place, other, isCut) => {
        const text = seed < 3 ? Object.values(SOLUTIONS)[seed].text : generateProgram(seed);
        const tokens = tokensIn(text);
        const token = tokens[place % tokens.length];
        survives(isCut ? text.slice(0, token.at + 1) : withToken(text, token, other));
      }),
      { seed: 3, numRuns: numRuns / 2 },
    ));
});
