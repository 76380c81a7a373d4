// The expected outputs are what Processing 4 prints.
import { describe, expect, test } from 'vitest';
import { runTabs } from '../../src/code/sketch/runTabs';
import { InputError } from '../../src/input/error';

const run = (text, frames = 3) => runTabs([{ file: 'A.pde', text }], frames);

const PRINTS = [
  [
    'println(27 / 13, -7 / 2, -7 % 3, 2147483647 + 1, 1 << 33, -1 >>> 28, 5L << 62);',
    '2 -3 -1 -2147483648 2 15 4611686018427387904',
  ],
  [
    'println(0.1 + 0.2, 0.1d + 0.2d, 1e7, 1e-3, 1e-4, (float) MAX_INT, -0.0, 1 / 0.0);',
    '0.3 0.30000000000000004 1.0E7 0.001 1.0E-4 2.14748365E9 -0.0 Infinity',
  ],
  [
    "char c = 'a'; c += 1.9; byte b = (byte) 200; println(c, c + 1, b, int(b), (int) 1e20, (char) 66);",
    'b 99 -56 200 2147483647 B',
  ],
  ['int i = 5; i = i++; int[] a = {0, 0, 0}; a[i - 5]++; a[a[0]++] += 7; println(i, a[0], a[1]);', '5 2 7'],
  [
    'float[] a = sort(new float[] {0 / 0.0, 0.0, 1, -0.0, -1}); println(a[0], a[1], a[2], a[3], a[4]);',
    '-1.0 -0.0 0.0 1.0 NaN',
  ],
  ['int SIZE = 5, from = 1, to = 2; println((SIZE) - 1 * 2, (to) + from);', '3 3'],
  [
    'String a = "A"; final String F = "A"; println(a + "H" == "AH", F + "H" == "AH", a.trim() == a);',
    'false true true',
  ],
  ['println(true ? 1 : 2.5, true ? \'a\' : 0, false ? 1 : "none");', '1.0 a none'],
  ['randomSeed(42); println(random(1), random(-5, 5), int(random(52)));', '0.7275637 -4.453348 35'],
  ['println(split("a,b", \',\')); println(new char[] {\'x\'}); println("", "", 1, "");', "a b\n[0] 'x'\n1 "],
  [
    'println(nf(7, 3), nf(2.5, 1, 0), nf(0.125, 1, 2), nfc(1234567), nfp(3, 2), hex(#FF8000), binary(5, 4));',
    '007 2.5 0.12 1,234,567 +03 FFFF8000 0101',
  ],
  [
    'System.out.printf("%5.2f|%-3d|%03d|%s|%c|%,d%%%n", 0.125, 7, -4, true, 65, 1000);',
    ' 0.13|7  |-04|true|A|1,000%',
  ],
  [
    'println(int("3.7"), int("x"), float("1e3"), round(-2.5), Math.floorMod(-1, 52), constrain(9, 0, 5));',
    '3 0 1000.0 -2 51 5',
  ],
  [
    'colorMode(HSB, 360, 100, 100); color c = color(120, 100, 50); println(hex(c), hue(c), c >> 8 & 255);',
    'FF007F00 120.0 127',
  ],
  [
    'int[] a = splice(sort(new int[] {3, 1, 2}), 9, 1); arrayCopy(a, 0, a, 1, 2); println(join(str(a), "-"));',
    '1-1-9-3',
  ],
  [
    'println("a b  c".split(" +").length, "x".repeat(3), "Ab".compareTo("Ad"), "abc".indexOf(\'c\'));',
    '3 xxx -2 2',
  ],
  [
    'out: for (int i = 0; ; i++) { switch (i) { case 0: continue; case 2: break out; } print(i); } println();',
    '1',
  ],
  [
    'int n = 0; String f(int x) { return "" + x + n++; } void setup() { println(n + f(n) + n + f(7)); }',
    '000171',
  ],
  [
    'int sum(int... all) { int s = 0; for (var v : all) s += v; return s; } void setup() { println(sum(), sum(1, 2)); }',
    '0 3',
  ],
  ['int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); } void setup() { println(deep(5000)); }', '5000'],
  ['int a = width; void setup() { int b = width; size(300, 200); println(a, b, frameCount); }', '100 300 0'],
  ['void draw() { println(frameCount); if (frameCount == 2) exit(); println("on"); }', '1\non\n2\non'],
  ['void setup() { noLoop(); } void draw() { println("once"); }', 'once'],
  ['int[] a = 1 < 2 ? new int[] {4} : new int[] {5}; void setup() { println(a[0]); }', '4'],
  ['int\u00a0x = 1;\r\nprintln(x); // }\r\n/* { */ println("}");', '1\n}'],
];

test.each(PRINTS)('%s', (text, output) => {
  expect(run(text)).toMatchObject({ output: `${output}\n`, errors: [] });
});

test('what goes to System.err is kept apart', () => {
  expect(run('System.err.println("no"); print("yes");')).toMatchObject({
    output: 'yes',
    errorOutput: 'no\n',
  });
});

test('tabs share their names, and a line is counted in its own tab', () => {
  const tabs = [
    { file: 'Main.pde', text: 'int[] a = {1};\nvoid setup() {\n  show(1);\n}\n' },
    { file: 'More.pde', text: 'void show(int i) {\n  println(a[i]);\n}' },
  ];
  expect(runTabs(tabs, 1).crash).toMatchObject({ file: 'More.pde', line: 2 });
});

describe('a run that goes wrong ends on the line at fault', () => {
  test.each([
    ['int[] a = new int[2];\nprintln(a[2]);', 2, 'a has no bin 2'],
    ['int[] a;\nvoid setup() {\n  a[0] = 1;\n}', 3, 'a is null'],
    ['int z = 0;\nprintln(1 +\n 1 / z);', 3, 'divided by zero'],
    ['String s = null;\ns.length();', 2, 'NullPointerException'],
    ['println(1);\nSystem.out.printf("%d", 1.5);', 2, '%d cannot print a float'],
    ['int f(int n) {\n  return f(n + 1);\n}\nvoid setup() { f(0); }', 2, '10,000 calls deep'],
    ['int n;\nn = 2000000000;\nint[] a = new int[n];', 3, 'more memory'],
    ['int[][] a = new int[100000][100000];', 1, 'more memory'],
    ['String s = "ab";\nwhile (true)\n  s += s;', 3, 'more memory'],
    ['int[][] a = new int[9999][];\nfor (int i = 0; ; i++)\n  a[i] = new int[9999];', 3, 'more memory'],
    ['println(String.format("%999999999d", 1));', 1, 'more memory'],
  ])('%s', (text, line, words) => {
    expect(run(text).crash).toMatchObject({ line, message: expect.stringContaining(words) });
  });

  test('an endless loop is told from the loops inside it and around it', () => {
    const text =
      'for (int a = 0; a < 5; a++)\n  while (a < 9)\n    for (int b = 0; b < 50; b++)\n      sqrt(b);';
    expect(run(text).crash).toMatchObject({
      line: 2,
      message: expect.stringContaining('probably never ends'),
    });
  });
});

test('garbage is free, and output past its bound is dropped with no fault', () => {
  const result = run('void draw() { int[] a = new int[100000]; print("x".repeat(60000)); }', 200);
  expect(result).toMatchObject({ frames: 200, isOutputCut: true });
  expect([result.output.length, result.crash]).toEqual([5_000_000, undefined]);
});

test('a loop that waits for the clock ends, and chance is the same each time', () => {
  const text =
    'int t = millis(); while (millis() < t + 1000); println(random(9), Math.random(), noise(2.5), second());';
  expect(run(text)).toEqual(run(text));
  expect(run(text).crash).toBeUndefined();
});

test.each([
  'class Card {}',
  'List<Integer> cards = new ArrayList<Integer>();',
  'void setup() { Set<Integer> seen = null; }',
  'IntList list;',
  'try { println(1); } catch (Exception e) {}',
  'loadPixels();',
  'println(pixels.length);',
  'println(Math.sinh(1));',
  'println("a".codePointAt(0));',
  'import processing.sound.*;\nSoundFile f;',
  'import static java.lang.Math.*;\nprintln(cbrt(8));',
  'println("aaa".matches("(a+)+b"));',
  'int[][] g = {}; g = (int[][]) append(g, new int[1]);',
])('outside the language, and never an error: %s', (text) => {
  expect(() => run(text)).toThrow(InputError);
  expect(() => run(text)).toThrow(/^A\.pde:\d: .* is outside the language/);
});
