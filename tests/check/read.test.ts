import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLog } from '../../src/check/read/readLog';
import { getText } from '../../src/engine/cards';
import { attempt, InputError } from '../../src/input/schema';
import { playOut } from '../../src/replay/recording';
import { anyWord, handsOf, setupOf } from '../support/games';
import { NOTATIONS } from '../support/notations';

const faceText = (face) => (face >= 52 ? 'A23456789TJQK'[face - 52] : face < -1 ? '?' : getText(face));
const observationsOf = (text) => readLog(text).readings[0].games.flatMap((game) => game.observations);

function brief(seen) {
  const seat = seen.player + 1;
  if (seen.kind === 'play') return `${seat}:${faceText(seen.face)}`;
  if (seen.kind === 'face-down') return `${seat}v${faceText(seen.face)}`;
  if (seen.kind === 'round-won') return `won${seat}`;
  if (seen.kind === 'game-won') return seat ? `game${seat}` : 'drawn';
  if (seen.kind === 'count' || seen.kind === 'score') return `${seen.kind}${seat}=${seen.value}`;
  if (seen.kind === 'hand')
    return `hand${seat}[${[seen.faces.length, seen.top ?? [], seen.bottom ?? []].flat()}]`;
  if (seen.kind === 'deck') return `deck[${seen.faces.length}]`;
  if (seen.kind === 'crash') return `crash:${seen.cause}${seen.index ?? ''}`;
  if (seen.kind === 'decode') return `${seen.part}(${seen.id})=${seen.result}`;
  return seen.what ?? seen.kind;
}

const read = (text) => observationsOf(text).map(brief).join(' ');

function playsIn(text) {
  const plays = observationsOf(text).filter(({ kind }) => kind === 'play');
  return [0, 1].map((seat) => plays.filter(({ player }) => player === seat).map(({ face }) => face));
}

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
    const counts = after.map((hand) => hand.length);
    return {
      n: index + 1,
      a,
      b,
      won,
      lost,
      w: winner + 1,
      hands,
      bins,
      counts,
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
  winnerFirst: ({ won, lost, w }) => `Player ${w}'s ${won} beats Player ${3 - w}'s ${lost}`,
  winnerAfter: ({ won, lost, w }) => `${won} beats ${lost}. Player ${w} wins the round.`,
  trailingNames: ({ a, b }) => `${a} (North) vs ${b} (South)`,
  prompted: ({ a, b, w, won }) =>
    `Press Enter to play WarYou drew the ${a}\nThe dealer drew the ${b}\nYou ${w === 1 ? 'win' : 'lose'}, the high card was ${won}`,
};

test.each(Object.keys(FORMS))('a game printed in the form %s reads back, in any notation', (form) => {
  const game = fc.constantFrom(setupOf('suit-war'), setupOf('card-wars'));
  fc.assert(
    fc.property(game, anyWord, fc.constantFrom(...Object.keys(NOTATIONS)), (rules, seed, notation) => {
      const rounds = roundsOf({ ...rules, seed }, NOTATIONS[notation]);
      fc.pre(rounds.length > 15);
      const lines = [
        'War, as played in lab 3',
        'Seed: 42',
        ...rounds.map(FORMS[form]),
        `Game over after ${rounds.length} rounds`,
      ];
      expect(playsIn(lines.join('\r\n'))).toEqual(
        [0, 1].map((seat) => rounds.map(({ cards }) => cards[seat])),
      );
    }),
    { numRuns: 12, seed: 11, endOnFailure: true },
  );
});

test.each([1, 12])('a deal printed first, %i to a line, is two hands', (width) => {
  const rounds = roundsOf(setupOf('suit-war'), getText);
  const deal = [0, 1].map((player) => rounds.slice(0, 26).map(({ cards }) => getText(cards[player])));
  const wrapped = (hand) =>
    hand.map((card, index) => card + (index % width === width - 1 ? '\n' : ' ')).join('');
  const text = [
    ...deal.map((hand, seat) => `Player ${seat + 1} is dealt:\n${wrapped(hand)}`),
    ...rounds.map(FORMS.numbered),
  ];
  expect(read(text.join('\n'))).toMatch(/^hand1\[26\] hand2\[26\] 1:/);
});

const ids = (from, length) => Array.from({ length }, (_, at) => from + at);
const TWO_ROUNDS =
  'Ann plays KH\nBob plays 4C\nAnn wins the round\nAnn plays 2D\nBob plays 9S\nBob wins the round\n';
const OPENING = '1:KH 2:4C won1 1:2D 2:9S won2';
const TIED = `${TWO_ROUNDS}Ann plays 5D\nBob plays 5S\n`;
const TIE = `${OPENING} 1:5D 2:5S`;

test.each([
  ['AS 7H', '1:AS 2:7H'],
  ['as 7h', '1:AS 2:7H'],
  ['Player 1 plays As\nPlayer 2 plays 7h\nAs expected, 7h wins', '1:AS 2:7H won2'],
  ['KH VS 4C\nPLAYER 1 WINS AS EXPECTED', '1:KH 2:4C won1'],
  ['KH 4C\nh1: 27 h2: 25, took 2s\n5D 6D', '1:KH 2:4C 1:5D 2:6D'],
  ['13H 4C\n1S 11D', '1:KH 2:4C 1:AS 2:JD'],
  ['Round 1: KH 4C\nRound 2: KH 4C', '1:KH 2:4C 1:KH 2:4C'],
  ['KH vs 4C; 5D vs 6D', '1:KH 2:4C 1:5D 2:6D'],
  ['P1: King of Hearts (KH)\nP2: Four of Clubs (4C)', '1:KH 2:4C'],
  ['The best card is KH\n2C 4C\n5D 6D\nPlayer 2 still holds the 6D and the 4C, sadly', '1:2C 2:4C 1:5D 2:6D'],
  ['[0] "2C"\n[1] "3C"\n[2] "4C"\nKH 5D', '1:KH 2:5D'],
  ['\x1b[31mK♥\x1b[0m vs \x1b[30m4♣\x1b[0m', '1:KH 2:4C'],
  ['Round 1: 47 vs 18\nRound 2: 10 vs -1\nRound 3: 52 vs 20', '1:9H 2:6S 1:JC 2:* 1:? 2:8S'],
  ['Round 1: 2C vs TS\nRound 2: * vs null', '1:2C 2:TS 1:* 2:*'],
  ["P1 plays ('10', 'H')\nP2 plays {'rank': 'Ace', 'suit': 'Spades', 'value': 14}", '1:TH 2:AS'],
  ['Ann: Card(suit=<Suit.CLUBS: 1>, rank=<Rank.KING: 13>)\nBob: 15 of Hearts', '1:KC 2:?'],
  [
    'You drew a King\nCPU drew a 7\nYou win!\nYou drew an Ace\nCPU drew a Jack\nYou win!',
    '1:K 2:7 won1 1:A 2:J won1',
  ],
  ['┌───┐ ┌───┐\n│10 │ │K  │\n│ ♥ │ │ ♣ │\n│ 10│ │  K│\n└───┘ └───┘', '1:TH 2:KC'],
  ['Player 2 plays 4C\nPlayer 1 plays KH\nPlayer 2 loses', '2:4C 1:KH won1'],
  ['Player One: KH\nPlayer Two: 4C\nThe round goes to Player One', '1:KH 2:4C won1'],
  ['Anna spielt KH\nBen spielt 4C\nAnna gewinnt', '1:KH 2:4C won1'],
  [
    `Welcome to War!\nIf both play the same, such as 7H and 7C, it is war.\nThe higher card wins.\n${TWO_ROUNDS}`,
    OPENING,
  ],
  [`Name of player 1: Name of player 2: ${TWO_ROUNDS}`, OPENING],
  [`${TWO_ROUNDS}Bob wins the game!\nRounds won by Ann: 1\nTotal wars: 0`, `${OPENING} game2`],
  [`${TWO_ROUNDS.repeat(2)}Bob wins!`, `${OPENING} ${OPENING} game2`],
  [`${TWO_ROUNDS.repeat(2)}Ann loses.`, `${OPENING} ${OPENING} game2`],
  [`${TWO_ROUNDS}Ann is out of cards.`, `${OPENING} game2`],
  [`${TWO_ROUNDS}Game over!\nThe winner is Bob`, `${OPENING} game2`],
  [`${TWO_ROUNDS}The game is a draw.`, `${OPENING} drawn`],
  [`${TWO_ROUNDS}Round limit reached.`, `${OPENING} stopped`],
  [`${TWO_ROUNDS}Ann is out of cards and shuffles her pile`, `${OPENING} shuffle`],
  [
    `${TIED}It's a tie! WAR!\nEach player puts 3 cards face down.\nAnn's war card: 3H\nBob's war card: 8H\nBob wins the war!`,
    `${TIE} tie war 1:3H 2:8H won2`,
  ],
  [
    `${TIED}War!\nAnn puts 6H face down\nBob puts 7H face down\nAnn plays 3H\nBob plays 8H`,
    `${TIE} war 1v6H 2v7H 1:3H 2:8H`,
  ],
  [`${TIED}WAR\nPot: [5D, 5S, 2C, 3C]\nBob takes 5D 5S 2C 3C`, `${TIE} war won2`],
  [`${TIED}Ann does not have enough cards for a war.\nBob wins!`, `${TIE} game2`],
  [`${TIED}Both cards are destroyed`, `${TIE} destroyed`],
  [
    `${TWO_ROUNDS}Traceback (most recent call last):\n  File "war.py", line 9\n    input()\nEOFError: EOF when reading a line`,
    `${OPENING} stopped`,
  ],
  [
    `${TWO_ROUNDS}Exception in thread "main" java.util.NoSuchElementException\n\tat java.util.Scanner.next(Scanner.java:1)`,
    `${OPENING} stopped`,
  ],
  [
    `${TWO_ROUNDS}ArrayIndexOutOfBoundsException: Index 52 out of bounds for length 52`,
    `${OPENING} crash:index52`,
  ],
  [`${TWO_ROUNDS}TypeError: Cannot read properties of undefined (reading 'rank')`, `${OPENING} crash:empty`],
  [`${TWO_ROUNDS}ERROR: the bottom bin is not empty`, `${OPENING} guard`],
  ['Player 1 wins\nPlayer 2 wins\nPlayer 2 wins', '1:? 2:? won1 1:? 2:? won2 1:? 2:? won2'],
  [
    ids(0, 52)
      .map((id) => `[${id}] ${id}`)
      .join('\n'),
    'deck[52]',
  ],
  [ids(0, 52).map(getText).join('\n'), 'deck[52]'],
  [
    `hand1: ${ids(0, 26).join(' ')}\ntop: 0\nbottom: 26\nhand2: ${ids(26, 26).join(' ')}\ntop: 0\nbottom: 26`,
    'hand1[26,0,26] hand2[26,0,26]',
  ],
  ['43 = 5H\ngetSuit(43) = 3\ngetNumber(43) = 4', 'card(43)=43 suit(43)=3 number(43)=4'],
  ['isBetter(4S, KC) = true', 'is-better'],
  ['Round 1: KH 4C\nRound 2: 5D 6D\nRound 9: 2C 3C', '1:KH 2:4C 1:5D 2:6D'],
])('reads %j', (text, said) => {
  expect(read(text)).toBe(said);
});

const suitRows = [0, 13, 26, 39].map((from) => `[${ids(from, 13).map(getText).join(', ')}]`).join('\n');
const cardObject = (rank, suit) => `{ suit: '${suit}', rank: '${rank}' }`;
const column = (from, length) => ids(from, length).map(getText).join('\n');
const arrays = `hand1: ${ids(0, 26).join(' ')}\nhand2: ${ids(26, 26).join(' ')}\n`;

test.each([
  [
    'players 0 and 1 with hand1 and hand2',
    `${arrays}Player 0 plays AC\nPlayer 1 plays AD\nPlayer 1 wins the round`,
    'hand1[26] hand2[26] 1:AC 2:AD won2',
  ],
  [
    'owners of cards beside numbered arrays',
    `Ann against Bob\n${`${arrays}Bob's KH beats Ann's 4C\n`.repeat(3)}`,
    'hand1[26] hand2[26] 2:KH 1:4C won2 '.repeat(3).trim(),
  ],
  [
    'winners by name beside numbered arrays',
    `Ann against Bob\n${`${arrays}4C vs KH: Bob wins the round\n${arrays}9S vs 2D: Ann wins the round\n`.repeat(5)}`,
    'hand1[26] hand2[26] 1:4C 2:KH won2 hand1[26] hand2[26] 1:9S 2:2D won1 '.repeat(5).trim(),
  ],
  [
    'losers that are all low',
    [9, 4, 12, 5, 13, 6, 11, 4]
      .map((high, at) => `Player 1's ${high} beats Player 2's ${2 + (at % 2)}`)
      .join('\n'),
    [...'94Q5K6J4'].map((high, at) => `1:${high} 2:${2 + (at % 2)} won1`).join(' '),
  ],
  ['numbers that meet', 'Round 1: 30 meets 4\nRound 2: 47 meets 8', '1:5D 2:5C 1:9H 2:9C'],
  [
    'a short last line of a hand',
    "Ann's hand:\nAC, 2C, 3C, 4C\n5C, 6C\nBob's hand:\nAD, 2D, 3D, 4D\n5D, 6D\nAnn plays AC\nBob plays AD",
    'hand1[6] hand2[6] 1:AC 2:AD',
  ],
  [
    'hands of numbers in narrow rows',
    "Player 1's hand:\n4, 9, 2, 7, 5\n8, 3\nPlayer 2's hand:\n6, 2, 9, 3, 8\n4, 7",
    'hand1[7] hand2[7]',
  ],
  [
    'empty bins, round after round',
    "Player 1's KH beats Player 2's 4C\n" + "Player 1's * beats Player 2's *\n".repeat(5),
    `1:KH 2:4C won1${' 1:* 2:* won1'.repeat(5)}`,
  ],
  ['a deck with a suit to a line', `${suitRows}\nKH vs 4C`, 'deck[52] 1:KH 2:4C'],
  [
    'two objects on a line, among columns',
    `${column(0, 52)}\nBegin\n${`${cardObject('K', '♥')} ${cardObject('4', '♣')}\nhand 1 wins\n${column(0, 27)}\nNext\n`.repeat(3)}`,
    `deck[52]${' 1:KH 2:4C won1'.repeat(3)}`,
  ],
  [
    'the one addressed',
    'You play KH\nComputer plays 4C\nSorry, Computer, you lost this round',
    '1:KH 2:4C won1',
  ],
  [
    'counts that start near 52',
    'KH vs 4C\nCards left: 53 - 51\n2D vs 9S\nCards left: 52 - 52',
    '1:KH 2:4C count1=53 count2=51 1:2D 2:9S count1=52 count2=52',
  ],
  [
    'the spoils of a war',
    `${TWO_ROUNDS}Ann plays 8D\nBob plays 3S\nAnn wins 6 cards after 1 rounds of war\n${TWO_ROUNDS}`,
    `${OPENING} 1:8D 2:3S won1 ${OPENING}`,
  ],
  [
    'a numbered list',
    ids(0, 52)
      .map(
        (id) =>
          `${id + 1}. ${(id % 13) + 1} of ${['Clubs', 'Spades', 'Diamonds', 'Hearts'][Math.floor(id / 13)]}`,
      )
      .join('\n'),
    'deck[52]',
  ],
  [
    "a count under a heading's card",
    'Player 1:\nKH\n25 cards left\nPlayer 2:\n4C\n25 cards left\nPlayer 1:\n2D\n26 cards left\nPlayer 2:\n9S\n24 cards left',
    '1:KH count1=25 2:4C count2=25 1:2D count1=26 2:9S count2=24',
  ],
  [
    'a computer player',
    'Human player card is KH\nComputer player card is 4C\nComputer player loses the round',
    '1:KH 2:4C won1',
  ],
  [
    'players a and b',
    'Start\na plays KH\nb plays 4C\na wins the round\na plays 2D\nb plays 9S\nb wins the round',
    OPENING,
  ],
  ['a tally of results', `${TWO_ROUNDS}Wins: 1 Losses: 1 Ties: 0`, OPENING],
  ['a round that is called a game', `${TIED}Tie game\n${TWO_ROUNDS}`, `${TIE} tie ${OPENING}`],
  ['a draw in capitals', `${TIED}IT'S A DRAW\n${TWO_ROUNDS}`, `${TIE} tie ${OPENING}`],
  [
    'a card that is named and then drawn',
    'Ann plays KH\n+---+\n| K |\n| ♥ |\n+---+\nBob plays 4C\n+---+\n| 4 |\n| ♣ |\n+---+',
    '1:KH 2:4C',
  ],
  [
    'a rank joined to its suit',
    '5s vs 7h\n2c vs 9d\n3h vs 8c\nkingd vs 4s',
    '1:5S 2:7H 1:2C 2:9D 1:3H 2:8C 1:KD 2:4S',
  ],
  [
    'spoils in a column',
    'Player 1 plays KH\nPlayer 2 plays 4C\nPlayer 1 gets:\nKH\n4C\n5D\n5S\nPlayer 1 plays 2D\nPlayer 2 plays 9S',
    '1:KH 2:4C 1:2D 2:9S',
  ],
  [
    'every pair printed twice',
    ['KH 4C\n', '2D 9S\n', '7C 3H\n'].map((pair) => pair.repeat(2)).join(''),
    '1:KH 2:4C 1:2D 2:9S 1:7C 2:3H',
  ],
])('reads %s', (_, text, said) => {
  expect(read(text)).toBe(said);
});

test('both players share a series for one print, and another print has another', () => {
  const round = ({ a, b, counts: [mine, theirs] }) =>
    `${a} vs ${b}\nYou have ${mine} cards\nComputer has ${theirs} cards\nCards left: ${mine} - ${theirs}`;
  const counts = observationsOf(roundsOf(setupOf('suit-war'), getText).map(round).join('\n')).filter(
    ({ kind }) => kind === 'count',
  );
  expect(
    counts
      .slice(0, 8)
      .map(({ player, series }) => `${player}${series}`)
      .join(' '),
  ).toBe('00 10 01 11 00 10 01 11');
});

test('each game of a log stands alone, and lines are quoted as they were written', () => {
  const log = readLog('Round 1: KH 4C\r\nRound 2: 2C 3C\r\nRound 1: 5D 6D\r\n');
  expect(log.readings[0].games.map(({ observations }) => observations.length)).toEqual([4, 2]);
  expect([log.lines, log.lineAt(3)]).toEqual([3, 'Round 1: 5D 6D']);
});

test.each(
  [
    ['', /No rounds.*KH vs 4C/],
    ['Player 1 wins after 350 rounds, as expected.\nTotal 3 4', /No rounds/],
    ['name,quiz,lab\nIda,12,40\nMax,33,18\nLea,7,45', /No rounds/],
    ['def play(hand):\n    card = hand.pop(0)\n    print("KH vs 4C")', /source code/],
    ['P1 plays 2C\nP2 plays 3C\nP3 plays 4C', /three or more/],
    ['Ann plays Joker\nBob plays 3C', /jokers/],
    ['Round 998: KH 4C\nRound 999: 2C 3C', /mid-game, at round 998/],
    ['KH 4C\n'.repeat(3_400_000), /20 MB/],
  ].map(([text, message]) => ({ start: text.slice(0, 60), text, message })),
)('refuses $start', ({ text, message }) => {
  expect(() => readLog(text)).toThrow(message);
});

test('a log whose line ends were lost is read to its end', () => {
  expect(playsIn('KH vs 4C, 2D vs 3D; '.repeat(5000))[1]).toHaveLength(10_000);
});

test('any text is read or refused', () => {
  const parts = [
    ...'\n\n\n,:*[].|',
    ...'AC 2C 3C as KH -1 7 1 2 26 Round Player vs beats wins war hand top Ann'.split(' '),
  ];
  const soup = fc
    .array(fc.constantFrom(...parts), { maxLength: 60, size: 'max' })
    .map((chosen) => chosen.join(' '));
  fc.assert(
    fc.property(fc.oneof(soup, soup, fc.string({ unit: 'binary' })), (text) => {
      const log = attempt(() => readLog(text));
      if (log instanceof InputError) return;
      for (const { games } of log.readings)
        for (const seen of games.flatMap(({ observations }) => observations)) {
          expect(seen.line).toBeLessThanOrEqual(log.lines);
          expect(Object.values(seen).flat()).not.toContain(NaN);
        }
    }),
    { numRuns: 1500, seed: 11 },
  );
});

describe('other words for the same things', () => {
  const half = [...Array(26).keys()].join(' ');

  test.each([
    ['Is KH better than 4C? true', 'is-better'],
    ['isBetter(KH, 4C) = 1', 'is-better'],
    ['4C > KH: no', 'is-better'],
    ['4C is not better than KH', 'is-better'],
    [`P1: ${half} ${'_ '.repeat(26)}(t=0, b=26)`, 'hand1[52,0,26]'],
    [`Mixed: ${half} ${half}`, 'deck[52]'],
    ['P1 plays 7 (Clubs)\nP2 plays Ace (Hearts)', '1:7C 2:AH'],
    [
      'KH vs 4C => P1 wins 27/25\n2D vs 9S => P2 wins 26/26',
      '1:KH 2:4C won1 count1=27 count2=25 1:2D 2:9S won2 count1=26 count2=26',
    ],
    ['Ida plays KH\nMax plays 4C\nIda now rules the country.', '1:KH 2:4C game1'],
    ['> You drew KH\nComputer drew 4C\n> You drew 2D\nComputer drew 9S', '1:KH 2:4C 1:2D 2:9S'],
  ])('%j', (text, said) => {
    expect(read(text)).toBe(said);
  });

  test('a comparison keeps its answer', () => {
    const answers = observationsOf('isBetter(KH, 4C) = 1\nisBetter(4C, KH) = 0\n4C is not better than KH');
    expect(answers.map(({ result }) => result)).toEqual([true, false, false]);
  });
});

test('a bare hand that a war has cut down to two cards is not a pair being played', () => {
  const list = (length) => `[${Array.from({ length }, (_, at) => 2 + ((at * 5) % 13)).join(', ')}]`;
  const sizes = [12, 11, 10, 9, 8, 9, 8, 7, 6, 2, 3, 4];
  const rounds = sizes.map((short, at) => [
    `[${2 + ((at * 5) % 13)}, ${2 + ((at * 7 + 3) % 13)}]`,
    list(40),
    list(short),
  ]);
  expect(playsIn(rounds.flat().join('\n'))[0]).toHaveLength(rounds.length);
});
