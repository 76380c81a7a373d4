import { describe, expect, test } from 'vitest';
import { check } from '../../src/index';
import { presetRuleSet } from '../../src/input/ruleSet';
import { setupOf } from '../support/games';
import { reportOn, linesOf, playedOut } from '../support/logs';
import { NOTATIONS } from '../support/notations';

const SUIT_WAR = { rules: 'suit-war' };
const CARD_WARS = { rules: 'card-wars' };
const CLASSIC = { rules: 'classic' };

const counts = (first, second) => `Player 1 has ${first} cards, Player 2 has ${second} cards`;
/** A log in short: `1:KH 4C` is a pair, `w1` a round's winner, `27/25` the counts, and `W1` the result. */
const log = (...lines) =>
  lines
    .join('\n')
    .replace(/^(\d+):(\S+) (\S+)$/gm, 'Round $1: $2 vs $3')
    .replace(/^w(\d)$/gm, 'Player $1 wins the round')
    .replace(/^W(\d)$/gm, 'Player $1 wins the game')
    .replace(/^(\d+)\/(\d+)$/gm, counts('$1', '$2'));

const whole = (preset, changes, style, seed = 1) =>
  linesOf(playedOut(setupOf(preset, changes, { seed }), 5000), style);

describe('a card', () => {
  test.each([
    'Round 1: KH vs 4C',
    'round1:kh vs4c.',
    'Press EnterRound 1: King of Hearts vs. Four of Clubs (a good one)',
    "Round 0: ('K', 'hearts') vs [4♣]",
    "Round 1: Card(rank='K', suit='hearts') vs Card(rank='4', suit='clubs')",
    'Round 1: 13 of Hearts vs 4 of Clubs',
    'Round 1: 51 vs 3',
    '<p>Round&nbsp;1: K&hearts; vs <b>4&clubs;</b><br></p>',
  ])('is read in %s', (line) => {
    const { departure } = check(`${line}\nPlayer 2 wins the round`, SUIT_WAR);
    expect(departure.message).toContain('K♥ beats 4♣');
  });

  test.each([
    ['1:1C 4H', '"1C" could be an ace'],
    ['1:0 4', '"0" is no card'],
    ['1:52 4', 'ids run from 0 to 51'],
    ['1:KH 4', 'Only one of its cards has a suit'],
    ['1:K\ufffd 4\ufffd', 'UTF-8'],
    ['1:Card@1b6d3586 Card@4554617c', 'a card on each side'],
    ['Round 1: Ida vs Max', 'a card on each side'],
    ['1:KH 4C\nhand1: K Q top=0 bottom=2', 'Each bin should be a card id'],
  ])('is not guessed at in %s', (line, words) => {
    expect(() => check(log(line), CLASSIC)).toThrow(words);
  });

  test('is an id, however low, in a log with an array or a higher number', () => {
    for (const more of ['2:40 20', 'hand2: 7 top=0 bottom=1'])
      expect(
        check(log('1:12 13', 'w2', more), { ...SUIT_WAR, deal: 'KC 2H | AS 8S 8C' }).departure.message,
      ).toContain('A♠');
    expect(check(whole('suit-war', {}, { spell: NOTATIONS.ids }).join('\n')).verdict).toBe('pass');
  });

  test.each(['-1', 'null', 'None', 'undefined'])('%s is an empty bin', (nothing) => {
    expect(check(log(`1:KH ${nothing}`)).departure).toMatchObject({
      round: 1,
      line: 1,
      slips: ['empty-bin'],
    });
  });
});

test.each([
  ['no Round line', ['Ida plays KH', 'W1'], SUIT_WAR, 'has no line such as "Round 1: KH vs 4C"'],
  ['no suits', ['1:K 4'], SUIT_WAR, 'Print each card with its suit'],
  ['a late start', ['7:KH 4C'], SUIT_WAR, 'starts in a later round'],
  ['a gap', ['1:KH 4C', '3:9H 5C'], SUIT_WAR, 'skip a round'],
  [
    'the claims of a missing round',
    ['1:KH 4C', 'w2', '26/26', '3:9H 5C'],
    SUIT_WAR,
    'Line 4, "Round 3: 9H vs 5C"',
  ],
  ['two pairs in a round', ['1:KH 4C', '1:9H 5C'], SUIT_WAR, 'already has a pair'],
  ['two rounds of claims', ['1:KH 4C', '27/25', '26/24'], CARD_WARS, 'a round may be missing'],
  ['a winner first', ['w1', '1:KH 4C'], SUIT_WAR, 'before any cards'],
  ['a hidden war', ['1:7H 7C', 'w1', '2:9H 5C'], CLASSIC, 'no deciding pair'],
  [
    'a war that only the counts show',
    ['1:KH 4C', 'w1', '2:7H 7C', '32/20', '3:9H 5C'],
    CLASSIC,
    'no deciding pair',
  ],
  ['a new number after a tie', ['1:7H 7C', '2:9H 5C'], CLASSIC, 'has a new number'],
  ['counts before the cards are taken', ['1:KH 4C', '26/26'], SUIT_WAR, 'before the pickup'],
  ['counts before the pickup', ['1:KH 4C', '25/25'], SUIT_WAR, 'before the pickup'],
  ['the same, of a destroyed pair', ['1:KH KC', '26/26', '2:9H 5C', '25/25'], CARD_WARS, 'before the pickup'],
  ['counts between the taking and the pair', ['25/25', '1:KH 4C'], SUIT_WAR, 'one card short'],
  ['an early draw', ['1:KH 4C', 'The game is a draw'], SUIT_WAR, 'a rule of your own'],
  ['an early win for the leader, with wars', ['1:KH 4C', 'W1'], CLASSIC, 'a rule of your own'],
  ['rules that matter', ['1:AH 4C', 'w1', '2:AS 5C', 'w2'], {}, 'Which game is this?'],
])('a log with %s is refused', (_, lines, options, words) => {
  expect(() => check(log(...lines), options)).toThrow(words);
});

const ring = (bins, top, bottom) => `hand1: ${bins} top=${top} bottom=${bottom}`;
const SMALL = { deal: 'KH 2C | 4C 3C' };

test.each([
  ['a wrong winner', ['Round 1: 4C vs KH, player 1 wins'], {}, 1, []],
  ['a lost card', ['1:KH 4C', '26/25'], SUIT_WAR, 2, ['lost']],
  ['a card added twice', ['1:KH 4C', '28/25'], SUIT_WAR, 2, ['added-twice']],
  ['a short deal', ['26/24', '1:KH 4C'], SUIT_WAR, 1, ['bad-deck']],
  ['an uneven deal', ['27/25', '1:KH 4C'], SUIT_WAR, 1, []],
  ['a card twice', ['1:KH 4C', '2:KH 5C'], SUIT_WAR, 2, []],
  ['a destroyed card', ['1:KH KC', '2:KH 5C'], CARD_WARS, 2, ['destroyed']],
  ['a pair that is not destroyed', ['1:KH KC', '26/26', '2:9H 5C', '27/25'], CARD_WARS, 2, []],
  ['an early end', ['1:KH 4C', 'W1'], SUIT_WAR, 2, ['ends-early']],
  ['an early win for the one behind', ['1:KH 4C', 'W2'], CLASSIC, 2, ['ends-early']],
  ['another deal', ['1:2C 4C'], SMALL, 1, []],
  ['a pointer past the end', ['1:KH 4C', ring('-1 1 51 3', 1, 4)], SMALL, 2, []],
  ['a stale bin', ['1:KH 4C', ring('51 1 51 3', 1, 0)], SMALL, 2, []],
  ['a card in two bins', ['1:KH 4C', ring('-1 1 51 51', 1, 0)], SMALL, 2, ['added-twice']],
  ['won cards on top', ['1:KH 4C', ring('-1 51 3 1', 1, 0)], SMALL, 2, []],
])('%s is wrong on its line', (_, lines, options, line, slips) => {
  expect(check(log(...lines), options)).toMatchObject({
    ok: false,
    verdict: 'wrong',
    departure: { line, slips },
  });
});

test.each([
  ['one pair printed twice', ['1:KH 4C', 'Round 1: KH vs 4C, player 1 wins'], SUIT_WAR],
  ['a tie with no suits twice', ['1:7 7', '1:7 7', '1:K 4', '35/17'], CLASSIC],
  ['counts in mid-war', ['1:7H 7C', '25/25', '1:KH 4C', '31/21'], CLASSIC],
  ['a result before the first pair', ['W2', '1:KH 4C'], SUIT_WAR],
  ['a score in one pass', ['1:KH 4C', '1/0'], { pickup: 'aside' }],
  ['an empty bin of its own', ['1:KH 4C', ring('99 1 51 3', 1, 0)], SMALL],
  ['a list with no empty bins', ['1:KH 4C', ring('1 3 51', 0, 3)], SMALL],
  ["a guard's message", ['1:KH 4C', 'Error: the hand is empty'], SUIT_WAR],
  [
    'Ctrl+C',
    ['1:KH 4C', 'Traceback (most recent call last):', '  File "war.py"', 'KeyboardInterrupt'],
    SUIT_WAR,
  ],
  ['a crash that it outlives', ['java.lang.NullPointerException', '1:KH 4C'], SUIT_WAR],
])('a log with %s is right so far', (_, lines, options) => {
  expect(check(log(...lines), options)).toMatchObject({ ok: true, verdict: 'untested' });
});

test('a Card Wars hand may have any order in which no card waits a whole lap', () => {
  const options = { ...CARD_WARS, loseAt: 0, deal: 'KH QH | 3C 4C 5C 6C 7C' };
  const start = ['1:KH 3C', '2:QH 4C'];
  expect(check(log(...start, '3:4C 5C', '4:3C 6C', '5:KH 7C'), options).verdict).toBe('untested');
  expect(check(log(...start, '3:QH 5C'), options).departure.message).toContain('has held K♥ all that time');
});

describe('a crash', () => {
  const TRACES = [
    ['Exception in thread "main" java.lang.IllegalStateException: empty', '\tat War.main(War.java:9)'],
    ['ArrayIndexOutOfBoundsException: Index 52 out of bounds for length 52'],
    ['Traceback (most recent call last):', '  File "war.py", line 4', 'IndexError: pop from empty list'],
    ['/home/war.js:4', 'Error: no cards', '    at play (/home/war.js:4:9)'],
    ['Segmentation fault (core dumped)'],
    ["terminate called after throwing an instance of 'std::out_of_range'", '  what():  vector::at'],
  ];

  test.each(TRACES.map((trace) => [trace]))('is found in %j, even with no game to follow', (trace) => {
    for (const lines of [['1:KH 4C'], ['1:KH 4C', '5:9H 2C'], []])
      expect(check(log(...lines, ...trace))).toMatchObject({ ok: false, verdict: 'crashed' });
  });

  test('is told by the line that says why, unless an earlier line is wrong', () => {
    expect(check(log('1:KH 4C', ...TRACES[2])).departure).toMatchObject({ round: 1, line: 4 });
    expect(check(log('1:KH 4C', 'w2', ...TRACES[2]))).toMatchObject({
      verdict: 'crashed',
      departure: { line: 2 },
    });
  });
});

describe('a whole log', () => {
  test('names the rules that it fits, and what was not read', () => {
    const result = check(whole('classic', { faceDown: 1, ace: 'low' }).join('\n'));
    expect(result).toMatchObject({ verdict: 'pass', rules: { faceDown: 1, ace: 'low' }, warnings: [] });
    expect(result.notes[0]).toContain("not the program's own messages");
  });

  test('that fits one changed option or another preset is told that first', () => {
    const { headline, departure } = check(whole('suit-war', { ace: 'high' }).join('\n'), SUIT_WAR);
    expect([headline, departure.fits]).toEqual([
      expect.stringMatching(/^The whole log fits if aces are high/),
      [{ ace: 'high' }],
    ]);
    expect(check(whole('card-wars').join('\n'), SUIT_WAR).departure.fits).toEqual([{ rules: 'card-wars' }]);
  });

  test('says nothing of what lies after its departure', () => {
    const { aspects } = reportOn(whole('classic', { faceDown: 1 }).join('\n'), presetRuleSet('suit-war'));
    expect(aspects.ending).toEqual({ result: 'untested', sentence: 'It was not tested.' });
  });

  test('of two games holds the second to a deal of its own', () => {
    const [one, two] = [1, 2].map((seed) => whole('card-wars', {}, {}, seed));
    expect(check([...one, counts(10, 20), ...two].join('\n'))).toMatchObject({ verdict: 'pass', games: 2 });
    const spoilt = [...one, counts(36, 26), ...two.slice(1)].join('\n');
    expect(check(spoilt, CARD_WARS).departure).toMatchObject({ game: 2, round: 0, line: one.length + 1 });
  });

  test('warns of a coin that always falls one way, and of a deck in order', () => {
    expect(check(whole('suit-war', { pickup: 'p1-first' }).slice(0, 300).join('\n')).warnings).toEqual([
      expect.stringContaining("player 1's card goes under first"),
    ]);
    const inOrder = Array.from({ length: 20 }, (_, card) => `Round ${card + 1}: ${card} vs ${card + 26}`);
    expect(check(inOrder.join('\n')).warnings).toEqual([
      expect.stringContaining('never to have been shuffled'),
    ]);
  });
});

test('the table stops before the round that goes wrong, and cannot play a war', () => {
  const ownGame = (preset, ...lines) => reportOn(log(...lines), presetRuleSet(preset)).ownGame;
  expect(ownGame('suit-war', '0:KH 4C', '1:9H 5C', 'w2')).toMatchObject({
    rounds: 1,
    unknown: { length: 48 },
  });
  expect(ownGame('suit-war', '1:KH 4C', '2:KH 5C').rounds).toBe(1);
  expect(ownGame('classic', '1:7H 7C', '1:KH 5C')).toBeUndefined();
});

test.each(['Round 1: ', 'Round 1: vs', 'hand1: ', '!', ' ', '<p', 'A.'])(
  'a megabyte of %j gets an answer',
  (unit) => {
    expect(() => check(unit.repeat(1_000_000 / unit.length))).toThrow(/no line such as|cannot be judged/);
  },
);
