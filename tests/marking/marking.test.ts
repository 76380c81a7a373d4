import { crc32 } from 'node:zlib';
import { csvParse } from 'd3-dsv';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { getText } from '../../src/engine/cards';
import { presetRuleSet } from '../../src/input/ruleSet';
import { csvOf } from '../../src/marking/csv';
import { gradescopeOn } from '../../src/marking/gradescope';
import { MOST_FILES } from '../../src/marking/limits';
import { listFiles } from '../../src/marking/listFiles';
import { sameGameFinder } from '../../src/marking/logRows';
import { logRowOf, markLog } from '../../src/marking/markLog';
import { sourceOfBlob, sourceOfBytes } from '../../src/marking/source';
import { summaryOf, summarySentences } from '../../src/marking/logSummary';
import { FORMATS, longSuitWar, printed, spoiled } from '../bench/longLogs.js';
import { reportOn } from '../support/logs';

const rules = presetRuleSet('suit-war');
const game = longSuitWar(80);
const log = (rounds = game, format = FORMATS.oneLine) => printed(rounds, format);
const flipped = (round) => ({ ...round, winner: 1 - round.winner });

const zipOf = (files, options = {}) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
    ),
    options,
  );

async function mark(zip) {
  const rows = [];
  const withSameGame = sameGameFinder();
  for (const file of await listFiles([sourceOfBlob('c.zip', new Blob([zip]))]))
    rows.push(withSameGame(await logRowOf(file, (bytes) => markLog(file.name, bytes, rules))));
  return rows;
}

/** Overwrites four bytes of the directory's entry for each file that is chosen. */
function declaring(zip, offset, value, isChosen = (index) => index === 0) {
  const bytes = Buffer.from(zip);
  for (let at = 0, index = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0; index++)
    if (isChosen(index)) bytes.writeUInt32LE(value, at + offset);
  return bytes;
}
const [FLAGS, CHECKSUM, SIZE] = [8, 16, 24];

describe('a zip file', () => {
  test.each([0, 6])('at level %i gives its logs by name, without what is hidden', async (level) => {
    const inner = zipOf({ 'out/é.txt': log(), '.DS_Store': 'x' });
    const files = { 'z.txt': log(), 'b.zip': inner, '__MACOSX/z.txt': 'x', '.git/HEAD': 'x', 'a/': '' };
    expect(await mark(zipOf(files, { level }))).toMatchObject([
      { file: 'c.zip/b.zip/out/é.txt', verdict: 'untested', rounds: 80 },
      { file: 'c.zip/z.txt', verdict: 'untested', rounds: 80 },
    ]);
  });

  test.each([
    ['a size that is too small', SIZE, 2000, 'damaged'],
    ['a size that is too large', SIZE, 9000, 'damaged'],
    ['a size past the limit', SIZE, 4e9, 'over 20 MB'],
    ['another checksum', CHECKSUM, 1, 'damaged'],
    ['a password', FLAGS, 1, 'password'],
    ['another method', FLAGS, 12 << 16, 'unusual method'],
  ])('that declares %s for one file still gives the rest', async (_, offset, value, reason) => {
    expect(await mark(declaring(zipOf({ a: log(), b: log() }), offset, value))).toMatchObject([
      { verdict: 'refused', message: expect.stringContaining(reason) },
      { verdict: 'untested' },
    ]);
  });

  test('inside another gets a row if it is cut short, empty or too deep', async () => {
    const deep = zipOf({ '2.zip': zipOf({ '3.zip': zipOf({ a: log() }) }) });
    const files = { '1.zip': deep, 'cut.zip': zipOf({ a: log() }).slice(0, 200), 'none.zip': zipOf({}) };
    expect((await mark(zipOf(files))).map(({ message }) => message)).toEqual(
      ['3 deep', 'cut short', 'no files'].map((reason) => expect.stringContaining(reason)),
    );
  });

  test('may hold just as many files as a class may have, and no more', async () => {
    const listed = (count) => {
      const files = Object.fromEntries(Array.from({ length: count }, (_, at) => [`${at}.txt`, 'x']));
      return listFiles([sourceOfBytes('c.zip', zipOf(files, { level: 0 }))]);
    };
    expect(await listed(MOST_FILES)).toHaveLength(MOST_FILES);
    await expect(listed(MOST_FILES + 1)).rejects.toThrow('over 20,000 files');
  });

  test('gives names as old Windows, and as tools with a Unicode path field, write them', async () => {
    const name = Buffer.from('Łukasz.txt');
    const field = Buffer.from([1, 0, 0, 0, 0, ...name]);
    field.writeUInt32LE(crc32('_ukasz.txt'), 1);
    const zip = zipSync({
      'Wei#.txt': strToU8('x'),
      '_ukasz.txt': [strToU8('x'), { extra: { 0x7075: field } }],
      '../up\\a.txt': strToU8('x'),
    });
    const older = Buffer.from(Buffer.from(zip).toString('latin1').replaceAll('Wei#', 'Wei\xe1'), 'latin1');
    expect((await mark(older)).map(({ file }) => file)).toEqual([
      'c.zip/../up/a.txt',
      'c.zip/Weiß.txt',
      'c.zip/Łukasz.txt',
    ]);
  });

  test('is refused unread past the limits on a class', async () => {
    const files = Object.fromEntries(Array.from({ length: 110 }, (_, at) => [`${at}.txt`, 'x']));
    await expect(mark(declaring(zipOf(files), SIZE, 19e6, () => true))).rejects.toThrow('over 2 GB');
    const many = Array(MOST_FILES + 1).fill(sourceOfBytes('a', new Uint8Array()));
    await expect(listFiles(many)).rejects.toThrow('over 20,000 files');
  });
});

test('sameGameAs names the first log with the same cards, however printed, if there are enough', async () => {
  const few = log(game.slice(0, 2));
  const files = {
    a: log(),
    b: log(game, FORMATS.fourLines),
    c: log(spoiled(game)),
    d: few,
    e: few,
    f: log(),
  };
  const rows = await mark(zipOf(files));
  expect(rows.map(({ sameGameAs = '' }) => sameGameAs)).toEqual(['', 'c.zip/a', '', '', '', 'c.zip/a']);
});

test('the summary counts verdicts and slips, the commonest first', () => {
  const wrong = (...slips) => ({ verdict: 'wrong', departure: { slips } });
  const rows = [
    wrong('lost'),
    wrong('ends-early'),
    wrong('ends-early'),
    { verdict: 'pass', sameGameAs: 'a' },
  ];
  expect(summarySentences(summaryOf([...rows, { verdict: 'refused' }]))).toEqual([
    '5 files: 1 pass, 3 wrong and 1 refused.',
    'Commonest causes: stopping too soon (2 logs) and a card that is lost (1 log).',
    expect.stringMatching(/^1 log plays the same cards.*expected where the assignment fixes/),
  ]);
});

test.each([
  ['=1+1', "'=1+1"],
  ['\t@A1', "' @A1"],
  ['-2', "'-2"],
  ['a,"b"\n\x1b', 'a,"b"  '],
])('the name %j stays text in the CSV', (file, cell) => {
  expect(csvParse(csvOf([{ file, ok: false, verdict: 'refused', message: 'No.' }]))[0].file).toBe(cell);
});

describe('a set deal', () => {
  const deal = [0, 1].map((player) => game.slice(0, 26).map(({ battles }) => battles[0][player]));
  const swapped = (at) => [deal[0].with(at, deal[0][at + 1]).with(at + 1, deal[0][at]), deal[1]];
  const hands = deal
    .map((hand, at) => `hand${at + 1}: ${hand.map(getText).join(' ')} top=0 bottom=26\n`)
    .join('');

  test('holds a log from its first card', () => {
    expect(reportOn(log(), rules, deal).aspects.deal.result).toBe('right');
    for (const format of [FORMATS.oneLine, FORMATS.cardsOnly])
      for (const [opening, at] of [
        ['', 0],
        ['', 20],
        [hands, 0],
        [hands, 20],
      ]) {
        const { verdict, aspects, departure } = reportOn(opening + log(game, format), rules, swapped(at));
        expect([verdict, aspects.deal.result]).toEqual(['wrong', 'wrong']);
        expect(departure.line).toBe(opening ? 1 : at + 1);
      }
  });

  test.each([
    ['an unfinished game', log(), deal, [1, 1, 1, 0]],
    ['a few rounds', log(game.slice(0, 5)), deal, [0, 1, 0, 0]],
    ['a wrong first card', log(), swapped(0), [0, 0, 0, 0]],
    ['a wrong third card', log(), swapped(2), [0, 0, 0, 0]],
    ['an early wrong winner', log(game.with(2, flipped(game[2]))), deal, [0, 0, 0, 0]],
    ['that, after both hands', hands + log(game.with(2, flipped(game[2]))), deal, [1, 0, 0, 0]],
    ['a late wrong card', log(spoiled(game)), deal, [1, 1, 0, 0]],
  ])('earns marks on Gradescope only for what was tested: %s', (_, text, set, marks) => {
    const { tests } = gradescopeOn(reportOn(text, rules, set), '');
    expect(tests.map(({ score }) => score)).toEqual(marks);
  });
});
