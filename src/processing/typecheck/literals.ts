import { error, outside } from '../diagnostics';
import type { Span } from '../source';
import type { Expression } from '../tree';
import { constant } from './conversions';
import type { Scope } from './scope';

const ESCAPES = 'btnfrs"\'\\';
const ESCAPED = '\b\t\n\f\r "\'\\';

const unescaped = (text: string, at: number): string =>
  text.replace(/\\(?:u+([\da-fA-F]{4})|([0-3][0-7]{2}|[0-7]{1,2})|([^]))/g, (whole, hex, octal, letter) => {
    if (hex ?? octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal, 8));
    if (ESCAPES.includes(letter)) return ESCAPED[ESCAPES.indexOf(letter)];
    throw error(at, `${whole} means nothing between quotes. For a backslash, write two.`);
  });

export function quotedLiteral(span: Span, scope: Scope): Expression {
  const text = scope.source.textOf(span);
  if (text.startsWith('"""')) throw outside(span.at, 'A text block');
  const chars = unescaped(text.slice(1, -1), span.at);
  if (text.startsWith('"')) return constant(span, 'String', scope.sketch.intern(chars));
  if (chars.length === 1) return constant(span, 'char', chars.charCodeAt(0));
  throw error(
    span.at,
    `Single quotes hold exactly one character. Put ${scope.source.excerpt(span)} in double quotes.`,
  );
}

const WHOLE = /^(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)(l?)$/;
const DECIMAL = /^((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)([fd]?)$/;

/** `isNegated` lets 2147483648 stand after a minus sign. */
export function numberLiteral(span: Span, scope: Scope, isNegated = false): Expression {
  const shown = scope.source.excerpt(span);
  const text = scope.source
    .textOf(span)
    .toLowerCase()
    .replace(/(?<=[\da-f])_+(?=[\da-f])/g, '');
  if (/^#([\da-f]{2}){3,4}$/.test(text))
    return constant(span, 'int', parseInt(text.slice(1).padStart(8, 'f'), 16) | 0);

  const [, digits, suffix] = WHOLE.exec(text) ?? [];
  if (digits) {
    const [type, bits] = suffix ? ['long', 64] : ['int', 32];
    const value = BigInt(digits.replace(/^0(?=\d)/, '0o'));
    // 0xFF000000 may use the sign's bit.
    const most = digits.startsWith('0')
      ? 2n ** BigInt(bits) - 1n
      : 2n ** BigInt(bits - 1) - (isNegated ? 0n : 1n);
    if (value > most) throw error(span.at, `${shown} is too large for ${suffix ? 'a long' : 'an int'}.`);
    const signed = BigInt.asIntN(bits, value);
    return constant(span, type, suffix ? signed : Number(signed));
  }

  if (/^0\d+$/.test(text))
    throw error(span.at, `Write ${shown} without the 0 in front, which means base eight.`);
  const [, decimal, letter] = DECIMAL.exec(text) ?? [];
  if (!decimal)
    throw error(span.at, `${shown} is not a ${text.startsWith('#') ? 'colour of six digits' : 'number'}.`);
  const [type, value] =
    letter === 'd' ? ['double', Number(decimal)] : ['float', Math.fround(Number(decimal))];
  if (value === Infinity || (value === 0 && /^[^e]*[1-9]/.test(decimal)))
    throw error(span.at, `${shown} is out of a ${type}'s range.`);
  return constant(span, type, value);
}
