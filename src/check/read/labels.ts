import type { Token } from '../../input/text/tokens';

const OWNERS = new Set(['player', 'p', 'hand', 'deck', 'pile']);
const LABEL_TOKENS = 5;

export const isWord = (token: Token | undefined): boolean => token?.kind === 'word';

/** A token with what changes from round to round taken out. */
export const outline = (token: Token | undefined): string => token?.outline ?? '';

const MOST_REMEMBERED = 50_000;
const phrases = new Map<string, Map<string, string>>();
let remembered = 0;

/** Adds a word to a phrase. Phrases are made once and shared, since fresh strings are slow as keys of a map. */
export function extended(phrase: string, word: string): string {
  const known = phrases.get(phrase)?.get(word);
  if (known !== undefined) return known;
  if (++remembered % MOST_REMEMBERED === 0) phrases.clear();
  const longer = `${phrase}${word} `;
  entry(phrases, phrase, () => new Map<string, string>()).set(word, longer);
  return longer;
}

/** What stands before a card, back to `from`. Players keep their numbers. */
export function labelBefore(tokens: Token[], at: number, from = 0): string {
  let label = '';
  for (let index = Math.max(from, at - LABEL_TOKENS); index < at; index++) {
    const { kind, key, value } = tokens[index];
    const isPlayer =
      kind === 'number' && (value === 1 || value === 2) && index > 0 && OWNERS.has(tokens[index - 1].key);
    label = extended(label, isPlayer ? key : tokens[index].outline);
  }
  return label;
}

/** The entry under `key`, made if there is none. */
export function entry<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}
