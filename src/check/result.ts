import type { Preset, Rules } from '../engine/rules';
import type { Departure, LogVerdict, Report } from './findings';

/** What `check --json` prints. */
export interface CheckResult {
  /** Whether the verdict is `pass` or `untested`. */
  ok: boolean;
  verdict: LogVerdict;
  /** The verdict in one sentence. */
  headline: string;
  games: number;
  rounds: number;
  /** Rounds in which something could have failed, other than a repeated card. */
  tested: number;
  /** Of the last game, if it finished. */
  outcome?: 'p1' | 'p2' | 'draw';
  /** Those that the log was held to. */
  rules: Rules;
  /** The first thing that cannot be. All three numbers count from 1; before the first round, `round` is 0. */
  departure?: {
    game: number;
    round: number;
    line?: number;
    message: string;
    fits: (Partial<Rules> & { rules?: Preset; maxRounds?: number })[];
    slips: string[];
  };
  warnings: string[];
  notes: string[];
}

function departureOf(headline: string, departure: Departure): CheckResult['departure'] {
  const { game, round, line, expected, found, causes, fits } = departure;
  const sentences = [
    headline,
    ...fits
      .filter(({ phrase }) => !headline.includes(phrase))
      .map(({ phrase }) => `The whole log fits if ${phrase}.`),
    `Expected: ${expected}`,
    `Found: ${found}`,
    ...causes.map(({ sentence }) => sentence),
  ];
  return {
    game,
    round,
    line,
    message: sentences.join(' '),
    fits: fits.map(({ change }) => change),
    slips: causes.map(({ slip }) => slip),
  };
}

export function resultOf(report: Report): CheckResult {
  const { verdict, headline, games, rounds, tested, outcome, ruleSet, departure, warnings, notes } = report;
  return {
    ok: verdict === 'pass' || verdict === 'untested',
    verdict,
    headline,
    games,
    rounds,
    tested,
    ...(outcome && { outcome }),
    rules: ruleSet.rules,
    ...(departure && { departure: departureOf(headline, departure) }),
    warnings,
    notes,
  };
}
