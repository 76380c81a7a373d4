// Holds the language to a real JDK. PROGRAMS and FIRST_SEED choose other programs than the usual ones.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Random } from '../../src/engine/random';
import { compile } from '../../src/processing/compile';
import { Life } from '../../src/processing/run/lifecycle';
import { Machine } from '../../src/processing/run/machine';
import { generateProgram } from '../support/sketches/generate';
import { mapTokens, slipsOf, tokensIn, withToken } from '../support/sketches/tokens';

const PROGRAMS = Number(process.env.PROGRAMS ?? 200);
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const SPOILT_EACH = 4;
const seeds = Array.from({ length: PROGRAMS }, (_, index) => FIRST_SEED + index);
const folder = mkdtempSync(join(tmpdir(), 'war-table-java-'));

beforeAll(() => {
  const { stdout } = spawnSync('javac', ['-version'], { encoding: 'utf8' });
  // Later versions print some decimals with other digits.
  if (!stdout?.startsWith('javac 17'))
    throw new Error('This needs JDK 17 on PATH, as Processing 4 has: openjdk-17-jdk-headless.');
  execFileSync('javac', ['-d', folder, 'tests/compilers/Sketch.java', 'tests/compilers/Referee.java']);
});
afterAll(() => rmSync(folder, { recursive: true }));

/** What Processing's preprocessor does, with every line kept in its place. */
function asJava(name, sketch) {
  const body = mapTokens(sketch, (token, after) => {
    if (token === 'int' && /^\s*\(/.test(after)) return 'toInt';
    if (token === 'color') return 'int';
    if (token.startsWith('#')) return `0x${token.slice(1).padStart(8, 'F')}`;
    if (token === 'void' && /^\s*setup/.test(after)) return 'public void';
    return /^(\d*\.\d*|\d+(\.\d*)?e-?\d+)$/.test(token) && token !== '.' ? `${token}f` : token;
  });
  return `public class ${name} extends Sketch { ${body}}`;
}

function ours(text) {
  const program = compile([{ file: 'Sketch.pde', text }]);
  const lineOf = ({ at }) => program.source.placeOf(at).line;
  const errors = program.problems.filter(({ kind }) => kind === 'error');
  if (errors.length > 0) return { verdict: 'error', lines: errors.map(lineOf), message: errors[0].message };
  if (program.problems.length > 0) return { verdict: 'outside' };
  let output = '';
  const life = new Life(new Machine(program, (printed) => (output += printed)), 2_000_000, 0);
  life.start();
  // Java would hang, or has other limits.
  if (life.stop && (life.stop.kind !== 'crash' || !life.stop.message.endsWith('Exception)')))
    return { verdict: 'ok' };
  return { verdict: life.stop ? `crash ${lineOf(life.stop)}` : 'ok', output };
}

/** We put these on the line to mend, which is not always javac's. */
const PLACED_OTHERWISE =
  /expected|illegal\.start|premature|missing\.ret|not\.stmt|orphaned|without\.if|already\.defined|unreachable|variable\.not\.allowed/;

/** Half a surrogate pair cannot be written to a file. From 1e23 to 1e27 Java 17 may round a float's last digit down. */
const comparable = (output) =>
  output.replace(/\p{Cs}/gu, '?').replace(/\d\.\d{1,8}E2[3-7](?!\d)/g, (text) => Math.fround(Number(text)));

function compare(sketches) {
  const cases = sketches
    .map((text, index) => ({ text, name: `P${index}`, found: ours(text) }))
    .filter(({ found }) => found.verdict !== 'outside');
  for (const { name, text } of cases) writeFileSync(join(folder, `${name}.java`), asJava(name, text));
  const input = cases
    .map(({ name, found }) => `${name} ${found.output === undefined ? 'compile' : 'run'}`)
    .join('\n');
  execFileSync('java', ['-XX:TieredStopAtLevel=1', '-cp', folder, 'Referee', folder], { input });
  const differences = cases.flatMap(({ name, text, found }) => {
    const [verdict, ...printed] = readFileSync(join(folder, `${name}.result`), 'utf8').split('\n');
    const lines = [...verdict.matchAll(/ (\d+)/g)].map(([, line]) => Number(line));
    const [output, expected] = [found.output ?? '', printed.join('\n')].map(comparable);
    // The stand-in does not print arrays as Processing does.
    const printsArray = /\[[\w.;]+@/.test(expected);
    const isSame = verdict.startsWith('error')
      ? found.verdict === 'error' &&
        (PLACED_OTHERWISE.test(verdict) || found.lines.some((line) => lines.includes(line)))
      : found.verdict === verdict && (printsArray || output === expected);
    const quoted = [...lines, ...(found.lines ?? [])]
      .slice(0, 3)
      .map((line) => `${line}: ${text.split('\n')[line - 1]}`);
    const at = output.split('\n').findIndex((line, index) => line !== expected.split('\n')[index]);
    return isSame
      ? []
      : {
          ours: [found.verdict, found.message, output.split('\n')[at]],
          java: [verdict, printed[at]],
          quoted,
          text,
        };
  });
  const count = (verdict) => cases.filter(({ found }) => found.verdict.startsWith(verdict)).length;
  return { differences, ran: count('ok'), crashed: count('crash'), refused: count('error') };
}

function spoil(text, random) {
  const pick = (items) => items[random.below(items.length)];
  const start = text.lastIndexOf('String kind');
  const tokens = tokensIn(text).filter(({ at }) => at > text.indexOf('\n', start));
  const token = pick(tokens);
  const names = tokens.map((one) => one.text).filter((word) => /^(v|N_|é|\$)\d/.test(word));
  const lines = text.split('\n');
  const line = text.slice(0, token.at).split('\n').length - 1;
  return pick([
    () => withToken(text, token, pick(slipsOf(token, names))),
    () => withToken(text, token, pick(slipsOf(token, names))),
    () => withToken(text, pick(tokens.filter((one) => names.includes(one.text))), pick(names)),
    () => lines.toSpliced(line, 1).join('\n'),
    () => lines.toSpliced(line, 0, pick([lines[line], 'break;', 'return;', 'while (true) {}'])).join('\n'),
    () => lines.toSpliced(line, 2, lines[line + 1], lines[line]).join('\n'),
  ])();
}

test('well-typed programs print the same, and crash on the same line', () => {
  const { differences, ran, crashed, refused } = compare(seeds.map(generateProgram));
  expect(differences.slice(0, 3)).toEqual([]);
  expect(refused).toBe(0);
  expect(ran).toBeGreaterThan(PROGRAMS / 2);
  expect(crashed).toBeGreaterThan(0);
});

test('spoilt programs are refused by both, or run the same', () => {
  const spoilt = seeds.flatMap((seed) =>
    Array.from({ length: SPOILT_EACH }, (_, way) =>
      spoil(generateProgram(seed), Random.forGame(seed, way + 1)),
    ),
  );
  const { differences, ran, refused } = compare(spoilt);
  expect(differences.slice(0, 3)).toEqual([]);
  expect(Math.min(ran, refused)).toBeGreaterThan(spoilt.length / 8);
});

test('floats and doubles print the same digits', () => {
  const random = Random.forGame(FIRST_SEED, 0);
  const print = (suffix, powers) => () =>
    `println(${1 + random.below(99_999_999)}e${random.below(powers) - powers / 2 - 4}${suffix});`;
  const doubling = (type, laps) =>
    `${type} ${type}s = 1; for (int i = 0; i < ${laps}; i++) { println(${type}s); println(1 / ${type}s); ${type}s *= 2; }`;
  const bodies = [print('f', 60), print('f', 16), print('d', 600), print('d', 40)].map((line) =>
    Array.from({ length: 1500 }, line).join('\n'),
  );
  const { differences, ran } = compare(
    [...bodies, doubling('float', 130), doubling('double', 1030)].map(
      (body) => `void setup() {\n${body}\n}\n`,
    ),
  );
  expect(differences.map(({ ours, java }) => [ours, java])).toEqual([]);
  expect(ran).toBe(6);
});
