// Links are kept in course notes for years. These values must never be changed to make a test pass.
import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random';
import { readLink, writeLink } from '../../src/input/link';
import { presetRuleSet } from '../../src/input/ruleSet';
import { playOut } from '../../src/replay/recording';
import { Counter } from '../../src/simulate/counter';
import { dealText, handsOf, setupOf } from '../support/games';
import { open, state, stores } from '../support/table';

test.each([
  [0, 0, [2600349656, 1374638971, 2504153314]],
  [1, 0, [2611856099, 3402088278, 398290403]],
  [469, 1, [1501879965, 3543127823, 2053844469]],
  [4294967295, 4294967295, [473251033, 2326645599, 3372131637]],
])('seed %i, game %i draws the same numbers', (seed, game, words) => {
  const random = Random.forGame(seed, game);
  expect(words.map(() => random.word())).toEqual(words);
});

test.each([
  [
    '?rules=suit-war&seed=1',
    'TD TH 4D 4S 9H | 4C 6S TS QD AC',
    { outcome: 'p1', rounds: 256, battles: 256, wars: 0 },
  ],
  [
    '?rules=card-wars',
    'JH 2D 3H 5D 3S | 2C AS 5C JS 7S',
    { outcome: 'p2', rounds: 76, battles: 76, wars: 0 },
  ],
  [
    '?rules=classic&seed=4294967295&game=4294967295',
    'QC 4D 9S TH 7S | QD JS 3H TS 4H',
    { outcome: 'p1', rounds: 471, battles: 498, wars: 28 },
  ],
  [
    '?seed=0&shuffle=naive&ace=high',
    'JS 4S TC 4H 8S | 2H 3S TH TS JC',
    { outcome: 'p1', rounds: 1738, battles: 1738, wars: 0 },
  ],
  [
    '?rules=classic&faceDown=1&shortWar=last-card&pickup=reshuffle&seed=7&game=2',
    'KS 8H AS 2C AH | TS QC KD QD KC',
    { outcome: 'p1', rounds: 387, battles: 402, wars: 15 },
  ],
  [
    '?pickup=p1-first&seed=3',
    '5C TD 3C 6H 2H | 2C 4H 9C KC 2D',
    { outcome: 'endless', rounds: 2143, battles: 2143, wars: 0, loop: { start: 271, period: 1872 } },
  ],
  [
    '?compare=card-wars&tie=destroy&sumEleven=true&pickup=loser-first&loseAt=2&ranks=9&suits=3&seed=12',
    '5S AD 5C 8C 9S | 4C 7C 8S 2S 9C',
    { outcome: 'p2', rounds: 48, battles: 48, wars: 0 },
  ],
  [
    '?seed=5&maxRounds=40',
    '8C 2H 9S 4D 3D | JH 8D 2C 3H TD',
    { outcome: 'undecided', rounds: 40, battles: 40, wars: 0 },
  ],
  [
    '?seed=9&deal=AC+3C+KH%7C4C+2C+QD',
    'AC 3C KH | 4C 2C QD',
    { outcome: 'p1', rounds: 7, battles: 7, wars: 0 },
  ],
  [
    '?seed=9&deal=43+19%7C2+29+14&numbers=strengths',
    '2C AD | AC AH AS',
    { outcome: 'p1', rounds: 7, battles: 7, wars: 0 },
  ],
])('%s shows the same game', (query, topCards, end) => {
  const { link, problems } = readLink(query);
  const { recording, ending } = playOut(link.setup);
  expect(problems).toEqual([]);
  expect(dealText(handsOf(recording.gameAt(0)).map((hand) => hand.slice(0, 5)))).toBe(topCards);
  expect(ending).toEqual(end);
});

test.each([
  ['suit-war', 6748582, 4961],
  ['card-wars', 742366, 5016],
  ['classic', 2476357, 5049],
])('the first 10,000 games of %s add up the same', (preset, battles, wins) => {
  const tally = new Counter(setupOf(preset)).count(0, 10_000);
  expect([tally.battles, tally.outcomes.p1.games]).toEqual([battles, wins]);
});

test.each([
  ['?seed=1&round=20&step=9&by=line', 'return', 49],
  ['?rules=card-wars&round=3&step=7&by=line', 'call', 26],
  ['?rules=classic&seed=19&step=60&by=line', 'assign', 291],
  ['?seed=1&dealStep=58&by=line', 'pick', 577],
])('%s opens on the same line', (query, kind, lines) => {
  open(query);
  const { round, step } = state().frame.position;
  const steps = stores.replay.stepsAfter(round);
  expect([steps[step - 1].kind, steps.length]).toEqual([kind, lines]);
});

test.each([
  '?rules=classic&faceDown=1&maxRounds=500&seed=7&game=2&deal=AC+3C%7C4C+2C&slip=no-mod&p1=North&p2=South&by=line&round=3&step=4',
  '?rules=suit-war&pickup=p1-first&seed=5&round=200&laps=true',
  '?rules=suit-war&seed=1&view=lab&set=classic+faceDown:1&set=card-wars&labSeed=8&games=5000&run=games',
  '?rules=suit-war&seed=1&view=check&set=card-wars+loseAt:0',
])('%s is written as it is read', (query) => {
  expect(writeLink(readLink(query).link)).toBe(query);
});

test("a Lab link's sets are rules of their own", () => {
  expect(readLink('?seed=1&view=lab&set=classic+faceDown:1&set=card-wars&games=50').link.plan).toEqual({
    sets: [presetRuleSet('classic', { faceDown: 1 }), presetRuleSet('card-wars')],
    seed: 1,
    games: 50,
  });
});
