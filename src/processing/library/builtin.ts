import { isArray, type Signature, type Type } from '../types';
import { nullCrash, Text, type Value } from '../values';
import type { JavaRandom } from './javaRandom';

/** What built-ins remember. Only the generators change in place; the rest is replaced, so a copy is shallow. */
export interface State {
  random: JavaRandom;
  mathRandom: JavaRandom;
  noise: Readonly<{ seed: bigint; table?: number[]; octaves: number; falloff: number }>;
  /** Hue, saturation and brightness in place of red, green and blue; and the top of each one's range, then alpha's. */
  colors: Readonly<{ isHsb: boolean; ranges: number[] }>;
  textSize: number;
  /** Milliseconds. It moves with frames and with each reading, so that a loop that waits for it ends. */
  clock: number;
  isLooping: boolean;
  /** Whether `redraw` has asked for one more frame. */
  wantsFrame?: boolean;
  hasExited: boolean;
  /** Whether a dialog has been given our fixed answer. */
  hasAsked?: boolean;
  /** So that a sketch which sets a seed can still be dealt other games. */
  ignoresSeeds?: boolean;
}

/** All that a built-in can reach. */
export interface World {
  state: State;
  globals: Value[];
  print(text: string, isError?: boolean): void;
  /** For words in the window. */
  show(text: string): void;
  store(array: Value[], bin: number, value: Value): void;
  /** Crashes unless there is room for this many cells. */
  reserve(cells: number): void;
  text(chars: string): Text;
  addressOf(object: object): number;
}

/**
 * Takes a `String` as a string, and may return one so. A null String or array crashes before the call, unless its
 * type is written with a question mark: then it comes as it is.
 */
export type Implementation = (this: World, ...values: never[]) => unknown;

/** By signature, such as `float abs(float)`. `null` is a real overload that we do not run. */
export type BuiltinTable = Record<string, Implementation | null>;

export interface Builtin extends Signature {
  run?: (world: World, values: Value[]) => Value;
}

/** The same entries for each of several types. */
export const forTypes = (types: string, entries: (type: Type) => BuiltinTable): BuiltinTable =>
  Object.assign({}, ...types.split(' ').map(entries));

/** Real overloads that we do not run, such as `String#split(String,String,int)`, with spaces between them. */
export const unrun = (calls: string): BuiltinTable =>
  Object.fromEntries(calls.split(/\s+/).map((call) => [`Object ${call}`, null]));

export const nothing = (): void => undefined;

function resultOf(world: World, type: Type, result: unknown): Value {
  if (typeof result === 'string') return world.text(result);
  if (type === 'float') return Math.fround(result as number);
  if (!isArray(type) || result === null) return result as Value;
  const items = result as (Value | string)[];
  world.reserve(items.length);
  return items.map((item) => (typeof item === 'string' ? world.text(item) : item));
}

export function builtinOf(
  signature: string,
  implementation: Implementation | null,
  isStatic: boolean,
): Builtin {
  const [returns, name, list] = signature.split(/[ ()]/);
  const written = list === '' ? [] : list.split(',');
  const isRequired = written.map((type) => /^(String|PImage|PFont|.*\])$/.test(type));
  const run = (world: World, values: Value[]): Value => {
    const receiver = values[0];
    const given = values.map((value, index) => {
      if (!isRequired[index]) return value;
      if (value === null) throw nullCrash(`The ${written[index]} that ${name.replace(/.*#/, '')} works on`);
      return value instanceof Text ? value.chars : value;
    });
    const result = implementation?.apply(world, given as never[]);
    // A method that changes nothing, such as `trim`, returns the very String that it was called on.
    if (receiver instanceof Text && result === receiver.chars && name.includes('#')) return receiver;
    return resultOf(world, returns, result);
  };
  const parameters = written.map((type) => type.replace('?', '').replace('...', '[]'));
  return {
    name,
    returns,
    parameters,
    isVariadic: list.endsWith('...'),
    isStatic,
    run: implementation ? run : undefined,
  };
}
