// How a student's code uses its deck, where the tests cannot see that by running it.

import type { Tab } from '../../processing/source';
import { type CppClass, type CppFunction, withoutComments } from './outline';

export const SEEDING = /\b(srand|seed|mt19937\w*|default_random_engine|minstd_rand0?)\b/;

const INTEGER = /^(?!const).*\b(int|short|long|unsigned|size_t)$/;
const SIZE = /size|count|num|len|total|amount|cards$|^(m_)?n$/i;
/** A capacity stays at 52, and a tally starts at 0. */
const NO_SIZE = /cap|max|limit|destr|dead|lost|discard|played|dealt|drawn|round|shuffle/i;

export function countsOf(
  deck: CppClass | undefined,
  functions: CppFunction[],
): { sizes: string[]; integers: { name: string; isMoved: boolean }[] } {
  const names = (deck?.fields ?? [])
    .filter(({ name, type }) => INTEGER.test(type) && !NO_SIZE.test(name))
    .map(({ name }) => name);
  const methods = functions
    .filter(({ owner }) => owner === deck?.name)
    .map(({ body }) => body)
    .join();
  const isMoved = (name: string): boolean =>
    new RegExp(
      String.raw`\b${name}\s*(\+\+|--|[-+]=|=\s*(this->)?${name}\s*[-+])|(\+\+|--)\s*(this->)?${name}\b`,
    ).test(methods);
  return {
    sizes: names.filter((name) => SIZE.test(name)),
    integers: names.map((name) => ({ name, isMoved: isMoved(name) })),
  };
}

/** Only as a statement: `deck.set(i, ~deck.getCard(i))` puts the copy back. */
export function destroyingOfResult(
  files: readonly Tab[],
  getCard = 'getCard',
): { file: string; line: number } | undefined {
  const statement = new RegExp(
    String.raw`(?<=(?:[;{}):]|\belse)\s{0,200})~[\s(]*(?:[\w.>[\]-]{0,100}[.>])?${getCard}\s*\(`,
  );
  for (const { file, text } of files) {
    const code = withoutComments(text);
    const at = code.search(statement);
    if (at >= 0) return { file, line: code.slice(0, at).split('\n').length };
  }
  return undefined;
}
