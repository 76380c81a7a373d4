import type { Rules } from '../engine/rules';
import type { Departure, Fit, LogVerdict, Report, SlipName } from './findings';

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
  /** The first thing that cannot be. `round` is as it was printed, and 0 before the first. */
  departure?: {
    game: number;
    round: number;
    line: number;
    message: string;
    fits: Fit['change'][];
    slips: SlipName[];
  };
  warnings: string[];
  notes: string[];
}

function departureOf(headline: string, departure: Departure): CheckResult['departure'] {
  const { game, round, line, expected, found, slip, fits } = departure;
  const message = `${headline} Expected: ${expected} Found: ${found}`;
  return { game, round, line, message, fits: fits.map(({ change }) => change), slips: slip ? [slip] : [] };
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
