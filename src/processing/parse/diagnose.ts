// Names a syntax error by trying small repairs, and seeing which one lets the parser go furthest.

import { type Diagnostic, error } from '../diagnostics';
import { MOST_NESTING, Unreadable } from '../limits';
import type { Offset } from '../source';
import { commonMistake } from './mistakes';
import { TOO_DEEP } from './outline';
import { type Grammar, parse } from './syntax';
import { masked, type Token } from './tokens';

interface Diagnosis {
  problem: Diagnostic;
  /** The index of the token before which a semicolon is missing, if that is the error. */
  semicolon?: number;
}

const MISSING: Record<string, string> = {
  ';': 'A semicolon is missing after',
  ')': 'A closing ) is missing after',
  ']': 'A closing ] is missing after',
  '(': 'An opening ( is missing after',
  ',': 'A comma, or an operator such as +, is missing after',
};

const shown = ({ kind, text }: Token): string => {
  const short = text.length > 30 ? `${text.slice(0, 30)}…` : text;
  return kind === 'quoted' ? short : `"${short}"`;
};

function strayMessage(token: Token): string {
  if (/["']/.test(token.text)) return `The ${token.text} on this line is never closed.`;
  if (/[“”‘’]/.test(token.text))
    return `${token.text} is a curly quote, from a word processor. Type a straight one in its place.`;
  const code = (token.text.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
  return `The character ${shown(token)} (U+${code}) cannot stand in code. Delete it, and type that bit again.`;
}

/** The parser also gets stuck, through no fault of the code, after some 300 operators in a row, or 700 of `else if`. */
function refuseLongChain(before: readonly Token[]): void {
  const statement = before.slice(before.findLastIndex(({ text }) => text === ';' || text === '{') + 1);
  const operators = statement.filter(({ kind, text }) => kind === 'symbol' && !',()]'.includes(text));
  const branches = before.filter(({ text }) => /^(if|while|for|do)$/.test(text));
  if (operators.length > MOST_NESTING || branches.length > MOST_NESTING * 2) throw new Unreadable(TOO_DEEP);
}

export function diagnose(tokens: readonly Token[], stuckAt: Offset, grammar: Grammar): Diagnosis {
  const text = masked(tokens);
  const start = tokens[0].at;
  const found = tokens.findIndex(({ end }) => end > stuckAt);
  const index = found < 0 ? tokens.length : found;
  const token = tokens.at(index) ?? tokens[index - 1];

  refuseLongChain(tokens.slice(0, index));

  // The parser may get stuck a little before an unclosed quote, or a little after it.
  const lineEnd = tokens.findIndex(({ startsLine }, later) => later > index && startsLine);
  const stray = tokens.slice(0, lineEnd < 0 ? undefined : lineEnd).find(({ kind }) => kind === 'stray');
  if (stray) return { problem: error(stray.at, strayMessage(stray)) };
  const mistake = commonMistake(tokens, index);
  if (mistake) return { problem: mistake };

  const reachWith = (symbol: string, before: number): number => {
    const cut = tokens[before - 1].end - start;
    const result = parse(`${text.slice(0, cut)}${symbol}${text.slice(cut)}`, start - 1, grammar);
    return typeof result === 'number' ? result : Infinity;
  };
  // After `break` with no semicolon, the next line's first name is read as a label.
  const lineStart = tokens.findLastIndex(({ startsLine }, earlier) => earlier <= index && startsLine);
  const isLineEnd = token.startsLine || token.text === '}' || found < 0;
  const symbols = isLineEnd ? ';)](,' : ')](,;';
  const repairs = [
    { symbol: ';', before: lineStart },
    ...[...symbols].map((symbol) => ({ symbol, before: index })),
  ]
    .filter(({ before }) => before > 0)
    .map((repair) => ({ ...repair, reach: reachWith(repair.symbol, repair.before) }));
  const furthest = Math.max(...repairs.map(({ reach }) => reach));
  const best = repairs.find(({ reach }) => reach === furthest && reach > (tokens[index + 1] ?? token).end);
  if (best) {
    const last = tokens[best.before - 1];
    // `a = b c;` parses with a semicolon after b, too.
    const isSure = best.symbol !== ';' || isLineEnd || best.before < index;
    const problem = error(
      last.at,
      `${isSure ? MISSING[best.symbol] : 'A semicolon, or an operator such as +, is missing after'} ${shown(last)}.`,
    );
    return { problem, semicolon: best.symbol === ';' ? best.before : undefined };
  }

  const last = tokens[Math.max(index - 1, 0)];
  if (index > 0 && isLineEnd && !';{}'.includes(last.text))
    return { problem: error(last.at, `This line stops short: something is missing after ${shown(last)}.`) };
  const place = index > 0 && !token.startsLine ? `after ${shown(last)}` : 'here';
  return { problem: error(token.at, `Processing does not expect ${shown(token)} ${place}.`) };
}
