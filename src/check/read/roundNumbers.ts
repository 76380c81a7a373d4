import type { Token } from '../../input/text/tokens';
import { entry, labelBefore } from './labels';
import { byWording, type Row, valueIn } from './rows';

const NAMES_A_ROUND = /\b(round|turn|battle|trick|move)\W*$/;
const JOINED = /^(?:round|turn|r)(\d+)$/;

interface Numbering {
  label: string;
  token: Token;
}

function firstNumber({ tokens, cards }: Row): Numbering | undefined {
  const end = Math.min(cards[0] ?? tokens.length, 8);
  for (let at = 0; at < end; at++) {
    const { kind, key } = tokens[at];
    if (kind === 'number') return { label: labelBefore(tokens, at), token: tokens[at] };
    const joined = kind === 'word' && JOINED.exec(key);
    if (joined) return { label: 'round', token: { ...tokens[at], value: Number(joined[1]) } };
  }
  return undefined;
}

/** Each row's round number, if it has one: a number that is called so, or one that counts up from the start. */
export function roundNumbersOf(rows: Row[]): (number | undefined)[] {
  const numberings = rows.map(byWording(firstNumber));
  const series = new Map<string, { first: number; last: number; ups: number; others: number }>();
  for (let at = 0; at < rows.length; at++) {
    const numbering = numberings[at];
    if (!numbering) continue;
    const value = valueIn(rows[at], numbering.token);
    const seen = entry(series, numbering.label, () => ({ first: value, last: value, ups: 0, others: 0 }));
    if (value === seen.last + 1) seen.ups++;
    else if (value !== seen.last) seen.others++;
    seen.last = value;
  }
  const counters = [...series].filter(
    ([label, { first, ups, others }]) =>
      NAMES_A_ROUND.test(label) || (first <= 1 && ups > others * 4 && !/\b(player|p|hand) $/.test(label)),
  );
  const labels = new Set(counters.map(([label]) => label));
  return numberings.map((numbering, at) =>
    numbering && labels.has(numbering.label) ? valueIn(rows[at], numbering.token) : undefined,
  );
}
