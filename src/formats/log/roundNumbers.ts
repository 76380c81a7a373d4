import { entry, labelBefore, type Row } from './rows';

const NAMES_A_ROUND = /\b(round|turn|battle|trick|move)\W*$/;
const JOINED = /^(?:round|turn|r)(\d+)$/;

interface Numbering {
  label: string;
  value: number;
}

function firstNumber({ tokens, cards }: Row): Numbering | undefined {
  const end = Math.min(cards[0] ?? tokens.length, 8);
  for (let at = 0; at < end; at++) {
    const { kind, key, value } = tokens[at];
    if (kind === 'number') return { label: labelBefore(tokens, at), value };
    const joined = kind === 'word' && JOINED.exec(key);
    if (joined) return { label: 'round', value: Number(joined[1]) };
  }
  return undefined;
}

/** Each row's round number, if it has one: a number that is called so, or one that counts up from the start. */
export function roundNumbersOf(rows: Row[]): (number | undefined)[] {
  const numberings = rows.map(firstNumber);
  const series = new Map<string, { first: number; last: number; ups: number; others: number }>();
  for (const numbering of numberings) {
    if (!numbering) continue;
    const { label, value } = numbering;
    const seen = entry(series, label, () => ({ first: value, last: value, ups: 0, others: 0 }));
    if (value === seen.last + 1) seen.ups++;
    else if (value !== seen.last) seen.others++;
    seen.last = value;
  }
  const counters = [...series].filter(
    ([label, { first, ups, others }]) =>
      NAMES_A_ROUND.test(label) || (first <= 1 && ups > others * 4 && !/\b(player|p|hand) $/.test(label)),
  );
  const labels = new Set(counters.map(([label]) => label));
  return numberings.map((numbering) =>
    numbering && labels.has(numbering.label) ? numbering.value : undefined,
  );
}
