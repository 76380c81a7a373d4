// int(x), str(x), nf(x) and their kin, and Java's ways between numbers and text.

import { castFor, toInt } from '../arithmetic';
import type { Type } from '../types';
import { crash, nullCrash, type Text, type Value } from '../values';
import { forTypes, type BuiltinTable, unrun, type World } from './builtin';
import { numberText } from './format';
import { printed, printedEach } from './texts';

function wholeIn(text: string, bits: number, radix = 10): bigint | undefined {
  const [, sign, digits] = /^([-+]?)0*?([1-9a-z][\da-z]{0,63}|0)$/i.exec(text) ?? [];
  const values = [...(digits ?? '?')].map((digit) => parseInt(digit, radix));
  if (values.some(Number.isNaN)) return undefined;
  const value =
    values.reduce((sum, digit) => sum * BigInt(radix) + BigInt(digit), 0n) * (sign === '-' ? -1n : 1n);
  return BigInt.asIntN(bits, value) === value ? value : undefined;
}

function decimalIn(text: string): number | undefined {
  const match = /^([-+]?(?:NaN|Infinity))$|^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)[fFdD]?$/.exec(
    text.trim(),
  );
  return match ? Number(match[1] ?? match[2]) : undefined;
}

function demanded<Found>(found: Found | undefined, text: string): Found {
  if (found !== undefined) return found;
  throw crash(`"${text.slice(0, 40)}" cannot be read as that kind of number.`, 'NumberFormatException');
}

const intIn = (text: string, radix?: number): number => Number(demanded(wholeIn(text, 32, radix), text));

function charsOf(item: Text | null): string {
  if (!item) throw nullCrash('A String in the array');
  return item.chars;
}

/** Under both its names, `int` and `parseInt`, and for an array of that type too. */
function converter(
  to: Type,
  from: Type,
  convert: (value: never, fallback: never) => Value,
  hasArrays = true,
): BuiltinTable {
  const each = (items: never[]): Value[] =>
    items.map((item) => convert((from === 'String' ? charsOf(item) : item) as never, undefined as never));
  return forTypes(`${to} parse${to[0].toUpperCase()}${to.slice(1)}`, (name) => ({
    [`${to} ${name}(${from})`]: convert,
    ...(hasArrays && { [`${to}[] ${name}(${from}[])`]: each }),
  }));
}

const lenientInt = (text: string, fallback = 0): number =>
  Number(wholeIn(text.split('.', 1)[0], 32) ?? fallback);
const lenientFloat = (text: string, fallback = NaN): number => Math.fround(decimalIn(text) ?? fallback);

const CONVERTERS: BuiltinTable = {
  ...converter('boolean', 'int', Boolean),
  ...converter('boolean', 'String', (text: string) => text.toLowerCase() === 'true'),
  ...converter('byte', 'boolean', Number),
  ...forTypes('char int float', (from) => converter('byte', from, castFor(from, 'byte'))),
  ...converter('char', 'byte', (value: number) => value & 0xff),
  ...converter('char', 'int', castFor('int', 'char')),
  ...converter('int', 'boolean', Number),
  ...converter('int', 'byte', (value: number) => value & 0xff),
  ...converter('int', 'char', Number),
  ...converter('int', 'float', toInt),
  ...converter('int', 'String', lenientInt, false),
  ...converter('float', 'int', Math.fround),
  ...converter('float', 'String', lenientFloat),
  ...forTypes('int parseInt', (name) => {
    // Unlike one String, those of an array may have no decimals.
    const each = (items: (Text | null)[], fallback = 0): number[] =>
      items.map((item) => Number(wholeIn(item?.chars ?? '', 32) ?? fallback));
    return {
      [`int ${name}(String,int)`]: lenientInt,
      [`int[] ${name}(String[])`]: each,
      [`int[] ${name}(String[],int)`]: each,
    };
  }),
  ...forTypes('float parseFloat', (name) => ({
    [`float ${name}(String,float)`]: lenientFloat,
    [`float[] ${name}(byte[])`]: (items: number[]) => items,
    [`float[] ${name}(String[],float)`]: null,
  })),
  ...forTypes('boolean byte char int float', (type) => ({
    [`String str(${type})`]: (value: Value) => printed(type, value),
    [`String[] str(${type}[])`](items: Value[]) {
      return printedEach(type, items, this);
    },
  })),
};

/** For one number, and for an array of them. */
const numberFormat = (signature: string, text: (...values: number[]) => string): BuiltinTable => ({
  [`String ${signature}`]: text,
  [`String[] ${signature.replace(/\(\w+/, '$&[]')}`](items: number[], ...rest: number[]) {
    this.reserve((items.length * Math.min(Math.max(0, ...rest), 700)) / 4);
    return items.map((item) => text(item, ...rest));
  },
});

const nf = (value: number, left: number, right?: number, hasCommas = false): string =>
  numberText(value, {
    left,
    right: right ? Math.max(right, 0) : undefined,
    hasCommas,
    roundingMode: 'halfEven',
  });

function inBase(name: string, radix: number, bitsInDigit: number): BuiltinTable {
  const text = (value: number, wanted: number): string => {
    if (wanted < 0) throw crash(`${name} cannot give ${wanted} digits.`, 'StringIndexOutOfBoundsException');
    const all = (value >>> 0)
      .toString(radix)
      .toUpperCase()
      .padStart(32 / bitsInDigit, '0');
    return all.slice(Math.max(all.length - wanted, 0));
  };
  const bits: Record<Type, number> = { byte: 8, char: 16, int: 32 };
  return {
    ...forTypes('byte char int', (type) => ({
      [`String ${name}(${type})`]: (value: number) => text(value, bits[type] / bitsInDigit),
    })),
    [`String ${name}(int,int)`]: text,
  };
}

const FORMATS: BuiltinTable = {
  ...numberFormat('nf(float)', (value) =>
    Math.fround(toInt(value)) === value ? String(toInt(value)) : printed('float', value),
  ),
  ...forTypes('nf nfs nfp', (name) => {
    const plus = { nfs: ' ', nfp: '+' }[name] ?? '';
    const signed = (value: number, left: number, right?: number): string =>
      (value < 0 ? '' : plus) + nf(value, left, right);
    return { ...numberFormat(`${name}(int,int)`, signed), ...numberFormat(`${name}(float,int,int)`, signed) };
  }),
  ...numberFormat('nfc(int)', (value) => nf(value, 1, 0, true)),
  ...numberFormat('nfc(float,int)', (value, right) => nf(value, 1, right, true)),
  ...inBase('hex', 16, 4),
  ...inBase('binary', 2, 1),
  'int unhex(String)': (text: string) => Number(BigInt.asIntN(32, demanded(wholeIn(text, 64, 16), text))),
  'int unbinary(String)': (text: string) => intIn(text, 2),
};

function ofChars(this: World, chars: number[]): string {
  return printedEach('char', chars, this).join('');
}

const JAVA: BuiltinTable = {
  ...forTypes('boolean char int long float double Object', (type) => ({
    [`String String.valueOf(${type})`](value: Value) {
      return printed(type, value, this);
    },
  })),
  'String String.valueOf(char[])': ofChars,
  'String String.new(char[])': ofChars,
  'String String.new()': () => '',
  'String String.new(String)': (text: string) => text,
  'String Boolean.toString(boolean)': String,
  'String Character.toString(char)': String.fromCharCode,
  'String Long.toString(long)': String,
  'String Float.toString(float)': (value: number) => printed('float', value),
  'String Double.toString(double)': (value: number) => printed('double', value),
  'String Integer.toString(int)': String,
  'String Integer.toString(int,int)': (value: number, radix: number) =>
    value.toString(radix < 2 || radix > 36 ? 10 : radix),
  'String Integer.toBinaryString(int)': (value: number) => (value >>> 0).toString(2),
  'String Integer.toHexString(int)': (value: number) => (value >>> 0).toString(16),
  'int Integer.parseInt(String)': intIn,
  'int Integer.parseInt(String,int)': intIn,
  ...unrun('Integer.parseInt(String,int,int,int) String.valueOf(char[],int,int) String.new(char[],int,int)'),
  'long Long.parseLong(String)': (text: string) => demanded(wholeIn(text, 64), text),
  'float Float.parseFloat(String)': (text: string) => demanded(decimalIn(text), text),
  'double Double.parseDouble(String)': (text: string) => demanded(decimalIn(text), text),
};

export const CONVERSIONS: BuiltinTable = { ...CONVERTERS, ...FORMATS, ...JAVA };
