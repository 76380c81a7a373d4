// Numbers with a set number of digits: nf and its kin, and printf.

import { outsideMessage } from '../diagnostics';
import { described, isDecimal } from '../types';
import { type Boxed, crash, Stop } from '../values';
import type { World } from './builtin';
import { printed } from './texts';

interface NumberStyle {
  /** The fewest digits before the point. */
  left?: number;
  /** Exactly this many after it. If it is left out, up to three. */
  right?: number;
  hasCommas?: boolean;
  roundingMode: 'halfEven' | 'halfExpand';
}

/** As many as Intl gives. Any more are zeros. */
const MOST_PLACES = 20;
/** As many as Java's DecimalFormat gives. */
const MOST_DIGITS = 309;

const formats = new Map<string, Intl.NumberFormat>();

export function numberText(
  value: number | bigint,
  { left = 1, right, hasCommas, roundingMode }: NumberStyle,
): string {
  const widened = (text: string): string =>
    text.replace(/\d+/, (whole) => whole.padStart(Math.min(left, MOST_DIGITS), '0'));
  if (!right && !hasCommas && Object.is(value, Number(value) | 0)) return widened(String(value));
  const places = Math.min(right ?? 3, MOST_PLACES);
  const minimumFractionDigits = right === undefined ? 0 : places;
  const useGrouping = Boolean(hasCommas);
  const options = { minimumFractionDigits, maximumFractionDigits: places, useGrouping, roundingMode };
  const key = Object.values(options).join();
  const format = formats.get(key) ?? new Intl.NumberFormat('en-US', options);
  formats.set(key, format);
  const zeros = '0'.repeat(Math.max(Math.min(right ?? 0, MOST_DIGITS) - MOST_PLACES, 0));
  return widened(format.format(value)) + zeros;
}

const SPECIFIER = /%(?:([1-9]\d{0,8})\$)?([-+ ,0#(<]{0,8})(\d{1,9})?(?:\.(\d{1,9}))?([^]?)/g;

const misformat = (sentence: string): Stop => crash(sentence, 'IllegalFormatException');

/** The flags that each conversion takes, and whether it takes a precision. */
const ALLOWED: Record<string, RegExp> = {
  s: /^-?\.?$/,
  b: /^-?\.?$/,
  c: /^-?$/,
  d: /^[-+ ,0]*$/,
  x: /^[-0]*$/,
  f: /^[-+ ,0]*\.?$/,
};

function converted(
  world: World,
  letter: string,
  item: Boxed | null,
  flags: string,
  precision?: number,
): string {
  const { type, value } = item ?? { type: 'null', value: null };
  if (letter === 'b') return String(value !== null && value !== false).slice(0, precision);
  if (letter === 's' || value === null) return printed(type, value, world).slice(0, precision);
  const isWhole = /^(byte|short|int|long)$/.test(type);
  const style = { hasCommas: flags.includes(','), roundingMode: 'halfExpand' } as const;
  if (letter === 'c' && /^(char|int)$/.test(type)) return String.fromCharCode(value as number);
  if (letter === 'd' && isWhole) return numberText(value as number, style);
  if (letter === 'x' && isWhole) {
    const bits = { byte: 8, short: 16, int: 32 }[type] ?? 64;
    return BigInt.asUintN(bits, BigInt(value as number)).toString(16);
  }
  if (letter === 'f' && isDecimal(type))
    return Number.isFinite(value)
      ? numberText(value as number, { ...style, right: precision ?? 6 })
      : String(value);
  throw misformat(`%${letter} cannot print ${described(type)}.`);
}

function padded(text: string, flags: string, width: number): string {
  const sign = /^[\dI]/.test(text) ? (/[+ ]/.exec(flags)?.[0] ?? '') : '';
  const signed = sign + text;
  if (flags.includes('-')) return signed.padEnd(width);
  if (!flags.includes('0') || /^(NaN|null|.?Infinity)$/.test(signed)) return signed.padStart(width);
  return signed.replace(/^[-+ ]?/, (start) => start + '0'.repeat(Math.max(width - signed.length, 0)));
}

/** `String.format`. `emit` gets the pieces as they are made, since `printf` prints those before a crash. */
export function format(
  world: World,
  pattern: string,
  items: (Boxed | null)[] | null,
  emit: (piece: string) => void,
): void {
  let next = 0;
  let done = 0;
  for (const match of pattern.matchAll(SPECIFIER)) {
    const [whole, position, flags, width, precision, written] = match;
    const letter = /[SBCX]/.test(written) ? written.toLowerCase() : written;
    if (/[aegohtAEGHT]/.test(written) || /[#(<]/.test(flags))
      throw new Stop('outside', outsideMessage(`The format ${whole}`));
    const isPlain = written === '%' || written === 'n';
    const isAllowed = ALLOWED[letter]?.test(flags + (precision ? '.' : '')) && (width || !/[-0]/.test(flags));
    if (!isPlain && !isAllowed) throw misformat(`"${whole}" is not a format. For a percent sign, write %%.`);
    emit(pattern.slice(done, match.index));
    done = match.index + whole.length;
    if (isPlain) {
      emit(written === 'n' ? '\n' : '%');
      continue;
    }
    const item = items && items.at(position ? Number(position) - 1 : next++);
    if (item === undefined) throw misformat(`There is no value for ${whole}.`);
    const text = converted(world, letter, item, flags, precision ? Number(precision) : undefined);
    world.reserve(Math.max(Number(width ?? 0), text.length) / 4);
    emit(padded(letter === written ? text : text.toUpperCase(), flags, Number(width ?? 0)));
  }
  emit(pattern.slice(done));
}
