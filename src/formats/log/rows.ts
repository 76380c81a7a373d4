import type { Token } from '../text/tokens';

/** A line of a log that has something on it. */
export interface Row {
  /** Counted from 1. */
  line: number;
  tokens: Token[];
  /** Which of the tokens are taken for cards. */
  cards: number[];
}

const OWNERS = new Set(['player', 'p', 'hand', 'deck', 'pile']);
const LABEL_TOKENS = 5;

export const isWord = (token: Token | undefined): boolean => token?.kind === 'word';

/** A token with what changes from round to round taken out. */
export function outline(token: Token | undefined): string {
  if (!token) return '';
  if (token.kind === 'card') return '♠';
  return token.kind === 'number' || (token.kind === 'word' && /\d\d|[03-9]/.test(token.key))
    ? '0'
    : token.key;
}

/** What stands before a card, back to `from`. Players keep their numbers. */
export function labelBefore(tokens: Token[], at: number, from = 0): string {
  let label = '';
  for (let index = Math.max(from, at - LABEL_TOKENS); index < at; index++) {
    const { key } = tokens[index];
    const isPlayer = (key === '1' || key === '2') && OWNERS.has(tokens[index - 1]?.key);
    label += `${isPlayer ? key : outline(tokens[index])} `;
  }
  return label;
}

/** The entry under `key`, made if there is none. */
export function entry<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}
