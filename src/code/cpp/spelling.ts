// How a student's code writes the thirteen values and the four suits.

import { NUMBER_LETTERS, SUIT_LETTERS } from '../../engine/cards';
import { NUMBER_NAMES, SUIT_NAMES } from '../../words/cards';

export type Kind = 'char' | 'string' | 'int';

export function kindOfType(type: string): Kind | undefined {
  if (/\bstring\b|\bchar\b.*[*[]/.test(type)) return 'string';
  if (/\bchar\b/.test(type)) return 'char';
  return /\b(int|short|long|unsigned)\b/.test(type) ? 'int' : undefined;
}

const literal = (text: string, kind: Kind): string => (kind === 'char' ? `'${text}'` : `"${text}"`);

/** The first spelling that the code has, alone or in a run such as "HCSD". */
function spelt(code: string, kind: Kind, letter: string, word: string): string {
  const spellings = [letter, letter.toLowerCase()];
  const whole = kind === 'string' ? new RegExp(`"(${word}?)"`, 'i').exec(code)?.[1] : undefined;
  if (whole && !code.includes(`"${letter}"`)) return whole;
  const runs = code.match(/"([CSDHcsdh]{4}|\w*789\w*)"/g)?.join('') ?? '';
  return (
    spellings.find((one) => code.includes(`'${one}'`) || code.includes(`"${one}"`) || runs.includes(one)) ??
    letter
  );
}

/** What follows 9 in a list of the values, or else the first of the usual tens that the code has. In `Card('9', 'H')` a suit follows. */
function tenIn(code: string, kind: Kind): string {
  const listed = /['"]9['"]\s*,\s*['"](10|[^JjAaCSDHcsdh\\'"])['"]|789([^JjAa"\\])[Jj]/.exec(code);
  const found = listed?.[1] ?? listed?.[2];
  if (found && (kind === 'string' || found.length === 1)) return found;
  // The '0' of `value - '0'` is no ten.
  const plain = code.replace(/[-+]\s*'0'|'0'\s*\+|[<>]=?\s*'[01]'/g, '');
  const tens = [...(kind === 'string' ? ['10'] : []), 'T', 'X', 't', 'x', '0', '1', ':'];
  return tens.find((ten) => plain.includes(literal(ten, kind))) ?? tens[0];
}

/** As C++ literals, in the engine's order. */
export function valuesIn(code: string, kind: Kind): string[] {
  return [...NUMBER_LETTERS].map((letter, number) => {
    if (kind === 'int') return String(number === 0 && /\b14\b|<\s*15\b/.test(code) ? 14 : number + 1);
    if (letter === 'T') return literal(tenIn(code, kind), kind);
    return literal(/\d/.test(letter) ? letter : spelt(code, kind, letter, `${NUMBER_NAMES[number]}s`), kind);
  });
}

export const suitsIn = (code: string, kind: Kind): string[] =>
  [...SUIT_LETTERS].map((letter, suit) => literal(spelt(code, kind, letter, SUIT_NAMES[suit]), kind));
