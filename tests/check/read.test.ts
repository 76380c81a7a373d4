import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLog } from '../../src/check/read/log';
import { reportOn } from '../../src/check/report';
import { audit } from '../../src/check/solve/audit';
import { getText } from '../../src/engine/cards';
import { attempt, InputError } from '../../src/input/schema';
import { playOut } from '../../src/replay/recording';
import { anyWord, handsOf, setupOf } from '../support/games';
import { NOTATIONS } from '../support/notations';
import { studentGame } from '../support/student';

const read = (text) => readLog(text).played.map(getText).join(' ');

/** Each round of a game, with what a program might print about it. */
function roundsOf(game, write) {
  const { recording, ending } = playOut({ ...game, maxRounds: 150 });
  return Array.from({ length: ending.rounds }, (_, index) => {
    const [before, after] = [index, index + 1].map((round) => handsOf(recording.gameAt(round)));
    const winner = after[0].length > before[0].length ? 0 : 1;
    const [a, b] = before.map(([top]) => write(top));
    const [won, lost] = winner === 0 ? [a, b] : [b, a];
    const hands = after.map((hand) => hand.map(write));
    const bins = recording
      .gameAt(index + 1)
      .hands.map((hand) => hand.bins.map((card) => (card < 0 ? '*' : write(card))));
    return {
      n: index + 1,
      a,
      b,
      won,
      lost,
      w: winner + 1,
      hands,
      bins,
      counts: after.map((hand) => hand.length),
      cards: before.map(([top]) => top),
    };
  });
}

const FORMS = {
  bare: ({ a, b }) => `${a}, ${b}`,
  numbered: ({ n, a, b, w }) => `Round ${n}: ${a} vs ${b} -> player ${w} takes them`,
  twoLines: ({ n, a, b, w }) =>
    `*** Round ${n} ***\nPlayer 1 plays ${a}\nPlayer 2 plays ${b}\nplayer ${w} wins, as expected\n`,
  unnumbered: ({ a, b }) => `North: ${a}\nSouth: ${b}`,
  oneALine: ({ a, b }) => `${a}\n${b}\n`,
  echo: ({ a, b, won, lost }) => `${a} vs ${b}\n${won} beats ${lost}`,
  echoOfOne: ({ a, b, won }) => `P1 plays ${a}\nP2 plays ${b}\nThe winner is ${won}`,
  echoInLine: ({ n, a, b, won, lost }) => `#${n} ${a} against ${b}; ${won} beats ${lost}`,
  pickups: ({ a, b, won, lost }) => `drew ${a}\ndrew ${b}\nadding ${lost}\nadding ${won}`,
  counts: ({ n, a, b, counts }) =>
    `Turn ${n}\nP1: ${a}  P2: ${b}\nPlayer 1 has ${counts[0]} cards, player 2 has ${counts[1]} cards`,
  csv: ({ n, a, b, w, counts }) =>
    `${n === 1 ? 'round,p1,p2,winner,left1,left2\n' : ''}${n},"${a}","${b}",${w},${counts}`,
  stamped: ({ n, a, b }) => `2026-12-25 10:15:07 [INFO] Runde ${n}: ${a} gegen ${b}`,
  hands: ({ a, b, hands }) => `${a} vs ${b}\nHand 1: ${hands[0].join(', ')}\nHand 2: ${hands[1].join(', ')}`,
  handsUnderOneLabel: ({ a, b, hands }) =>
    `Player 1: ${a}\nPlayer 2: ${b}\nPlayer 1: [${hands[0].join(', ')}]\nPlayer 2: [${hands[1].join(', ')}]`,
  bareHands: ({ a, b, hands }) => `${a}, ${b}\n${hands[0].join(', ')}\n${hands[1].join(', ')}`,
  arrays: ({ n, a, b, bins }) => `Round ${n}: ${a} vs ${b}\n${bins[0].join(', ')}\n${bins[1].join(', ')}`,
};

test.each(Object.keys(FORMS))('a game printed in the form %s reads back, in any notation', (form) => {
  const game = fc.constantFrom(setupOf('suit-war'), setupOf('card-wars'), setupOf('suit-war', { ranks: 5 }));
  fc.assert(
    fc.property(game, anyWord, fc.constantFrom(...Object.keys(NOTATIONS)), (rules, seed, notation) => {
      const rounds = roundsOf({ ...rules, seed }, NOTATIONS[notation]);
      fc.pre(rounds.length > 15);
      const text = [
        'War, as played in lab 3',
        'Seed: 42',
        ...rounds.map(FORMS[form]),
        `Game over after ${rounds.length} rounds`,
      ].join('\r\n');
      expect(readLog(text).played).toEqual(rounds.flatMap(({ cards }) => cards));
    }),
    { numRuns: 40 },
  );
});

test.each([1, 12])('a deal printed first, %i to a line, is no part of the game', (width) => {
  const rounds = roundsOf(setupOf('suit-war'), getText);
  const deal = [0, 1].map((player) => rounds.slice(0, 26).map(({ cards }) => getText(cards[player])));
  const wrapped = (hand) =>
    hand.map((card, index) => card + (index % width === width - 1 ? '\n' : ' ')).join('');
  const text = [...deal.map((hand) => `Dealt:\n${wrapped(hand)}`), ...rounds.map(FORMS.numbered)].join('\n');
  expect(readLog(text).played).toEqual(rounds.flatMap(({ cards }) => cards));
});

test.each([
  ['AS 7H', 'AS 7H'],
  ['as 7h', 'AS 7H'],
  ['Player 1 plays As\nPlayer 2 plays 7h\nAs expected, 7h wins', 'AS 7H'],
  ['KH VS 4C\nPLAYER 1 WINS AS EXPECTED', 'KH 4C'],
  ['KH 4C\nh1: 27 h2: 25, took 2s\n5D 6D', 'KH 4C 5D 6D'],
  ['13H 4C\n1S 11D\n5D 6D', 'KH 4C AS JD 5D 6D'],
  ['KH 4C\nKH 4C\n5D 6D', 'KH 4C 5D 6D'],
  ['Round 1: KH 4C\nRound 2: KH 4C', 'KH 4C KH 4C'],
  ['Round 1: KH 4C\nRound 1: KH beats 4C\nRound 2: 4C beats KH', 'KH 4C 4C KH'],
  ['Round 998: KH 4C\nRound 998: KH 4C\nRound 999: KH 4C', 'KH 4C KH 4C'],
  ['1 KH 4C\n2 KH 4C\n3 5D 6D', 'KH 4C KH 4C 5D 6D'],
  ['KH vs 4C; 5D vs 6D', 'KH 4C 5D 6D'],
  ['P1: King of Hearts (KH)\nP2: Four of Clubs (4C)', 'KH 4C'],
  [
    'The best card is KH\n2C 4C\n5D 6D\n7D 8D\nPlayer 2 still holds the 8D and the 4C, sadly',
    '2C 4C 5D 6D 7D 8D',
  ],
  ['[0] "2C"\n[1] "3C"\n[2] "4C"\nKH 5D', 'KH 5D'],
  ['\x1b[31mK♥\x1b[0m vs \x1b[30m4♣\x1b[0m', 'KH 4C'],
  ['1,47,18\n2,10,50\nn/a,19,23\n,49,41', '9H 6S JC QH 7S JS JH 3H'],
  ['Round 1: 47 vs 18\nRound 2: 10 vs -1', '9H 6S JC *'],
])('reads %j', (text, played) => {
  expect(read(text)).toBe(played);
});

test.each(
  [
    ['', /No rounds.*KH vs 4C/],
    ['Player 1 wins after 350 rounds, as expected.\nTotal 3 4', /No rounds/],
    ['AC 2C 3C 4C 5C 6C', /only what look like printed hands/],
    ['KH', /Line 1.*half a round.*KH vs 4C/],
    ['2C 3C\nKH\n5D 6D', /Line 2.*half a round/],
    ['Round 1\nKH\nRound 2\n5D\n6D', /Line 2.*half a round/],
    ['P1 plays 2C\nP2 plays 3C\nP1 plays KH\nP1 plays 5D\nP2 plays 6D', /Line 3.*half a round/],
    ['47 18\n10 50\n19 23\n49 41\n4 42\n9 46\n29 24\n3 52', /"52" on line 8/],
    ['KH 4C\n'.repeat(3_400_000), /20 MB/],
  ].map(([text, message]) => ({ start: text.slice(0, 60), text, message })),
)('refuses $start', ({ text, message }) => {
  expect(() => readLog(text)).toThrow(message);
});

test('a log whose line ends were lost is read to its end', () => {
  expect(readLog('KH vs 4C, 2D vs 3D; '.repeat(25_000)).played).toHaveLength(100_000);
});

const reportFor = (text, { rules } = setupOf('suit-war')) => {
  const log = readLog(text);
  return reportOn(log, rules, audit(rules, log.played, false));
};

test('a log that is cut off, or too short to test, says so', () => {
  const { details, warnings } = reportFor('2C 3C\nKH');
  expect(details[0]).toMatch(/No round could really be tested/);
  expect(warnings).toEqual([expect.stringMatching(/half a round: K♥ on line 2/)]);
});

test('a program stuck on one round does not pass as a run of echoes', () => {
  expect(reportFor('KH 4C\n'.repeat(50)).headline).toMatch(/^Round 2,/);
});

test('the report names the line, the card that should be on top, and the round that put it there', () => {
  const report = reportFor(
    'War\n2C\nAC\n3C\n4C\n2C\n4C\n3C\n3C',
    setupOf('suit-war', { ranks: 4, suits: 1 }),
  );
  expect(report.line).toBe(8);
  expect(report.details.slice(0, 2)).toEqual([
    'Player 1 plays 3♣, but A♣ should be on top.',
    expect.stringContaining('round 1 (line 2)'),
  ]);
  expect(report.quotes.map(({ line }) => line)).toEqual([2, 3, 8, 9]);
});

test('any text gets a report or a refusal', () => {
  const parts = [...'\n\n\n,:*[]', ...'AC 2C 3C 4C as KH -1 7 1 2 Round Player vs beats'.split(' ')];
  const soup = fc.array(fc.constantFrom(...parts), { maxLength: 40 }).map((chosen) => chosen.join(' '));
  const shuffled = fc.tuple(anyWord, fc.nat(60), fc.nat(51)).map(([seed, at, card]) => {
    const played = studentGame({ ...setupOf('card-wars'), seed }).flat();
    return played
      .with(at % played.length, card)
      .map(getText)
      .join('\n');
  });
  const rules = fc.constantFrom(setupOf('card-wars'), setupOf('suit-war', { ranks: 4, suits: 1 }));
  fc.assert(
    fc.property(fc.oneof(soup, soup, shuffled, fc.string({ unit: 'binary' })), rules, (text, ruleSet) => {
      const report = attempt(() => reportFor(text, ruleSet));
      if (!(report instanceof InputError)) expect(JSON.stringify(report)).not.toMatch(/undefined|NaN/);
    }),
    { numRuns: 3000 },
  );
});
