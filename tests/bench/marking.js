import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { textOf } from './code.js';
import { PEAK } from './command.js';
import { FORMATS, longSuitWar, printed, spoiled } from './longLogs.js';
import { report } from './report.js';

const ROUNDS = 500;
const SKETCHES = 200;
const WRONG_EVERY = 10;

/** Runs the built command, start-up included. */
function timed(...words) {
  const start = performance.now();
  const flags = ['--import', PEAK, 'dist-cli/main.js', ...words, '--json'];
  const { stdout } = spawnSync(process.execPath, flags, { encoding: 'utf8', maxBuffer: Infinity });
  const [json, kilobytes] = stdout.split('\n');
  return {
    seconds: (performance.now() - start) / 1000,
    megabytes: kilobytes / 1000,
    result: JSON.parse(json),
  };
}

/** A figure counts only with the right verdicts. */
function mark(path, logs) {
  const { seconds, megabytes, result } = timed('check', path, '--rules', 'suit-war');
  const { verdicts } = result.summary;
  if (verdicts.wrong === logs / WRONG_EVERY && verdicts.untested + verdicts.wrong === logs)
    return { seconds, megabytes };
  console.error(`Wanted one in ${WRONG_EVERY} wrong, and got: ${JSON.stringify(verdicts)}`);
  return { seconds: NaN, megabytes: NaN };
}

/** Processing's own preprocessor is left out, so javac's time is if anything too low. */
const asJava = (sketch) =>
  `class War extends Sketch {\n${sketch.replace(/\bint\(/g, '(int) (').replace(/^ *(size|background|text)\(.*/gm, '')}\n}
class Sketch { float random(float high) { return 0; } void println(Object text) {} }`;

function markSketches(scratch, count) {
  const styles = ['plain', 'grid', 'busy'].map(textOf);
  const files = Array.from({ length: count }, (_, at) => {
    const text = styles[at % styles.length];
    return [
      `s${at}_${1000 + at}_9000_War.pde`,
      Buffer.from(at % WRONG_EVERY === 0 ? styles[0].replace('card / 13', 'card / 12') : text),
    ];
  });
  const zip = join(scratch, 'sketches.zip');
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  const { seconds, megabytes, result } = timed('test', zip, '--class');
  const isAsMeant = result.submissions.filter(({ ok }) => !ok).length === count / WRONG_EVERY;
  return isAsMeant ? { seconds, megabytes } : { seconds: NaN, megabytes: NaN };
}

export function benchSketches({ scratch }) {
  writeFileSync(join(scratch, 'War.java'), asJava(textOf('plain')));
  const start = performance.now();
  for (let sketch = 0; sketch < SKETCHES; sketch++) execFileSync('javac', ['War.java'], { cwd: scratch });
  const javac = (performance.now() - start) / 1000;
  const [one, more] = [markSketches(scratch, SKETCHES), markSketches(scratch, SKETCHES * 4)];
  report('200 sketches, marked from a zip file', one.seconds, 's');
  report('  javac, compiling them one by one', javac, 's');
  report('  our share of that time', one.seconds / javac, '×', { most: 0.5 });
  report('  peak memory', one.megabytes, 'MB');
  report('  for 800, beside that', more.megabytes / one.megabytes, '× the memory', { most: 1.25 });
}

export function benchMarking({ scratch }) {
  const game = longSuitWar(ROUNDS);
  const formats = [FORMATS.oneLine, FORMATS.fourLines, FORMATS.cardsOnly];
  const classOf = (logs) =>
    Array.from({ length: logs }, (_, at) => [
      `${at}.txt`,
      Buffer.from(printed(at % WRONG_EVERY === 0 ? spoiled(game) : game, formats[at % formats.length])),
    ]);
  const markZip = (logs) => {
    const zip = join(scratch, 'class.zip');
    writeFileSync(zip, zipSync(Object.fromEntries(classOf(logs)), { level: 1 }));
    return mark(zip, logs);
  };
  const folder = join(scratch, 'class');
  mkdirSync(folder);
  for (const [name, bytes] of classOf(1000)) writeFileSync(join(folder, name), bytes);

  report('1,000 logs of 500 rounds, in a folder', mark(folder, 1000).seconds, 's', { most: 5 });
  const [whole, quarter] = [markZip(1000), markZip(250)];
  report('  in a zip file', whole.seconds, 's', { most: 5 });
  report('  peak memory', whole.megabytes, 'MB');
  report('  beside that for 250 logs', whole.megabytes / quarter.megabytes, '× the memory', { most: 1.25 });
}
