import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PEAK } from './command.js';
import { medianOf, quantile, report } from './report.js';

const STYLES = ['plain', 'grid', 'busy'];
const WARM_UPS = 2;

export const textOf = (style) => readFileSync(`tests/support/sketches/${style}.pde`, 'utf8');

/** Puts a statement at the start of each of the thirteen. */
export const startingWith = (statement) =>
  textOf('plain').replace(/^\w\S* (?!setup|draw)\w+\(.*\) \{/gm, `$& ${statement}`);

/** Runs the built command, start-up included. A figure counts only with this many parts wrong. */
function command(scratch, text, wrong) {
  const path = join(scratch, 'War.pde');
  writeFileSync(path, text);
  const start = performance.now();
  let output;
  try {
    output = execFileSync(process.execPath, ['--import', PEAK, 'dist-cli/main.js', 'test', path, '--json'], {
      encoding: 'utf8',
    });
  } catch ({ stdout }) {
    output = stdout;
  }
  const seconds = (performance.now() - start) / 1000;
  const [json, kilobytes] = output.split('\n');
  const isAsMeant = JSON.parse(json).parts.filter(({ status }) => status === 'wrong').length === wrong;
  return isAsMeant ? { seconds, megabytes: kilobytes / 1000 } : { seconds: NaN, megabytes: NaN };
}

export async function benchCode({ scratch }) {
  const { testSketch } = await import('../../dist-cli/index.js');
  for (const text of STYLES.map(textOf)) for (let run = 0; run < WARM_UPS; run++) testSketch(text);
  for (const style of STYLES) {
    const milliseconds = await medianOf(7, () => {
      const start = performance.now();
      return testSketch(textOf(style)).ok ? performance.now() - start : NaN;
    });
    report(`Fourteen parts of a right sketch (${style}), warm`, milliseconds, 'ms', { most: 300 });
  }
  const sketches = [
    ['A right sketch, by the command', textOf('plain'), 0],
    ['An endless loop in every function', startingWith('while (width > 0) println("at " + width);'), 14],
    [
      'An endless loop in draw',
      textOf('plain').replace('background(255);', 'while (rounds > 9) text("at " + rounds, 0, 0);'),
      1,
    ],
    [
      'Every function fills memory',
      startingWith('int[][] a = new int[9999][]; for (int i = 0; width > 0; i++) a[i] = new int[9999];'),
      14,
    ],
  ];
  for (const [name, text, wrong] of sketches) {
    const runs = [1, 2, 3].map(() => command(scratch, text, wrong));
    report(
      name,
      quantile(
        runs.map(({ seconds }) => seconds),
        0.5,
      ),
      's',
      { most: 2 },
    );
    report('  peak memory', Math.max(...runs.map(({ megabytes }) => megabytes)), 'MB', { most: 200 });
  }
}
