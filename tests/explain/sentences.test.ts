import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from '../../src/engine/judge';
import { PRESETS } from '../../src/engine/rules';
import { SLIPS } from '../../src/engine/setup';
import { decodeCard, noteOn } from '../../src/explain/pseudocode/notes';
import { codePage } from '../../src/explain/pseudocode/page';
import { explainBattle, tellEnding } from '../../src/explain/sentences';
import { Recording } from '../../src/replay/recording';
import { playerNames } from '../../src/words/names';
import { anySetup, cards, deal, setupOf } from '../support/games';

const castFor = (script) => ({ ...script, names: ['North', 'South'] });

test.each([
  ['card-wars', '4S 9S', '4♠ beats 9♠: in the same suit the lower card wins.'],
  ['card-wars', 'AS 2H', '2♥ beats A♠: in different suits a two beats an ace.'],
  ['card-wars', '7C 4D', '7♣ and 4♦ are destroyed: 7 + 4 makes 11.'],
  ['suit-war', '8S 8H', '8♥ beats 8♠: the numbers are equal, and hearts beat spades.'],
  ['suit-war', 'AH TC', '10♣ beats A♥: the higher card wins, and aces are low.'],
  ['classic', 'QH QC', 'Q♥ and Q♣ have the same number: war!'],
])('%s explains %s', (preset, pair, sentence) => {
  const step = { cards: cards(pair), judgement: judge(PRESETS[preset], cards(pair)) };
  expect(explainBattle(step, PRESETS[preset])).toBe(sentence);
});

test.each([
  ['suit-war', { outcome: 'p2', rounds: 1 }, 'South wins after 1 round.'],
  [
    'classic',
    { outcome: 'p2', rounds: 20, aside: [18, 30] },
    'South wins after 20 rounds, with 30 cards aside to 18.',
  ],
  [
    'classic',
    { outcome: 'draw', rounds: 9, held: [26, 26] },
    'after 9 rounds, the limit, with 26 cards in hand each.',
  ],
  ['classic', { outcome: 'draw', rounds: 1200 }, 'It is a draw after 1,200 rounds.'],
  [
    'card-wars',
    { outcome: 'p1', rounds: 70 },
    'Game over. North wins after 70 rounds. Congratulations: you keep your old country!',
  ],
  [
    'card-wars',
    { outcome: 'p2', rounds: 70 },
    'South wins after 70 rounds. Congratulations: you have a new country!',
  ],
  ['card-wars', { outcome: 'draw', rounds: 70 }, 'North keeps the country.'],
  [
    'suit-war',
    { outcome: 'endless', rounds: 2920, loop: { start: 1048 } },
    'round 2,920 repeats round 1,048, so this game never ends',
  ],
])('%s ending %j', (preset, ending, words) => {
  expect(tellEnding(ending, castFor(setupOf(preset)))).toContain(words);
});

test('names lose control characters, and a blank one gets the default', () => {
  expect(playerNames('card-wars', ['\u001b[2Ja\u202eb', '  '])).toEqual(['[2Jab', 'Attacker']);
});

test('a card is decoded by division and remainder', () => {
  expect(decodeCard(43)).toBe('43 / 13 = 3 hearts, 43 % 13 = 4 five');
});

function valuesIn(script, round) {
  return new Recording(script)
    .extendTo(round + 1)
    .stepsAfter(round)
    .map((step) => noteOn(step, castFor(script))[0]);
}

test('lines show their real values', () => {
  expect(valuesIn(setupOf('suit-war'), 51)).toContain('(51 + 1) % 52 = 0');
  const cardWars = setupOf('card-wars', { loseAt: 0 }, { deal: deal('7C KD 3H | 4D 5S 9C') });
  expect(valuesIn(cardWars, 0)).toEqual(expect.arrayContaining(['7C + 4D == 11 is true', '~7C', '~4D']));
  expect(valuesIn(cardWars, 2)).toEqual(expect.arrayContaining(['skip 7C → 1', 'skip 4D → 1']));
});

test('every step of any game lights one line of its routine and has words', () => {
  fc.assert(
    fc.property(
      anySetup,
      fc.constantFrom(undefined, undefined, ...SLIPS),
      fc.nat(40),
      (plain, slip, round) => {
        const script = { ...plain, slip };
        const recording = new Recording(script).extendTo(round + 1);
        const last = recording.crash ? recording.known : recording.known - 1;
        const dealSteps = script.rules.ranks < 5 ? [recording.dealSteps()] : [];
        for (const steps of [...dealSteps, recording.stepsAfter(last)]) {
          steps.forEach((step, index) => {
            const page = codePage(
              steps.slice(0, index + 1),
              { ...script, typedDeal: false },
              castFor(script),
            );
            expect(page.lines[page.current]).toBeDefined();
            expect(noteOn(step, castFor(script)).join(' ')).not.toMatch(/undefined|NaN|^ $/);
          });
        }
      },
    ),
  );
});
