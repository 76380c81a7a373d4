import { checkLog } from '../check/checkLog';
import type { Report } from '../check/findings';
import { LOG_LIMIT } from '../check/read/readLog';
import { resultOf } from '../check/result';
import type { Deal } from '../engine/setup';
import type { CheckRules } from '../input/ruleSet';
import { decodeText } from '../input/text/decode';
import { checkSize } from '../input/text/size';
import type { MarkedFile, MarkedLog } from './logRows';
import { reasonOf, type Source } from './source';

export async function bytesOfLog(log: Source): Promise<Uint8Array> {
  checkSize(log.size, LOG_LIMIT);
  return log.read(0, log.size);
}

// A piece of a string can keep the whole log in memory, and a copy cannot.
export const rowOf = (file: string, report: Report): MarkedFile =>
  structuredClone({ file, ...resultOf(report) });

export function markLog(file: string, bytes: Uint8Array, rules: CheckRules, deal?: Deal): MarkedLog {
  const report = checkLog(decodeText(bytes), rules, deal);
  return { row: rowOf(file, report), cardsDigest: report.cardsDigest };
}

/** No log's fault stops the rest. */
export async function logRowOf(
  log: Source,
  mark: (bytes: Uint8Array) => MarkedLog | Promise<MarkedLog>,
): Promise<MarkedLog> {
  try {
    return await mark(await bytesOfLog(log));
  } catch (error) {
    return {
      row: { file: log.name, ok: false, verdict: 'refused', message: structuredClone(reasonOf(error)) },
    };
  }
}
