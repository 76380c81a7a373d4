// A failure names its case as a call, such as logFor(12, 'no-mod'), which gives the log: see support/programs/cases.ts.

import { describe, expect, test } from 'vitest';
import { checkLog } from '../../src/check/checkLog';
import { InputError } from '../../src/input/error';
import { plainWar } from '../support/plainWar';
import { BUGS } from '../support/programs/bugs';
import { accountsFor, autoFinds, caseFor, describeCase } from '../support/programs/cases';
import { mangledLogFor } from '../support/programs/mangle';

const CORRECT_GAMES = 200;
const GAMES_PER_BUG = { shown: 5, other: 3 };
const MANGLED_LOGS = 60;

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const isAccused = ({ verdict }) => verdict === 'wrong' || verdict === 'crashed';
const slipsIn = ({ departure }) => departure?.causes.map(({ slip }) => slip) ?? [];

function summaryOf({ verdict, departure }) {
  if (!departure) return verdict;
  return `${verdict} in round ${departure.round}, line ${departure.line}: ${departure.expected} ${departure.found}`;
}

/** A gap in a sentence. A quoted line is the student's own, and a JavaScript crash does say "undefined". */
function gapIn(result, text) {
  const gaps = [];
  JSON.stringify(result, (key, value) => {
    const gap = typeof value === 'object' ? null : /undefined|NaN|\[object /.exec(value ?? '');
    if (gap && !text.includes(gap[0])) gaps.push(`${key} is "${value}"`);
    return value;
  });
  return gaps[0];
}

/** Checks every log, so that one run lists all the failures. `faultIn` says what is amiss with a report. */
function expectNoFaults(logs, rulesFor, faultIn) {
  expect(logs.length).toBeGreaterThan(0);
  const failures = logs.flatMap((log) => {
    const { text } = log;
    let fault;
    try {
      const report = checkLog(text, rulesFor(log));
      fault = faultIn(report, log) ?? gapIn(report, text);
    } catch (error) {
      fault = `threw ${error}`;
    }
    return fault ? [`${fault}\n    ${describeCase(log)}`] : [];
  });
  if (failures.length > 0) expect.fail(`${failures.length} of ${logs.length} logs:\n${failures.join('\n')}`);
}

const given = (log) => log.ruleSet;
const auto = () => 'auto';

describe('a correct program', () => {
  const logs = seeds(CORRECT_GAMES).map((seed) => caseFor(seed));

  function faultIn(report, { game, style }) {
    if (isAccused(report)) return summaryOf(report);
    if (report.games !== 1) return `${report.games} games`;
    if (report.rounds !== game.rounds.length) return `${report.rounds} rounds, not ${game.rounds.length}`;
    if (report.outcome !== game.outcome) return `outcome ${report.outcome}, not ${game.outcome}`;
    return style.claim && report.verdict !== 'pass' ? 'untested, though winners are announced' : undefined;
  }

  test('plays the same games as plain queues do', () => {
    const comparable = seeds(500)
      .map((seed) => caseFor(seed))
      .filter(({ program: { rules, store, warOrder }, game }) => {
        const isPlain = /^(winner|loser|p1)-first/.test(rules.pickup) && rules.atLimit === 'undecided';
        return isPlain && store !== 'appended' && !warOrder && game.outcome;
      });
    expect(comparable.length).toBeGreaterThan(25);
    for (const log of comparable) {
      const { outcome, rounds, deal } = log.game;
      const { ending } = plainWar({ ...log.ruleSet, seed: 1, game: 1, deal });
      const battles = rounds.flatMap((round) => round.battles).length;
      expect(ending, describeCase(log)).toMatchObject({ outcome, rounds: rounds.length, battles });
    }
  });

  test('is not accused under its own rules, and its rounds and outcome are read', () => {
    expectNoFaults(logs, given, faultIn);
  });

  test('is not accused when the rules are worked out', () => {
    expectNoFaults(logs.filter(autoFinds), auto, faultIn);
  });
});

describe.each(Object.keys(BUGS))('a program with the bug %s', (bug) => {
  const { slip, shows } = BUGS[bug];
  const isShown = (log) => log.changedIn !== undefined && Boolean(shows(log));

  function sample() {
    const [shown, other] = [[], []];
    for (let seed = 1; seed <= 500 && shown.length < GAMES_PER_BUG.shown; seed++) {
      const log = caseFor(seed, bug);
      (isShown(log) ? shown : other).push(log);
    }
    expect(shown).toHaveLength(GAMES_PER_BUG.shown);
    return [...shown, ...other.slice(0, GAMES_PER_BUG.other)];
  }

  function faultIn(report, log) {
    const { game, changedIn } = log;
    if (game.crash && report.verdict !== 'crashed') return `the crash was missed: ${summaryOf(report)}`;
    if (!isAccused(report)) return isShown(log) ? `not found: ${report.verdict}` : undefined;
    if (changedIn === undefined) return `accused, though the bug never acted: ${summaryOf(report)}`;
    if (!game.crash && report.verdict === 'crashed') return `no crash was printed: ${summaryOf(report)}`;
    const lastPrinted = game.rounds.filter(({ battles }) => battles.length > 0).length;
    if (report.departure.round < Math.min(changedIn, lastPrinted))
      return `all was right before round ${changedIn}: ${summaryOf(report)}`;
    const named = slipsIn(report);
    const strangers = named.filter((name) => !accountsFor(name, log));
    if (strangers.length > 0) return `blamed on ${strangers}: ${summaryOf(report)}`;
    return isShown(log) && named.length === 0 ? `not named: ${summaryOf(report)}` : undefined;
  }

  test(`is found no earlier than it acts, and named as ${slip} or a slip that prints the same`, () => {
    const logs = sample();
    expectNoFaults(logs, given, faultIn);
    // With no wars, working the rules out must come to the same preset, and so excuse nothing.
    const withoutWars = logs.filter((log) => log.program.preset !== 'classic' && isShown(log)).slice(0, 2);
    if (withoutWars.length > 0)
      expectNoFaults(withoutWars, auto, (report) => (isAccused(report) ? undefined : 'excused under auto'));
  });
});

test('any text gets a report or an InputError, with no gap in its sentences', () => {
  const failures = seeds(MANGLED_LOGS).flatMap((seed) => {
    const { mishap, text } = mangledLogFor(seed);
    const rules = seed % 3 === 0 ? 'auto' : caseFor(seed).ruleSet;
    let fault;
    try {
      const report = checkLog(text, rules);
      fault = gapIn(report, text);
      if (!report.headline) fault = 'no headline';
      if (isAccused(report) !== (report.departure !== undefined))
        fault = `${report.verdict}, but see its departure`;
    } catch (error) {
      fault = error instanceof InputError ? gapIn({ message: error.message }, text) : error.stack;
    }
    return fault
      ? [`mangledLogFor(${seed}), ${mishap}, ${rules === 'auto' ? 'auto' : 'own rules'}: ${fault}`]
      : [];
  });
  expect(failures).toEqual([]);
});
