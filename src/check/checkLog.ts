import type { Deal, RuleSet } from '../engine/setup';
import { InputError } from '../input/error';
import { attempt } from '../input/schema';
import { grouped } from '../words/numbers';
import { examine, type Examined, rightUpTo, skim } from './examine';
import type { Departure, Report, ShownReading } from './findings';
import type { Reading, ReadLog } from './observations';
import { readLog } from './read/readLog';
import { scriptOf } from './solve/script';
import { shownReading } from './tell/reading';
import { reportOn } from './tell/report';

type Judged = Omit<Report, 'reading'>;

/** A departure from rules that are only the likeliest. */
class DoubtfulRules extends InputError {
  readonly likeliest: RuleSet;
  readonly line: number;

  constructor({ rulesSentence, ruleSet, departure }: Judged) {
    const { line, expected, found, fits } = departure as Departure;
    const fit = fits.find(({ change }) => change.atLimit) ?? fits.at(0);
    const ifSo = fit ? ` The whole log fits if ${fit.phrase}.` : '';
    super(
      `Line ${grouped(line)} may be a bug or a house rule, so there is no verdict. Expected: ${expected} Found: ${found} ` +
        `${rulesSentence}${ifSo} If those are the game's rules, choose them and check again.`,
    );
    [this.likeliest, this.line] = [fit?.ruleSet ?? ruleSet, line];
  }
}

/** The refusal of a log that was read. */
export class UnjudgedLog extends InputError {
  constructor(
    message: string,
    readonly reading: ShownReading,
    /** The rules that it most likely means, if only those are in doubt. */
    readonly likeliest?: RuleSet,
  ) {
    super(message);
  }
}

/** A reading that holds for this many more lines than another is the right one. */
const FAR_AHEAD = 300;

/** How well a reading accounts for its log. One that holds is best, then one whose departure has a cause. */
function merit(report: Judged | InputError, lines: number): number {
  if (report instanceof InputError) return lines + 1;
  const { departure, verdict } = report;
  if (!departure) return verdict === 'pass' ? Infinity : lines * 2 + 2;
  return departure.causes.length + departure.fits.length > 0 ? lines * 2 + 3 : departure.line;
}

function checkReading(log: ReadLog, reading: Reading, rules: RuleSet | 'auto', deal?: Deal): Judged {
  let wrong: Examined | undefined;
  const games = reading.games.map((game, index) => {
    if (wrong) return skim(scriptOf(game), wrong);
    // A set deal is that of the first game.
    const examined = examine(scriptOf(game), rules, index === 0 ? deal : undefined);
    if (examined.run.failure) wrong = examined;
    return examined;
  });
  const report = reportOn(log, reading, games, rules === 'auto');
  if (wrong?.footing === 'in-doubt') throw new DoubtfulRules(report);
  return report;
}

/** The readings by how far the rules take them. Looking for a cause is slow, so only those that get furthest are kept. */
function* likeliestFirst({ readings }: ReadLog, rules: RuleSet | 'auto', deal?: Deal): Generator<Reading> {
  if (readings.length === 1) return yield readings[0];
  const ranked: [Reading, number][] = [];
  for (const reading of readings) {
    const lines = reading.games.map((game, index) =>
      rightUpTo(scriptOf(game), rules, index === 0 ? deal : undefined),
    );
    const line = lines.reduce((least, one) => Math.min(least, one));
    if (line === Infinity) yield reading;
    else ranked.push([reading, line]);
  }
  if (ranked.length < readings.length) return;
  // The likeliest reading of a faulty program fails early, so it keeps its turn.
  const [furthest, line] = ranked.reduce((best, other) => (other[1] > best[1] ? other : best));
  yield* new Set(line - ranked[0][1] > FAR_AHEAD ? [furthest] : [readings[0], furthest]);
}

/**
 * Holds a program's log to the rules, or works them out. What is no log throws an InputError, and what cannot be
 * judged an UnjudgedLog. `explains` shows the reading of every line, and not of just a few.
 */
export function checkLog(text: string, rules: RuleSet | 'auto', deal?: Deal, explains = false): Report {
  const log = readLog(text);
  let best: { reading: Reading; report: Judged | InputError } | undefined;
  for (const reading of likeliestFirst(log, rules, deal)) {
    const report = attempt(() => checkReading(log, reading, rules, deal));
    if (!best || merit(report, log.lines) > merit(best.report, log.lines)) best = { reading, report };
    if (merit(best.report, log.lines) === Infinity) break;
  }
  if (!best) throw new InputError('There is nothing here to check.');
  const { reading, report } = best;
  const near = (line?: number): ShownReading => shownReading(log, reading, explains ? 'all' : line);
  if (report instanceof DoubtfulRules)
    throw new UnjudgedLog(report.message, near(report.line), report.likeliest);
  if (report instanceof InputError) throw new UnjudgedLog(report.message, near());
  return { ...report, reading: near(report.departure?.line) };
}
