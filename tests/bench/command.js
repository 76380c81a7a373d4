import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { medianOf, report } from './report.js';

const WORK = [
  ['Suit War', 0.45, '--games 1500000'],
  [
    'classic, no cards down, winner first',
    0.28,
    '--games 1500000 --rules classic --face-down 0 --pickup winner-first',
  ],
  ['Suit War without the coin, nearly all loops', 0.12, '--games 100000 --pickup p1-first'],
  ['classic', 0.2, '--games 1500000 --rules classic'],
  ['Card Wars', 0.28, '--games 4000000 --rules card-wars'],
];
export const PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** Times the built command, start-up included. */
function run(line, nodeFlags = []) {
  const start = performance.now();
  const output = execFileSync(
    process.execPath,
    [...nodeFlags, 'dist-cli/main.js', ...line.split(' '), '--json'],
    { encoding: 'utf8' },
  );
  const [json, last] = [output.split('\n')[0], output.trim().split('\n').at(-1)];
  return { ...JSON.parse(json), last, seconds: (performance.now() - start) / 1000 };
}

function rate(flags, threads) {
  const { battles, seconds } = run(`simulate --seed 1 --threads ${threads} ${flags}`);
  return battles / seconds;
}

/** Compiles the yardstick, and returns what plays a million games on it. */
export function makeYardstick(scratch) {
  const program = join(scratch, 'yardstick');
  execFileSync('cc', ['-O3', '-march=native', 'tests/bench/yardstick.c', '-o', program]);
  return () => {
    const [battles, seconds] = execFileSync(program, ['1000000'], { encoding: 'utf8' })
      .split(' ')
      .map(Number);
    return { seconds, rate: battles / seconds };
  };
}

export async function benchKernel({ yardstick }) {
  report('Yardstick', (await medianOf(3, () => yardstick().rate)) / 1e6, 'M battles/s');
  for (const [name, least, flags] of WORK) {
    report(name, await medianOf(5, () => rate(flags, 1) / yardstick().rate), '× yardstick', { least });
  }
  report('Two threads against one', await medianOf(5, () => rate(WORK[0][2], 2) / rate(WORK[0][2], 1)), '×', {
    least: 1.4,
  });
  const census = () =>
    run('census --suits 1 --ranks 11 --pickup winner-first --threads 1').seconds / yardstick().seconds;
  report('Census of 11 cards, in the time of yardstick games', await medianOf(3, census), 'million', {
    most: 12,
  });
}

export async function benchMemory() {
  for (const games of [100_000, 100_000_000]) {
    const { last } = run(`simulate --rules card-wars --games ${games}`, ['--import', PEAK]);
    report(`Peak memory for ${games.toLocaleString('en')} games of Card Wars`, last / 1000, 'MB');
  }
}
