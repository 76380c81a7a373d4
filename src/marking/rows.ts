import { checkLog } from '../check/checkLog';
import type { Report } from '../check/findings';
import { type CheckResult, resultOf } from '../check/result';
import type { Deal, RuleSet } from '../engine/setup';
import { InputError } from '../input/error';
import { textOf } from './listLogs';
import type { Source } from './source';

/** One file of a class. It is small, so that thousands can be kept. */
export type MarkedFile =
  | (CheckResult & { file: string; sameGameAs?: string })
  | { file: string; ok: false; verdict: 'refused'; message: string };

export const reasonOf = (error: unknown): string =>
  error instanceof InputError
    ? error.message
    : `This file could not be checked: ${error instanceof Error ? error.message : String(error)}`;

/** The verdict in a sentence, or why there is none. */
export const headlineOf = (row: MarkedFile): string =>
  row.verdict === 'refused' ? row.message : row.headline;

export function rowOf(file: string, report: Report, sameGameAs?: string): MarkedFile {
  // A piece of a string can keep the whole log in memory, and a copy cannot.
  return structuredClone({ file, ...resultOf(report), ...(sameGameAs !== undefined && { sameGameAs }) });
}

/** A row for each log in turn, with one log in memory at a time. No log's fault stops the rest. */
export async function* markLogs(
  logs: Iterable<Source>,
  rules: RuleSet | 'auto',
  deal?: Deal,
): AsyncGenerator<MarkedFile> {
  const firstWith = new Map<string, string>();
  const mark = async (log: Source): Promise<MarkedFile> => {
    const report = checkLog(await textOf(log), rules, deal);
    const { cardsDigest } = report;
    if (cardsDigest === undefined) return rowOf(log.name, report);
    const earlier = firstWith.get(cardsDigest);
    if (earlier === undefined) firstWith.set(cardsDigest, log.name);
    return rowOf(log.name, report, earlier);
  };
  for (const log of logs) {
    yield await mark(log).catch((error: unknown): MarkedFile =>
      structuredClone({ file: log.name, ok: false, verdict: 'refused', message: reasonOf(error) }),
    );
  }
}
