import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { PEAK } from './command.js';
import { FORMATS, longSuitWar, printed, spoiled } from './longLogs.js';
import { report } from './report.js';

const ROUNDS = 500;
const WRONG_EVERY = 10;

/** Runs the built command, start-up included. A figure counts only with the right verdicts. */
function mark(path, logs) {
  const start = performance.now();
  const flags = ['--import', PEAK, 'dist-cli/main.js', 'check', path, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, flags, { encoding: 'utf8', maxBuffer: Infinity });
  const seconds = (performance.now() - start) / 1000;
  const [json, kilobytes] = stdout.split('\n');
  const { verdicts } = JSON.parse(json).summary;
  if (verdicts.wrong === logs / WRONG_EVERY && verdicts.pass + verdicts.wrong === logs)
    return { seconds, megabytes: kilobytes / 1000 };
  console.error(`Wanted one in ${WRONG_EVERY} wrong, and got: ${stderr || JSON.stringify(verdicts)}`);
  return { seconds: NaN, megabytes: NaN };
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

  report('1,000 logs of 500 rounds, in a folder', mark(folder, 1000).seconds, 's', { most: 10 });
  const [whole, quarter] = [markZip(1000), markZip(250)];
  report('  in a zip file', whole.seconds, 's', { most: 10 });
  report('  peak memory', whole.megabytes, 'MB');
  report('  beside that for 250 logs', whole.megabytes / quarter.megabytes, '× the memory', { most: 1.25 });
}
