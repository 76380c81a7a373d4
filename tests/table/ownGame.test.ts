import fc from 'fast-check';
import { expect, test } from 'vitest';
import { noteOn } from '../../src/explain/pseudocode/notes';
import { roundLine } from '../../src/explain/roundList';
import { readLink, writeLink } from '../../src/input/link';
import { presetRuleSet } from '../../src/input/ruleSet';
import { usePage } from '../../src/page/store';
import { narrate, wordingOf } from '../../src/table/game/narration';
import { currentQuery } from '../../src/table/links';
import { watchOwnGame } from '../../src/views/check/watchOwnGame';
import { cards, deal, dealText, handsOf, setupOf } from '../support/games';
import { open, settle, state } from '../support/table';

const OWN = {
  deal: deal('KC 2C 9C 7H | 3C 4C 5C QD'),
  unknown: cards('7H QD'),
  ruleSet: presetRuleSet('suit-war'),
  secondFirstIn: new Set([1, 3]),
  rounds: 3,
};
const DEPARTURE = { expected: 'Two cards are laid.', found: 'It lays *.' };

function watch(ownGame, departure) {
  open('?view=check');
  watchOwnGame(ownGame, departure);
  settle();
}

const hands = () => dealText(handsOf(state().replay.recording.gameAt(state().frame.position.round)));

test("the table opens just before the departure, with the log's coins, and its link does too", () => {
  watch(OWN, DEPARTURE);
  const { setup } = state();
  for (const reload of [false, true]) {
    if (reload) open(currentQuery());
    expect(usePage.getState().view).toBe('table');
    expect(state()).toMatchObject({
      linkProblems: [],
      frame: { position: { round: 3, step: 0 } },
    });
    expect(state().setup).toEqual(setup);
    expect(hands()).toBe('7H 3C KC 5C 9C | QD 2C 4C');
    expect(narrate(state())).toEqual(['Expected: Two cards are laid.', 'Found: It lays *.']);
  }
});

test.each([
  ['round', 8],
  ['round', 70],
  ['round', 100],
  ['line', 50],
])("played by %s at speed %i, it stops at the log's end, and Play then goes on", (by, speed) => {
  watch({ ...OWN, rounds: 2, secondFirstIn: new Set([1]) });
  state().restart();
  state().setBy(by);
  state().setSpeed(speed);
  state().play();
  settle();
  expect(state().frame.position).toEqual({ round: 2, step: 0 });
  expect(narrate(state())[1]).toBe('By the rules, 9♣ meets 5♣ next.');
  state().play();
  settle();
  expect(state().frame.ending).toBeDefined();
});

test('a log that goes round a loop is played to its end', () => {
  const ruleSet = presetRuleSet('suit-war', { pickup: 'loser-first' });
  watch({ deal: deal('2C | AC 3C'), unknown: [], ruleSet, secondFirstIn: new Set(), rounds: 100_000 });
  expect(state().frame.position.round).toBe(100_000);
  expect(state().replay.recording.extendTo(Infinity).ending.loop.start).toBe(100_000);
});

test('any coins read back from a link, and 100,000 of them stay out of the query string', () => {
  const roundTrip = (rounds) => {
    const logged = { rounds: 100_000, secondFirstIn: new Set(rounds), unknown: [] };
    const link = writeLink({ setup: setupOf('suit-war', {}, { deal: OWN.deal, logged }) });
    expect([...readLink(link).link.setup.logged.secondFirstIn]).toEqual(rounds.toSorted((a, b) => a - b));
    return link;
  };
  fc.assert(
    fc.property(fc.uniqueArray(fc.integer({ min: 1, max: 200 })), (rounds) => void roundTrip(rounds)),
  );
  const link = roundTrip(Array.from({ length: 50_000 }, (_, index) => index * 2 + 2));
  expect(link.indexOf('#')).toBeLessThan(200);
  expect(link.length).toBeLessThan(17_000);
});

test.each([
  ['logRounds=2', 'logRounds'],
  ['deal=AC|2C&logRounds=x', 'logRounds'],
  ['deal=AC|2C&logRounds=1&coins=!', 'coins'],
  ['deal=AC|2C&logRounds=1&unknown=KH', 'unknown'],
  ['deal=AC|2C&logRounds=1&departs=-1', 'departs'],
])('?%s gets a message that names %s', (query, name) => {
  expect(readLink(`?${query}`).problems).toEqual([expect.stringContaining(name)]);
});

test.each(['suit-war', 'card-wars'])('no sentence or line of %s names a stand-in', (preset) => {
  const ruleSet = presetRuleSet(preset, { loseAt: 0 });
  watch({ ...OWN, ruleSet, deal: deal('KC 2C 9C 7H 6H | 3C 4C 5C QD 5S'), unknown: cards('7H QD 6H') });
  const wording = wordingOf(state());
  const recording = state().replay.recording.extendTo(12);
  const rounds = Array.from({ length: recording.known }, (_, round) => recording.stepsAfter(round));
  const words = [
    ...rounds.slice(0, 12).map((steps) => roundLine(steps, wording)),
    ...[recording.dealSteps(), ...rounds.slice(0, 12)].flat().flatMap((step) => noteOn(step, wording)),
  ].join('\n');
  expect(words).toContain('An unknown card meets an unknown card');
  expect(words).not.toMatch(/[67][H♥]|Q[D♦]|\b(37|44|45)\b|hearts|diamonds/);
});

test("a new game or other rules leave the log's game, and the same rules do not", () => {
  watch(OWN, DEPARTURE);
  state().startSetup({ ...state().setup });
  expect(state().setup.logged).toBeDefined();
  state().startSetup({ ...state().setup, ...presetRuleSet('classic') });
  expect(currentQuery()).not.toMatch(/logRounds|coins|unknown|departs/);
  watch(OWN, DEPARTURE);
  state().newGame();
  expect(state().setup.logged).toBeUndefined();
});
