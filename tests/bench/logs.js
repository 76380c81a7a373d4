import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { launchOptions } from '../support/chromium.js';
import { PEAK } from './command.js';
import { FORMATS, longClassic, longSuitWar, printed, spoiled } from './longLogs.js';
import { quantile, report } from './report.js';

const ROUNDS = 100_000;
const LIMIT = 20_000_000;

const LOGS = [
  ['a line a round', 'suit-war', FORMATS.oneLine],
  ['four lines a round', 'suit-war', FORMATS.fourLines],
  ['with wars', 'classic', FORMATS.fourLines],
];

/** Runs the built command, start-up included. A figure counts only with the right answer. */
function check(file, rules, wanted) {
  const start = performance.now();
  const flags = ['--import', PEAK, 'dist-cli/main.js', 'check', file, '--rules', rules, '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, flags, { encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  const [json, kilobytes] = stdout.split('\n');
  const { verdict, headline, rounds, departure } = JSON.parse(json);
  if (verdict === wanted.verdict && (departure?.round ?? rounds) === wanted.rounds)
    return { seconds, megabytes: kilobytes / 1000 };
  console.error(`Wanted ${JSON.stringify(wanted)} under ${rules}, and got: ${stderr || headline}`);
  return { seconds: NaN, megabytes: NaN };
}

function benchSpeed(file, games) {
  function measure(name, rounds, format, rules, verdict, most) {
    writeFileSync(file, printed(rounds, format));
    const runs = [1, 2, 3].map(() => check(file, rules, { verdict, rounds: rounds.length }));
    const middle = (figure) =>
      quantile(
        runs.map((run) => run[figure]),
        0.5,
      );
    report(name, middle('seconds'), 's', { most });
    report('    peak memory', middle('megabytes'), 'MB', { most: 200 });
  }
  for (const [name, preset, format] of LOGS) {
    const rounds = games[preset].slice(0, ROUNDS);
    measure(`Log of 100,000 rounds, ${name}`, rounds, format, preset, 'untested', 1);
    // A wrong log is followed again under the other rules that might fit it.
    measure('  with the last round wrong', spoiled(rounds), format, preset, 'wrong', 3);
    measure('  with no rules given', rounds, format, 'auto', 'untested', 3);
  }
}

/** Writes as many whole rounds as fit, and says how many that is. */
function fill(file, bytes, game, format) {
  let size = 0;
  const rounds = game.findIndex((round, index) => (size += format(round, index + 1).length + 1) > bytes);
  if (rounds < 0) throw new Error(`The game is too short to fill ${bytes} bytes.`);
  writeFileSync(file, printed(game.slice(0, rounds), format));
  return rounds;
}

function benchLimit(file, games) {
  for (const [name, preset, format] of [...LOGS, ['cards only', 'suit-war', FORMATS.cardsOnly]]) {
    const rounds = fill(file, LIMIT, games[preset], format);
    const { megabytes } = check(file, preset, { verdict: 'untested', rounds });
    report(`Peak memory for a log of 20 MB, ${name}`, megabytes, 'MB', { most: 600 });
  }
}

async function benchInPage(file, games) {
  fill(file, 19_000_000, games['suit-war'], FORMATS.fourLines);
  const server = await preview({ configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.goto(`${server.resolvedUrls.local[0]}?view=check&set=auto`, { waitUntil: 'networkidle' });
    await page.evaluate(() => {
      window.tasks = [];
      const note = (list) => window.tasks.push(...list.getEntries().map(({ duration }) => duration));
      new PerformanceObserver(note).observe({ type: 'longtask' });
    });
    await page.getByLabel('Open a file').setInputFiles(file);
    await page.locator('[data-verdict=untested]').waitFor({ timeout: 120_000 });
    const longest = await page.evaluate(() => Math.max(0, ...window.tasks));
    report('Longest task in checking a file of 19 MB (0 if all under 50)', longest, 'ms', { most: 100 });
  } finally {
    await browser.close();
    await server.close();
  }
}

export async function benchLogs({ scratch }) {
  const file = join(scratch, 'log.txt');
  // The shortest way to print a round takes over 15 bytes.
  const games = { 'suit-war': longSuitWar(Math.ceil(LIMIT / 15) + 1), classic: longClassic(2 * ROUNDS) };
  benchSpeed(file, games);
  benchLimit(file, games);
  await benchInPage(file, games);
}
