import type { Deal, RuleSet } from '../engine/setup';
import { InputError } from '../input/error';
import { attempt } from '../input/schema';
import { examine } from './examine';
import type { Report } from './findings';
import type { Reading, ReadLog } from './observations';
import { readLog } from './read/readLog';
import { scriptOf } from './solve/script';
import { reportOn } from './tell/report';

/** How well a reading accounts for its log. One that holds is best, then one whose departure has a cause. */
function merit(report: Report | InputError, lines: number): number {
  if (report instanceof InputError) return lines + 1;
  const { departure, verdict } = report;
  if (!departure) return verdict === 'pass' ? Infinity : lines * 2 + 2;
  return departure.causes.length + departure.fits.length > 0 ? lines * 2 + 3 : departure.line;
}

function checkReading(log: ReadLog, reading: Reading, rules: RuleSet | 'auto', deal?: Deal): Report {
  // A set deal is that of the first game.
  const games = reading.games.map((game, index) =>
    examine(scriptOf(game), rules, index === 0 ? deal : undefined),
  );
  return reportOn(log, reading, games, rules === 'auto');
}

/** Holds a program's log to the rules, or works them out. What is no log, or cannot be judged, throws an InputError. */
export function checkLog(text: string, rules: RuleSet | 'auto', deal?: Deal): Report {
  const log = readLog(text);
  let best: Report | InputError | undefined;
  for (const reading of log.readings) {
    const report = attempt(() => checkReading(log, reading, rules, deal));
    if (!best || merit(report, log.lines) > merit(best, log.lines)) best = report;
    if (merit(best, log.lines) === Infinity) break;
  }
  if (!best || best instanceof InputError) throw best ?? new InputError('There is nothing here to check.');
  return best;
}
