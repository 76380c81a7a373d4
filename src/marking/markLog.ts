import { checkLog } from '../check/checkLog';
import type { Report } from '../check/findings';
import { type Log, LOG_LIMIT, readLog } from '../check/log';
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

/** Fewer pairs than this could be the same in two logs by luck. */
const FEWEST_PAIRS = 5;

/** Equal for two logs that play the same cards in the same order, however they print them. */
function digestOf({ games }: Log): string | undefined {
  const pairs = games.flatMap((game) => game.pairs);
  if (pairs.length < FEWEST_PAIRS) return undefined;
  const hashBy = (factor: number): number =>
    pairs.reduce((hash, { cards }) => Math.imul(hash ^ (hash >>> 15), factor) + cards[0] * 128 + cards[1], 1);
  return [pairs.length, hashBy(0x01000193), hashBy(0x85ebca6b)].join(' ');
}

export function markLog(file: string, bytes: Uint8Array, rules: CheckRules, deal?: Deal): MarkedLog {
  const log = readLog(decodeText(bytes));
  return { row: rowOf(file, checkLog(log, rules, deal)), cardsDigest: digestOf(log) };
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
