// Java's operators and casts. The checker folds constants with them, and the run uses the same ones.

import type { Offset } from './source';
import type { Operator } from './tree';
import { isDecimal, type Type } from './types';
import { crash, type Value } from './values';

const INT_MAX = 2 ** 31 - 1;
const LONG_MAX = 2n ** 63n - 1n;

const { fround } = Math;
const wrapped = (value: bigint): bigint => BigInt.asIntN(64, value);

/** A decimal is cut towards zero, and held at the ends of the range. NaN is 0. */
export const toInt = (value: number): number => Math.max(-INT_MAX - 1, Math.min(INT_MAX, value)) | 0;

export function toLong(value: number): bigint {
  if (Math.abs(value) >= 2 ** 63) return value > 0 ? LONG_MAX : -LONG_MAX - 1n;
  return BigInt(Math.trunc(value || 0));
}

export function divisor<Whole extends number | bigint>(value: Whole, at?: Offset): Whole {
  if (!value) throw crash('A whole number is divided by zero.', 'ArithmeticException', at);
  return value;
}

const COMPARISONS: Record<string, Operator> = {
  '==': (a: Value, b: Value) => a === b,
  '!=': (a: Value, b: Value) => a !== b,
  '<': (a: number, b: number) => a < b,
  '>': (a: number, b: number) => a > b,
  '<=': (a: number, b: number) => a <= b,
  '>=': (a: number, b: number) => a >= b,
};

const OPERATORS: Record<Type, Record<string, Operator>> = {
  boolean: {
    '&': (a: boolean, b: boolean) => a && b,
    '|': (a: boolean, b: boolean) => a || b,
    '^': (a: boolean, b: boolean) => a !== b,
  },
  int: {
    '+': (a: number, b: number) => (a + b) | 0,
    '-': (a: number, b: number) => (a - b) | 0,
    '*': (a: number, b: number) => Math.imul(a, b),
    '/': (a: number, b: number, at) => (a / divisor(b, at)) | 0,
    '%': (a: number, b: number, at) => (a % divisor(b, at)) | 0,
    '&': (a: number, b: number) => a & b,
    '|': (a: number, b: number) => a | b,
    '^': (a: number, b: number) => a ^ b,
    '<<': (a: number, b: number) => a << b,
    '>>': (a: number, b: number) => a >> b,
    '>>>': (a: number, b: number) => (a >>> b) | 0,
    'unary -': (a: number) => -a | 0,
    'unary ~': (a: number) => ~a,
  },
  long: {
    '+': (a: bigint, b: bigint) => wrapped(a + b),
    '-': (a: bigint, b: bigint) => wrapped(a - b),
    '*': (a: bigint, b: bigint) => wrapped(a * b),
    '/': (a: bigint, b: bigint, at) => wrapped(a / divisor(b, at)),
    '%': (a: bigint, b: bigint, at) => a % divisor(b, at),
    '&': (a: bigint, b: bigint) => a & b,
    '|': (a: bigint, b: bigint) => a | b,
    '^': (a: bigint, b: bigint) => a ^ b,
    '<<': (a: bigint, b: bigint) => wrapped(a << (b & 63n)),
    '>>': (a: bigint, b: bigint) => a >> (b & 63n),
    '>>>': (a: bigint, b: bigint) => wrapped(BigInt.asUintN(64, a) >> (b & 63n)),
    'unary -': (a: bigint) => wrapped(-a),
    'unary ~': (a: bigint) => ~a,
  },
  float: {
    '+': (a: number, b: number) => fround(a + b),
    '-': (a: number, b: number) => fround(a - b),
    '*': (a: number, b: number) => fround(a * b),
    '/': (a: number, b: number) => fround(a / b),
    '%': (a: number, b: number) => a % b,
    'unary -': (a: number) => -a,
  },
  double: {
    '+': (a: number, b: number) => a + b,
    '-': (a: number, b: number) => a - b,
    '*': (a: number, b: number) => a * b,
    '/': (a: number, b: number) => a / b,
    '%': (a: number, b: number) => a % b,
    'unary -': (a: number) => -a,
  },
};

export const isComparison = (symbol: string): boolean => symbol in COMPARISONS;

/** For operands that have been promoted to `type`. */
export const operatorFor = (symbol: string, type: Type): Operator | undefined =>
  COMPARISONS[symbol] ?? OPERATORS[type]?.[symbol];

const FROM_INT: Record<Type, (value: number) => Value> = {
  byte: (value) => (value << 24) >> 24,
  short: (value) => (value << 16) >> 16,
  char: (value) => value & 0xffff,
  int: (value) => value,
  long: BigInt,
  float: fround,
  double: (value) => value,
};

/** Between two numeric types. */
export function castFor(from: Type, to: Type): (value: never) => Value {
  const fromInt = FROM_INT[to];
  if (from === 'long')
    return (value: bigint) => fromInt(Number(isDecimal(to) ? value : BigInt.asIntN(32, value)));
  if (!isDecimal(from) || isDecimal(to)) return fromInt;
  return to === 'long' ? toLong : (value: number) => fromInt(toInt(value));
}
