import { Unreadable } from '../limits';
import type { SketchText, Span } from '../source';
import { PRIMITIVES } from '../types';

export interface Token extends Span {
  /** A `stray` can start no token: a curly quote, or the `"` of a string that is not closed. */
  kind: 'name' | 'keyword' | 'number' | 'quoted' | 'symbol' | 'stray';
  text: string;
  startsLine: boolean;
}

export const TYPE_WORDS = new Set([...PRIMITIVES, 'color', 'void']);

const KEYWORDS = new Set([
  ...TYPE_WORDS,
  ...`abstract assert break case catch class const continue default do else enum extends false final finally for goto if
  implements import instanceof interface native new null package private protected public return static strictfp super
  switch synchronized this throw throws transient true try volatile while`.split(/\s+/),
]);

const PATTERNS = {
  // Processing takes a non-breaking space, as pasted from a web page, for a space.
  space: /[ \t\n\f\u00a0]+|\/\/[^\n]*|\/\*[^]*?\*\//,
  name: /[\p{L}\p{Sc}_][\p{L}\p{Sc}\p{Nd}\p{M}_]*/u,
  number: /(?:0[xX]|#)\w+|\.?\d(?:[eE][+-]\d|[\w.])*/,
  quoted: /"""\n[^]*?"""|"(?:[^"\\\n]|\\[^\n])*"|'(?:[^'\\\n]|\\[^\n])*'/,
  symbol: /(?!\/\*)(?:\.{3}|->|::|\+\+|--|&&|\|\||(?:<<|>>>?|[-+*/%&|^<>=!])=?|[~?:;,.@(){}[\]])/,
  stray: /\/\*[^]*|[^]/,
};
const KINDS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];
const TOKEN = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind].source})`).join('|'), 'gu');

const MOST_STRAYS = 500;

export function tokensOf(source: SketchText): Token[] {
  const tokens: Token[] = [];
  let startsLine = true;
  let strays = 0;
  for (const match of source.text.matchAll(TOKEN)) {
    const text = match[0];
    const at = match.index;
    const kind = KINDS[match.indexOf(text, 1) - 1];
    if (kind === 'space') {
      startsLine ||= text.includes('\n');
      continue;
    }
    if (text === '\0' || (kind === 'stray' && ++strays > MOST_STRAYS))
      throw new Unreadable(`"${source.placeOf(at).file}" is not a sketch: it does not hold Processing code.`);
    tokens.push({ kind: KEYWORDS.has(text) ? 'keyword' : kind, text, at, end: at + text.length, startsLine });
    startsLine = false;
  }
  return tokens;
}

/**
 * Plain Java of the same length, for the parser, which then needs to know nothing of Processing. Names lose their
 * spelling too, or it would take `to` for a keyword, and `(SIZE) - 1` for a cast.
 */
function maskOf({ kind, text }: Token, before?: Token, next?: Token): string {
  // Only its capitals tell `List<Card> hand` from two comparisons.
  if (/^[A-Z]/.test(text) && (before?.text === '<' || next?.text === '<')) return 'X'.repeat(text.length);
  if (kind === 'name' || (next?.text === '(' && /^(boolean|byte|char|color|float|int)$/.test(text)))
    return 'x'.repeat(text.length);
  if (kind === 'number') return '0'.repeat(text.length);
  if (kind === 'quoted') return `"${' '.repeat(text.length - 2)}"`;
  if (kind === 'stray' || text === 'goto' || text === 'const') return '#'.repeat(text.length);
  return text === 'color' ? 'short' : text;
}

/** Each token's mask, as far from the start as the token is from the first one. */
export const masked = (tokens: readonly Token[]): string =>
  tokens
    .map((token, index) => {
      const next = tokens.at(index + 1);
      return maskOf(token, tokens[index - 1], next).padEnd((next?.at ?? token.end) - token.at);
    })
    .join('');
