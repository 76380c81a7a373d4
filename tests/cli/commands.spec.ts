import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { csvParse } from 'd3-dsv';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readLink } from '../../src/input/link';
import { playOut } from '../../src/replay/recording';
import { setupOf } from '../support/games';
import { edited, SOLUTIONS } from '../support/sketches/solutions';

// Built afresh, in a place from which the packages that it imports can be found.
mkdirSync('node_modules/.cache', { recursive: true });
const folder = mkdtempSync(resolve('node_modules/.cache/command-'));
const main = join(folder, 'main.js');

beforeAll(async () => {
  await build({ logLevel: 'error', build: { ssr: true, outDir: folder } });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
});
afterAll(() => rmSync(folder, { recursive: true }));

const wordsOf = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
const run = (line, input) =>
  spawnSync(process.execPath, [main, ...wordsOf(line)], { cwd: folder, encoding: 'utf8', input });
const json = (line, input) => JSON.parse(run(`${line} --json`, input).stdout);

describe('play', () => {
  test('gives the result, the deal and the last hands as JSON', () => {
    expect(json('play --deal "AC 3C | 4C 2C" --pickup winner-first')).toMatchObject({
      outcome: 'p2',
      rounds: 6,
      battles: 6,
      wars: 0,
      deal: [
        ['AC', '3C'],
        ['4C', '2C'],
      ],
      hands: [[], ['4C', '2C', '3C', 'AC']],
    });
  });

  test('prints a link to the very same game, and always the seed that it chose', () => {
    const { stdout } = run('play --rules card-wars --no-sum-eleven --pickup random --game 3 --seed 77');
    const { link, problems } = readLink(/^Link: (.*)$/m.exec(stdout)[1]);
    expect([problems, link.setup]).toEqual([
      [],
      setupOf('card-wars', { sumEleven: false, pickup: 'random' }, { seed: 77, game: 3 }),
    ]);
    expect(stdout.match(/^Round \d+/gm)).toHaveLength(playOut(link.setup).ending.rounds);
    const fresh = json('play');
    expect(json(`play --seed ${fresh.seed}`)).toEqual(fresh);
  });

  test('reads a UTF-16 deal file, and tells what it assumed on standard error', () => {
    writeFileSync(join(folder, 'deal.txt'), Buffer.from('\ufeff43 19\r\n2 29 14\r\n', 'utf16le'));
    const { stdout, stderr } = run('play --deal-file deal.txt --numbers strengths --json');
    expect(JSON.parse(stdout).deal).toEqual([
      ['2C', 'AD'],
      ['AC', 'AH', 'AS'],
    ]);
    expect(stderr).toMatch(/read as strengths/);
  });

  test('keeps control codes in a name away from the terminal', () => {
    const { stdout } = run('play --ranks 2 --p1 "North\x1b[2J\x07"');
    expect(stdout).toContain('North');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  test('ends quietly when its reader goes away', async () => {
    const child = spawn(process.execPath, [main, ...wordsOf('play --pickup p1-first --seed 1')]);
    let errors = '';
    child.stderr.on('data', (text) => (errors += text));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect([(await once(child, 'close'))[0], errors]).toEqual([0, '']);
  });
});

describe('simulate --deal', () => {
  const DEAL = '--deal "AC 3C 5C KH | 4C 2C QC JC 9C"';

  test('replays the games that play shows for that deal and seed', () => {
    expect(json(`simulate ${DEAL} --seed 5 --games 1,000 --csv deal.csv`).games).toBe(1000);
    const rows = csvParse(readFileSync(join(folder, 'deal.csv'), 'utf8'));
    expect(new Set(rows.map(({ rounds }) => rounds)).size).toBeGreaterThan(3);
    const { outcome, rounds } = json(`play ${DEAL} --seed 5 --game 777`);
    expect(rows[777]).toMatchObject({ outcome, rounds: String(rounds) });
  });

  test('plays it once, and says so, when nothing is left to chance', () => {
    const line = 'simulate --deal-file - --pickup winner-first';
    expect(run(line, 'AC 3C | 4C 2C').stdout).toMatch(
      /nothing is left to chance[^]*6 rounds[^]*Player 2 wins/,
    );
    const { stdout, stderr } = run(`${line} --json`, 'AC 3C | 4C 2C');
    expect(JSON.parse(stdout)).toMatchObject({ games: 1, outcomes: { p2: 1 } });
    expect(stderr).toContain('nothing is left to chance');
  });
});

describe('simulate --csv', () => {
  function oldFile(name) {
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, 'games.csv'), 'old', { mode: 0o640 });
    return join(folder, name, 'games.csv');
  }

  test('leaves the old file, and no other, when it is interrupted', async () => {
    const path = oldFile('stopped');
    const child = spawn(process.execPath, [main, 'simulate', '--games', '1e9', '--csv', path]);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect([readFileSync(path, 'utf8'), readdirSync(join(folder, 'stopped'))]).toEqual([
      'old',
      ['games.csv'],
    ]);
  });

  test('writes through a link, and keeps the permissions of the file', () => {
    const path = oldFile('linked');
    const { mode } = statSync(path);
    symlinkSync('games.csv', join(folder, 'linked/link.csv'));
    run('simulate --games 3 --csv linked/link.csv');
    expect(csvParse(readFileSync(path, 'utf8'))).toHaveLength(3);
    expect(lstatSync(join(folder, 'linked/link.csv')).isSymbolicLink()).toBe(true);
    expect(statSync(path).mode).toBe(mode);
  });

  const inShell = (line) =>
    spawnSync('bash', ['-o', 'pipefail', '-c', `"${process.execPath}" "${main}" ${line}`], {
      cwd: folder,
      encoding: 'utf8',
      timeout: 30_000,
    });
  const partFiles = () => readdirSync(folder).filter((name) => name.endsWith('.part'));

  test('is written whole though nobody reads the output', () => {
    const { status, stderr } = inShell('simulate --games 200000 --csv unread.csv | true');
    expect([status, stderr, partFiles()]).toEqual([0, '', []]);
    expect(csvParse(readFileSync(join(folder, 'unread.csv'), 'utf8'))).toHaveLength(200_000);
  });

  test('leaves nothing behind when the output cannot be written', () => {
    const { status, stderr } = inShell('simulate --games 200000 --csv never.csv > /dev/full');
    expect([status, partFiles()]).toEqual([2, []]);
    expect(stderr).toContain('the output cannot be written');
  });

  test('stops when the reader of its rows has gone', () => {
    const { status, stderr } = inShell('simulate --games 1000000000 --json --csv /dev/stdout | head -n 1');
    expect([status, stderr]).toEqual([0, '']);
  });

  test('can write to standard output', () => {
    expect(run('simulate --games 2 --seed 1 --json --csv /dev/stdout').stdout).toMatch(
      /^game,seed.*\n0,1,.*\n1,1,.*\n\{"games":2/,
    );
  });
});

test('a census says that it does not shuffle', () => {
  const line = 'census --suits 1 --ranks 4 --pickup winner-first --json';
  expect([run(line).stderr, run(`${line} --shuffle naive`).stderr]).toEqual([
    '',
    expect.stringContaining('does not shuffle'),
  ]);
});

describe('simulate', () => {
  test('answers first, and ends with the best card and the others of its rank', () => {
    expect(run('simulate --rules classic --games 2000 --seed 1').stdout).toMatch(
      /at a real table[^]*95% interval[^]*best card, the ace of hearts[^]*0 aces[^]*1 ace [^]*4 aces/,
    );
  });

  test('gives the same results and rows on any number of threads', () => {
    const [one, three, six] = [1, 3, 6].map((threads) =>
      json(`simulate --rules classic --games 20000 --seed 4 --threads ${threads} --csv ${threads}.csv`),
    );
    expect([three, six]).toEqual([one, one]);
    expect(readFileSync(join(folder, '3.csv'), 'utf8')).toBe(readFileSync(join(folder, '1.csv'), 'utf8'));
  });

  test('writes for each game what play reports, from any first game', () => {
    const result = json(
      'simulate --ranks 5 --suits 1 --pickup winner-first --seed 4 --first-game 4294967256 --games 40 --csv last.csv',
    );
    const rows = csvParse(readFileSync(join(folder, 'last.csv'), 'utf8'));
    expect(rows).toHaveLength(40);
    for (const row of rows) {
      const { ending } = playOut(
        setupOf(
          'suit-war',
          { ranks: 5, suits: 1, pickup: 'winner-first' },
          { seed: 4, game: Number(row.game) },
        ),
      );
      expect([row.outcome, Number(row.rounds), row.loopPeriod]).toEqual([
        ending.outcome,
        ending.rounds,
        String(ending.loop?.period ?? ''),
      ]);
    }
    expect(result.outcomes.endless).toBeGreaterThan(0);
    expect(result.battles).toBe(rows.reduce((sum, { battles }) => sum + Number(battles), 0));
  });

  test('has no lengths when no game ends', () => {
    expect(json('simulate --games 10 --max-rounds 5')).toMatchObject({
      outcomes: { undecided: 10 },
      rounds: null,
    });
  });
});

test('play counts the cards set aside, and a census takes such a game', () => {
  expect(json('play --pickup aside --deal "KC 2C 9C | 3C 4C 5C"').aside).toEqual([4, 2]);
  expect(json('census --suits 1 --ranks 4 --pickup aside').outcomes).toMatchObject({
    p1: 6,
    p2: 6,
    draw: 12,
  });
});

test('census counts every deal, and names a longest one', () => {
  const result = json('census --suits 1 --ranks 7 --pickup winner-first --threads 2');
  expect(result).toMatchObject({ deals: 5040, outcomes: { endless: 2304 }, longest: 15 });
  expect(json(`play --pickup winner-first --deal "${result.longestDeal}"`).rounds).toBe(15);
});

describe('check', () => {
  test.each([
    ['--rules suit-war', ''],
    ['--rules card-wars', '--p1 KH --p2 "as 2"'],
    ['--pickup p1-first', ''],
    ['--rules classic', ''],
    ['--pickup reshuffle', ''],
    ['--max-rounds 30', ''],
    ['--ranks 2 --suits 2', ''],
    ['--ranks 2 --suits 1', ''],
  ])("passes play's own output for %s %s", (rules, names) => {
    const game = `play --seed 5 ${rules} ${names}`;
    expect(json(`check - ${rules}`, run(game).stdout)).toMatchObject({ ok: true, rounds: json(game).rounds });
  });

  test('exits 1 on a departure, with its round, its line and what would fit', () => {
    const log = run('play --seed 5 --ace high').stdout;
    const { status, stdout } = run('check - --rules suit-war --json', log);
    const { ok, departure } = JSON.parse(stdout);
    expect([status, ok, departure.fits]).toEqual([1, false, [{ ace: 'high' }]]);
    expect(log.split('\n')[departure.line - 1]).toMatch(`Round ${departure.round}:`);
    const text = run('check - --rules suit-war', log).stdout;
    expect(text.split('\n')[0]).toBe(JSON.parse(stdout).headline);
    expect(text).toContain('fits if aces are high');
    const [, flags] = /check it with: (.*)/.exec(text);
    expect(json(`check - ${flags}`, log)).toMatchObject({ verdict: 'pass', rules: { ace: 'high' } });
  });

  test('finds the rules unasked, and keeps every released key', () => {
    const game = 'play --seed 5 --rules card-wars';
    const { rounds, outcome } = json(game);
    expect(json('check -', run(game).stdout)).toMatchObject({
      ...{ ok: true, rounds, tested: expect.any(Number), warnings: [], notes: expect.any(Array) },
      ...{ verdict: 'pass', outcome, rules: { compare: 'card-wars', sumEleven: true } },
    });
  });

  test('a log that tests nothing is ok, but does not pass', () => {
    expect(json('check -', 'Round 1: KH vs 4C')).toMatchObject({ ok: true, verdict: 'untested', tested: 0 });
  });

  test('--explain puts each line beside what was read, also of a log that is refused', () => {
    expect(run('check - --explain', 'Hello\nRound 1: KH vs 4C\n').stdout).toMatch(
      /read:\n +2 \| Round 1: KH vs 4C +=> In round 1, player 1 plays K♥ and player 2 plays 4♣\n$/,
    );
    expect(run('check - --explain', 'Player 2 wins the round')).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('=> Player 2 wins the round'),
    });
  });

  test('where the usual rules disagree, it names the flags that answer', () => {
    const { status, stderr } = run('check -', run('play --seed 5 --ace high').stdout);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/Which game.*"--rules classic --face-down 1"/),
    ]);
  });
});

describe('check, of a class', () => {
  const DEAL = '--deal "AC 3C | 4C 2C" --pickup winner-first';
  const scores = ({ tests }) => tests.map(({ score }) => score);

  beforeAll(() => {
    const right = run('play --seed 5').stdout;
    const logs = { 'a.txt': right, 'b.txt': run('play --seed 6 --ace high').stdout, 'c.txt': right };
    const files = Object.entries({ ...logs, 'd.pdf': '%PDF', '.hidden': '' });
    mkdirSync(join(folder, 'class'));
    for (const [name, text] of files) writeFileSync(join(folder, 'class', name), text);
    const zip = zipSync(Object.fromEntries(files.map(([name, text]) => [name, Buffer.from(text)])));
    writeFileSync(join(folder, 'class.zip'), zip);
    writeFileSync(join(folder, 'cut.zip'), zip.slice(0, 500));
  });

  test.each(['class', 'class.zip'])('gives a row for each file of %s, as JSON and as CSV', (path) => {
    const { status, stdout } = run(`check ${path} --rules suit-war --json --csv class/marks.csv`);
    const rows = [
      { file: `${path}/a.txt`, verdict: 'pass' },
      { file: `${path}/b.txt`, verdict: 'wrong' },
      { file: `${path}/c.txt`, verdict: 'pass', sameGameAs: `${path}/a.txt` },
      { file: `${path}/d.pdf`, verdict: 'refused', message: expect.stringContaining('PDF') },
    ];
    expect([status, JSON.parse(stdout).files]).toMatchObject([1, rows]);
    const csv = csvParse(readFileSync(join(folder, 'class/marks.csv'), 'utf8'));
    rmSync(join(folder, 'class/marks.csv'));
    expect([...csv]).toMatchObject(rows);
    expect(csv.columns.join()).toBe(
      'file,verdict,rounds,tested,outcome,round,line,slips,message,sameGameAs,warnings',
    );
  });

  test('prints a table and a summary, and exits 1 only if a row is not ok', () => {
    const { status, stdout } = run('check class/c.txt class/a.txt');
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/a\.txt +pass.*\n.*c\.txt.*\n\n2 files: 2 pass/),
    ]);
    expect(run('check class/a.txt missing.txt')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('no such file'),
    });
    expect(run('check cut.zip')).toMatchObject({ status: 2, stderr: expect.stringContaining('damaged') });
  });

  test("a course site's export is not taken for one student, and an empty folder in it is a row", () => {
    const [ida, max] = ['Ida_17_assignsubmission_file/', 'Max_18_assignsubmission_file/'];
    writeFileSync(
      join(folder, 'site.zip'),
      zipSync({ [`${ida}W.pde`]: Buffer.from('int a;'), [max]: Buffer.of() }),
    );
    expect(run('test site.zip')).toMatchObject({ status: 2, stderr: expect.stringContaining('--class') });
    expect(json('test site.zip --class').submissions).toMatchObject([
      { submission: 'Ida', marks: 0 },
      { submission: 'Max', refused: 'This folder has no files in it.' },
    ]);
  });

  test('marks one log for Gradescope, even one that is refused', () => {
    const marks = (log) => scores(JSON.parse(run(`check - ${DEAL} --gradescope`, log).stdout));
    expect(marks(run(`play ${DEAL}`).stdout)).toEqual([1, 1, 1, 1]);
    expect(marks(run(`play ${DEAL.replace('AC 3C', '3C AC')}`).stdout)).toEqual([0, 0, 0, 0]);
    expect(marks('')).toEqual([0, 0, 0, 0]);
  });
});

test.each([
  ['plya', 'plya'],
  ['--port 70000', '--port'],
  ['play --sed 1', '--sed'],
  ['play --seed', '--seed'],
  ['play --face-down 9', '--face-down'],
  ['play --rules card-wars --deal "AC|2C"', '--lose-at'],
  ['play --deal "AC 1X|2C"', '1X'],
  ['play --deal "AC|2C" --deal-file x', '--deal-file'],
  ['play --deal-file missing.txt', 'missing.txt'],
  ['simulate --games 1000000001', '--games'],
  ['simulate --games 2.5', '--games'],
  ['simulate --threads 0', '--threads'],
  ['simulate --csv --json', 'another flag'],
  ['check main.js --csv --json', 'another flag'],
  ['simulate --games 5,00', '--games'],
  ['simulate --deal-file main.js --csv main.js', 'overwrite'],
  ['simulate --first-game 4294967295 --games 2', '--first-game'],
  ['simulate --csv no/such/folder.csv', 'folder.csv'],
  ['census --pickup winner-first', '12 cards'],
  ['census --ranks 2', 'fixed pickup'],
  ['census --ranks 2 --pickup p2-first --at-limit most-cards', '--at-limit'],
  ['check - --rules poker', 'classic or auto'],
  ['check - --rules auto --ace high', 'cannot go with --ace'],
  ['check - --rules auto --no-sum-eleven --max-rounds 9', '--sum-eleven or --max-rounds'],
  ['play --rules auto', '--rules'],
  ['check -', 'no line such as'],
  ['check - --deal-file -', 'both'],
  ['check main.js --csv ./main.js', 'overwrite'],
  ['check . --gradescope', 'one log'],
])('%s exits 2 with one line that names %s', (line, name) => {
  const { status, stdout, stderr } = run(line, '');
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringContaining(name)]]);
});

test.each(['--help', 'play --help', 'simulate --help', 'census --help', 'check --help'])(
  '%s has examples',
  (line) => {
    expect(run(line)).toMatchObject({ status: 0, stdout: expect.stringMatching(/Examples:\n {2}war-table/) });
  },
);

test('a value that looks like a flag is taken after an equals sign', () => {
  expect(run('play --seed 1 --ranks 2 --p1=--x').stdout).toContain("--x's hand");
});

test('check --csv starts with a byte order mark only under --excel', () => {
  const startOf = (flags) => {
    run(`check - --csv marked.csv ${flags}`, 'Round 1: AC vs 4C');
    return readFileSync(join(folder, 'marked.csv'), 'utf8').slice(0, 5);
  };
  expect(['', '--excel'].map(startOf)).toEqual(['file,', '\ufefffile']);
});

test('a command loads nothing of the others, and help lists them all', () => {
  const hook =
    "import { writeSync } from 'node:fs'; export const load = (url, context, next) => (writeSync(2, url), next(url, context));";
  const register = `import { register } from 'node:module'; register(${JSON.stringify(`data:text/javascript,${hook}`)});`;
  const loadedBy = (...words) =>
    spawnSync(process.execPath, ['--import', `data:text/javascript,${register}`, main, ...words], {
      encoding: 'utf8',
    }).stderr;
  const heavy = /@lezer|zip\.js|d3-dsv/;
  expect([loadedBy('play', '--ranks', '2'), loadedBy('--help')].map((urls) => heavy.test(urls))).toEqual([
    false,
    true,
  ]);
  expect(run('--help').stdout).toMatch(/ play .* simulate .* census .* check .* test .* run /s);
});

describe('sketches', () => {
  const { text } = SOLUTIONS.plain;
  const unwrapped = edited(text, ['(bottom + 1) % hand.length', 'bottom + 1']);
  const cut = unwrapped.indexOf('int getSuit');
  const save = (name, content) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  };

  beforeAll(() => {
    save('Right.pde', text);
    save('War/War.pde', unwrapped.slice(0, cut));
    save('War/Cards.pde', Buffer.from(`\ufeff${unwrapped.slice(cut).replaceAll('\n', '\r\n')}`, 'utf16le'));
    save('War/linux-amd64/source/War.pde', 'an export');
    const files = { 'W/War.pde': Buffer.from(unwrapped), '__MACOSX/W/._War.pde': Buffer.from('\0') };
    save('war.zip', zipSync(files));
    save('notes.txt', text);
    save('Word.pde', zipSync(files));
  });

  test('test gives a right sketch full marks, and exits 0', () => {
    expect(run('test Right.pde')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('25 of 25 marks'),
    });
  });

  test.each(['War', 'War/Cards.pde War/War.pde', 'war.zip'])(
    'test %s shows the line, and what to do next',
    (paths) => {
      const { status, stdout } = run(`test ${paths}`);
      expect(status).toBe(1);
      expect(stdout).toMatch(
        /addCardToBottom +wrong +0 \/ 3\n.*returned 52 on line 69.*\n +69 \| return bottom \+ 1;/,
      );
      expect(stdout).toContain('Next: addCardToBottom.');
    },
  );

  test.each([
    ['test notes.txt', '"notes.txt" is not a sketch'],
    ['test Word.pde', '"Word.pde" is not a sketch'],
    ['test Right.pde Gone.pde', 'Cannot read "Gone.pde"'],
    ['run Right.pde --frames many', '--frames must be'],
  ])('%s is refused', (line, words) => {
    expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
  });

  test('run prints what the sketch prints, and then where it crashed', () => {
    const sketch = 'int[] a = {7, 8, 9};\nvoid draw() {\n  print(a[frameCount] + "\\t");\n}';
    expect(run('run - --frames 2', sketch)).toMatchObject({ status: 0, stdout: '8\t9\t', stderr: '' });
    expect(run('run -', sketch)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Sketch.pde:3: a has no bin 3/),
    });
    expect(json('run -', sketch)).toMatchObject({ output: '8\t9\t', errors: [], crash: { line: 3 } });
  });

  test('run exits 1 for an error, and 2 outside the language', () => {
    expect(['int a = 1.5;', 'PVector a;'].map((sketch) => run('run -', sketch).status)).toEqual([1, 2]);
  });

  test('code and what it prints cannot steer the terminal, and JSON still holds them exactly', () => {
    const steering = '\x1b[2J\x9b\u202e';
    const printing = `print("${steering}");`;
    const shown = [
      run('run -', printing),
      run('run - --json', printing),
      run('test -', `int getSuit(int c) { ${printing} return c / 0; }`),
    ];
    for (const { stdout } of shown)
      expect([...stdout].filter((letter) => '\x1b\x9b\u202e'.includes(letter))).toEqual([]);
    expect(shown[2].stdout).toContain('print(" [2J ");');
    expect(JSON.parse(shown[1].stdout).output).toBe(steering);
  });
});

describe('test, of a class and of C++', () => {
  const write = (path, text) => (
    mkdirSync(dirname(join(folder, path)), { recursive: true }),
    writeFileSync(join(folder, path), text)
  );
  beforeAll(() => {
    for (let student = 10; student < 22; student++)
      write(`course/${student}.pde`, `int getSuit(int c) { return c / ${student}; }`);
    write('course/cpp/card.h', 'class Card {};');
    mkdirSync(join(folder, 'course/empty'));
    write('worth.csv', 'getSuit,5');
  });

  test('marks on any number of threads, with a row for each who cannot be marked', () => {
    const [alone, together] = [1, 2].map((threads) =>
      run(`test course --class --marks worth.csv --threads ${threads} --json`),
    );
    const { submissions } = JSON.parse(together.stdout);
    expect([alone.stdout, alone.status]).toEqual([together.stdout, 1]);
    expect(submissions.filter(({ marks }) => marks > 0)).toMatchObject([{ submission: '13', marks: 5 }]);
    expect(submissions.slice(-2).map(({ refused }) => refused)).toEqual([
      'This is C++, but the assignment is Suit War.',
      'This folder has no files in it.',
    ]);
  });

  test('hands a class back, and does not mark what it wrote', () => {
    write('moodle/. Li_31_assignsubmission_file/War.pde', SOLUTIONS.plain.text);
    write('moodle/Bo_32_assignsubmission_file/War.pde', `${SOLUTIONS.plain.text}}`);
    const line = 'test moodle --class --feedback moodle/back --gradebook moodle/grades.csv';
    expect(run(line).stdout).toBe(run(line).stdout);
    expect(readFileSync(join(folder, 'moodle/grades.csv'), 'utf8')).toContain(
      'Participant 31,. Li,25,\nParticipant 32,Bo,,\n',
    );
    expect(readdirSync(join(folder, 'moodle/back'))).toEqual([
      'Bo_32_assignsubmission_file_feedback.txt',
      'Li_31_assignsubmission_file_feedback.txt',
    ]);
  });

  test.each([
    ['course --class --gradebook g.csv', 'not named as Canvas or Moodle'],
    ['course/10.pde --feedback back', 'goes with --class'],
    ['course --class --feedback course', 'would overwrite'],
    ['course --class --assignment card-wars --marks worth.csv', 'no part of Card Wars'],
    ['course --class --assignment poker', 'suit-war, card-wars'],
  ])('test %s is refused', (line, cause) => {
    expect(run(`test ${line}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  test('a missing temporary folder is no mark, and an old Node is told so', () => {
    const env = { ...process.env, TMPDIR: join(folder, 'gone') };
    const words = [main, 'test', 'course/cpp', '--compile', '--gradescope'];
    const node = (...flags) =>
      spawnSync(process.execPath, [...flags, ...words], { cwd: folder, env, encoding: 'utf8' });
    expect(node()).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining('temporary folder'),
    });
    const asOld =
      'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "18.19.1" })';
    expect(node('--import', asOld)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('needs 20.19'),
    });
  });

  test('says how to get a compiler, and gives Gradescope the reason for a refusal', () => {
    const env = { ...process.env, CXX: 'no-such-compiler' };
    const { status, stderr } = spawnSync(process.execPath, [main, 'test', 'course/cpp', '--compile'], {
      cwd: folder,
      env,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([2, expect.stringContaining('apt install g++')]);
    expect(JSON.parse(run('test course/cpp --gradescope').stdout)).toMatchObject({
      score: 0,
      output: expect.stringContaining('--compile'),
    });
  });
});

describe('the package', () => {
  /** Runs a program that has the package as `war`, and returns what its last expression comes to. */
  function evaluate(expression) {
    const program = `import * as war from './index.js'; console.log(JSON.stringify(await (${expression})));`;
    const flags = ['--input-type=module', '--eval', program];
    const { status, stdout, stderr } = spawnSync(process.execPath, flags, { cwd: folder, encoding: 'utf8' });
    expect([status, stderr]).toEqual([0, '']);
    return JSON.parse(stdout);
  }

  test('exports five functions and its error, and no more', () => {
    expect(evaluate('Object.keys(war)')).toEqual([
      'InputError',
      'census',
      'check',
      'play',
      'simulate',
      'testSketch',
    ]);
  });

  test.each([
    [
      "play({ rules: 'card-wars', sumEleven: false, game: 2, p1: 'North' })",
      'play --rules card-wars --no-sum-eleven --game 2 --p1 North',
    ],
    [
      'simulate({ games: 3000, firstGame: 7, seed: 1, threads: 2 })',
      'simulate --games 3000 --first-game 7 --seed 1',
    ],
    ["census({ suits: 1, ranks: 5, pickup: 'p1-first' })", 'census --suits 1 --ranks 5 --pickup p1-first'],
  ])('%s returns what the command prints', (call, line) => {
    expect(evaluate(`war.${call}`)).toEqual(json(line));
  });

  test('testSketch returns what the command prints', () => {
    const sketch = 'int getSuit(int card) { return card / 12; }';
    expect(evaluate(`war.testSketch('${sketch}')`)).toEqual(json('test -', sketch));
  });

  test('check takes the deal that was set', () => {
    const verdictOn = (deal) => evaluate(`war.check('Round 1: AC vs 4C', { deal: '${deal}' }).verdict`);
    expect(['AC 3C | 4C 2C', '3C AC | 4C 2C'].map(verdictOn)).toEqual(['untested', 'wrong']);
  });

  test('so does check, and a wrong log leaves the exit status alone', () => {
    const log = run('play --seed 5 --ace high --ranks 4').stdout;
    const result = evaluate(`war.check(${JSON.stringify(log)}, { ranks: 4 })`);
    expect([result.ok, result]).toEqual([false, json('check - --ranks 4', log)]);
  });
});
