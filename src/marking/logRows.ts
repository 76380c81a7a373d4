import { SLIP_PHRASES } from '../check/findings';
import type { CheckResult } from '../check/result';

/** One file of a class. It is small, so that thousands can be kept. */
export type MarkedFile =
  | (CheckResult & { file: string; sameGameAs?: string })
  | { file: string; ok: false; verdict: 'refused'; message: string };

/** The verdict and its cause in words, or why there is none. */
export function findingOn(row: MarkedFile): string {
  if (row.verdict === 'refused') return row.message;
  const { headline, departure, warnings, sameGameAs } = row;
  const causes = departure?.slips.map((slip) => `Cause: ${SLIP_PHRASES[slip]}.`) ?? [];
  return [
    headline,
    ...causes,
    ...warnings,
    ...(sameGameAs === undefined ? [] : [`Same game as ${sameGameAs}.`]),
  ].join(' ');
}

/** A row that has yet to be compared with the earlier ones. */
export interface MarkedLog {
  row: MarkedFile;
  cardsDigest?: string;
}

/** Makes a function that is given each log in turn, and names an earlier one with the same cards. */
export function sameGameFinder(): (marked: MarkedLog) => MarkedFile {
  const firstWith = new Map<string, string>();
  return ({ row, cardsDigest }) => {
    if (cardsDigest === undefined || row.verdict === 'refused') return row;
    const sameGameAs = firstWith.get(cardsDigest);
    if (sameGameAs !== undefined) return { ...row, sameGameAs };
    firstWith.set(cardsDigest, row.file);
    return row;
  };
}
