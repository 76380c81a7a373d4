import type { Rules } from '../engine/rules';
import type { Checked } from './check';

/** What `check --json` prints. */
export interface CheckResult {
  ok: boolean;
  rounds: number;
  /** Rounds whose cards the rules could foretell, and so test. */
  tested: number;
  /** The first round that cannot be. `round` and `line` count from 1. */
  departure?: { round: number; line?: number; message: string; fits: Partial<Rules>[]; slips: string[] };
  warnings: string[];
  notes: string[];
}

export function resultOf({ log, found, report }: Checked): CheckResult {
  const { headline, details, causes, line, warnings, notes } = report;
  const departure = found.departure && {
    round: found.departure.round,
    line,
    message: [headline, ...details, ...causes].join(' '),
    fits: found.departure.fits,
    slips: found.departure.causes.map(({ slip }) => slip),
  };
  return {
    ok: !departure,
    rounds: log.played.length / 2,
    tested: found.tested,
    ...(departure && { departure }),
    warnings,
    notes,
  };
}
