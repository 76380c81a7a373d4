export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function listed(items: readonly unknown[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${joiner} ${String(items.at(-1))}`;
}

/** Drops what could steer a terminal or turn the rest of a line around. */
export const plainText = (text: string): string =>
  text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

export function shortened(text: string, length: number): string {
  const letters = [...text.slice(0, length * 2 + 2)];
  return letters.length > length ? `${letters.slice(0, length).join('')}…` : text;
}

/** Somebody's own text, made safe and short enough to stand in a message. */
export const quoted = (text: string): string => `"${plainText(shortened(text, 40))}"`;
