import { distance } from 'fastest-levenshtein';
import type { Offset } from './source';

/**
 * Why some code cannot be run. An `error` is one that Processing would give too. `outside` is Java that we do not run.
 * An `echo` is the use of a name whose declaration has an error.
 */
export class Diagnostic extends Error {
  constructor(
    readonly kind: 'error' | 'outside' | 'echo',
    readonly at: Offset,
    message: string,
  ) {
    super(message);
  }
}

export const error = (at: Offset, message: string): Diagnostic => new Diagnostic('error', at, message);

export const outsideMessage = (what: string): string =>
  `${what} is outside the language that War Table runs.`;

export const outside = (at: Offset, what: string): Diagnostic =>
  new Diagnostic('outside', at, outsideMessage(what));

const MOST_COMPARED = 2000;

/** The name that `typed` is most likely a slip for: `getSuit` for `getsuit`. */
export function nearMiss(typed: string, names: Iterable<string>): string | undefined {
  let nearest: string | undefined;
  let least = Math.min(Math.ceil(typed.length / 3), 3);
  for (const name of [...names].slice(0, MOST_COMPARED)) {
    if (name === typed || Math.abs(name.length - typed.length) >= least) continue;
    const edits = distance(typed.toLowerCase(), name.toLowerCase());
    if (edits < least) {
      nearest = name;
      least = edits;
    }
  }
  return nearest;
}

export function didYouMean(typed: string, names: Iterable<string>): string {
  const name = nearMiss(typed, names);
  if (name === undefined) return '';
  const isCase = name.toLowerCase() === typed.toLowerCase();
  return ` Did you mean ${name}?${isCase ? ' Capital letters matter.' : ''}`;
}
