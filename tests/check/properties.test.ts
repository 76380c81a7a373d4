import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UnjudgedLog } from '../../src/check/checkLog';
import { needsSuits } from '../../src/check/faces';
import { startGame } from '../../src/engine/game';
import { topCardOf } from '../../src/engine/hand';
import { playRound } from '../../src/engine/round';
import { CHOICES } from '../../src/engine/rules';
import { presetRuleSet } from '../../src/input/ruleSet';
import { attempt } from '../../src/input/schema';
import { anyDeal, anySetup, anyWord, setupOf } from '../support/games';
import { reportOn, linesOf, NUMBERS_ALONE, playedOut } from '../support/logs';
import { NOTATIONS } from '../support/notations';

/** A short log of ids may be one of plain numbers, so ids have tests of their own. */
const SPELLINGS = Object.values(NOTATIONS).filter((spell) => spell !== NOTATIONS.ids);

const PROSE = [
  '',
  'Welcome to WAR! An Ace vs a King? Player 1 wins if the card is higher.',
  'Ida takes the Ace of Spades, and leads by 2.',
  '--- Round 7 ---',
  'Round 3: a tie!',
  'Error: the hand is empty',
  'Player 2 wins',
  'Player 1 wins the game if they take all the cards',
  'hand1: 4 5 6',
];

const DRESSINGS = [
  (line) => line,
  (line) => `Press Enter> ${line}.`,
  (line) => `\x1b[32m${line.toUpperCase()}!\x1b[0m `,
  (line) => `\t${line.replaceAll(' ', '  ')}\r`,
];

const anyStyle = fc.record({
  spell: fc.constantFrom(...SPELLINGS),
  bare: fc.constantFrom(undefined, undefined, ...Object.values(NUMBERS_ALONE)),
  winners: fc.boolean(),
  counts: fc.boolean(),
  arrays: fc.boolean(),
  first: fc.constantFrom(0, 1),
  wars: fc.constantFrom('same', 'inline', 'counted', 'skipped'),
  dress: fc.constantFrom(...DRESSINGS),
  prose: fc.array(fc.constantFrom(...PROSE), { minLength: 1, maxLength: 5 }),
});

/** Only what we ask for: suits where the rules need them, and no counting on in a war with no winners. */
function linesIn(game, { bare, ...style }) {
  const isBare = bare && !needsSuits(game.rules) && !style.arrays;
  const namesWinners = style.winners && game.rounds.some(({ winner }) => winner);
  const wars = style.wars === 'counted' && !namesWinners ? 'same' : style.wars;
  return linesOf(game, { ...style, wars, ...(isBare && { spell: bare }) });
}

const amidProse = (lines, { dress, prose }) =>
  lines.flatMap((line, at) => [dress(line), prose[at % prose.length]]).join('\n');

function verdictOn(text, rules, deal) {
  const report = attempt(() => reportOn(text, rules, deal));
  return report instanceof UnjudgedLog ? `refused: ${report.message}` : report.verdict;
}

const rightVerdict = ({ finish }) => (finish ? 'pass' : 'untested');

test('a right game under any rules, amid other text, passes', () => {
  fc.assert(
    fc.property(anySetup, anyStyle, fc.integer({ min: 1, max: 2 }), (setup, style, games) => {
      const game = playedOut(setup, 150);
      const lines = Array(game.rounds.length > 1 ? games : 1)
        .fill(linesIn(game, style))
        .flat();
      expect(verdictOn(amidProse(lines, style), setup)).toBe(rightVerdict(game));
    }),
    { numRuns: 300 },
  );
});

test('so it does from a set deal', () => {
  fc.assert(
    fc.property(anySetup, anyDeal, anyStyle, (setup, deal, style) => {
      const rules = { ...setup.rules, loseAt: 0 };
      const game = playedOut({ ...setup, rules, deal }, 60);
      expect(verdictOn(amidProse(linesIn(game, style), style), { ...setup, rules }, deal)).toBe(
        rightVerdict(game),
      );
    }),
    { numRuns: 100 },
  );
});

const usualSetup = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(['suit-war'], ['card-wars']),
      fc.tuple(
        fc.constant('classic'),
        fc.record({
          ace: fc.constantFrom(...CHOICES.ace),
          faceDown: fc.nat(5),
          shortWar: fc.constantFrom(...CHOICES.shortWar),
          pickup: fc.constantFrom('random', 'reshuffle', 'winner-first', 'p2-first'),
        }),
      ),
      fc.tuple(
        fc.constant('classic'),
        fc.record({ pickup: fc.constant('aside'), tie: fc.constantFrom(...CHOICES.tie) }),
      ),
    ),
    anyWord,
  )
  .map(([[preset, changes], seed]) => setupOf(preset, changes, { seed }));

test('with no rules given, the usual games pass', () => {
  fc.assert(
    fc.property(usualSetup, anyStyle, (setup, style) => {
      const game = playedOut(setup, 200);
      expect(verdictOn(amidProse(linesIn(game, style), style), 'auto')).toBe(rightVerdict(game));
    }),
    { numRuns: 100 },
  );
});

/** Each spoils a game in a way that shows, or gives nothing if this game has no place for it. */
const FAULTS = {
  'the loser is named': ({ rounds }, at) => rounds[at].winner && (rounds[at].winner = 3 - rounds[at].winner),
  'a card is lost': ({ rounds, rules }, at) =>
    rules.pickup !== 'aside' && rounds[at].winner && rounds[at].hands[0].count--,
  'a card is added twice': ({ rounds, rules }, at) =>
    rules.pickup !== 'aside' && rounds[at].winner && ++rounds[at].hands[1].count,
  'both play one card': ({ rounds }, at) => (rounds[at].pairs[0] = Array(2).fill(rounds[at].pairs[0][0])),
  'an empty bin is played': ({ rounds }, at) => (rounds[at].pairs[0] = [rounds[at].pairs[0][0], -1]),
  'won cards go on top': ({ rounds, dealt }, at) =>
    at > 0 &&
    rounds.slice(0, at).flatMap(({ pairs }) => pairs).length * 6 < dealt[1].count &&
    (rounds[at].pairs[0] = rounds[at - 1].pairs[0]),
  'a round is played twice': ({ rounds }, at) => rounds.splice(at, 0, rounds[at]),
  'the loser is crowned': (game) =>
    game.finish !== 'draw' && (game.finish = game.finish === 'p1' ? 'p2' : 'p1'),
  'it stops early': ({ rounds }, at) => at > 0 && rounds.splice(at),
  'it plays on': ({ rounds }) => rounds.push(rounds[0]),
  'an array is not cleared': ({ rounds }, at) => {
    const hand = rounds[at].winner && rounds[at].hands[2 - rounds[at].winner];
    return (
      hand?.layout === 'ring' && (hand.bins[hand.bottom] = rounds[at].pairs[0][0]) >= 0 && hand.count > 0
    );
  },
};

test.each(Object.keys(FAULTS))('no game passes in which %s', (fault) => {
  const spell = (card) => (card < 0 ? '-1' : NOTATIONS.plain(card));
  let spoilt = 0;
  fc.assert(
    fc.property(fc.oneof(anySetup, usualSetup), fc.oneof(fc.nat(3), fc.nat()), (setup, place) => {
      const game = playedOut(setup, 150);
      if (!game.finish || !FAULTS[fault](game, place % game.rounds.length)) return;
      spoilt++;
      const text = linesOf(game, { spell, arrays: fault.includes('array') }).join('\n');
      expect(verdictOn(text, setup)).toMatch(/^(wrong|refused)/);
    }),
    { numRuns: 60 },
  );
  expect(spoilt).toBeGreaterThan(3);
});

test('the table is given the very game of the log', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('suit-war', 'card-wars'),
      anyWord,
      fc.integer({ min: 1, max: 120 }),
      fc.boolean(),
      (preset, seed, most, arrays) => {
        const played = playedOut(setupOf(preset, {}, { seed }), most);
        const { ownGame } = reportOn(linesOf(played, { arrays }).join('\n'), presetRuleSet(preset));
        const game = startGame({ ...ownGame.ruleSet, seed: 0, game: 0, deal: ownGame.deal, logged: ownGame });
        expect(ownGame.rounds).toBe(played.rounds.length);
        for (const { pairs } of played.rounds) {
          expect(game.hands.map((hand) => topCardOf(hand.picture()))).toEqual(pairs[0]);
          playRound(game);
        }
      },
    ),
    { numRuns: 40 },
  );
});

test('any text gets a verdict or a refusal', () => {
  const pieces = [
    'Round ',
    '1',
    '2',
    '0',
    ': ',
    ' vs ',
    'KH',
    '7',
    '-1',
    ' ',
    '\n',
    '\n',
    'Player ',
    ' wins the round',
    ' wins the game',
    'hand1: ',
    ' top=0 bottom=2',
    'Player 1 has 26 cards, Player 2 has 26 cards',
    'Round 1: 7H vs 7S',
    'Round 2: K vs 4',
    'Traceback (most recent call last)',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' }), (text) => {
      expect(verdictOn(text.join(''), 'auto')).toMatch(/^(pass|untested|wrong|crashed|refused)/);
    }),
  );
});
