import type { Offset } from './source';
import { isPrimitive, type Type } from './types';

/** A String. It is an object, since `==` asks whether two are the same one. */
export class Text {
  constructor(readonly chars: string) {}
}

/** An `Object`: a value with the type that says how to print it. */
export class Boxed {
  constructor(
    readonly type: Type,
    readonly value: Value,
  ) {}
}

/** A font or an image, of which nothing is kept. */
export class Graphic {
  readonly size = 0;
}

/** A `long` is a bigint, and every other number, `char` too, is a number. A variable not yet set is undefined. */
export type Value = number | bigint | boolean | Text | Boxed | Graphic | Value[] | null | undefined;

export function zeroOf(type: Type): Value {
  if (type === 'boolean') return false;
  if (type === 'long') return 0n;
  return isPrimitive(type) ? 0 : null;
}

/** Ends a run early. One that uses up its steps is `endless`, or `slow` if it is in no loop that could be. */
export class Stop extends Error {
  /** The calls that led there, innermost first. */
  callers: Offset[] = [];

  constructor(
    readonly kind: 'crash' | 'endless' | 'slow' | 'outside' | 'exit',
    message: string,
    /** If it is left out, the machine fills in the call that it was making. */
    public at?: Offset,
  ) {
    super(message);
  }
}

/** `exception` is what Processing's console would call it. */
export const crash = (sentence: string, exception: string, at?: Offset): Stop =>
  new Stop('crash', `${sentence} (${exception})`, at);

/** The sketch's own `throw`. */
export class Thrown extends Stop {}

export const nullCrash = (what: string, at?: Offset): Stop =>
  crash(`${what} is null: it has not been given a value, or made with new.`, 'NullPointerException', at);

export function binCrash(array: string, bin: number, length: number, at?: Offset): Stop {
  const bins = length === 0 ? 'it has no bins' : `its bins run from 0 to ${length - 1}`;
  return crash(`${array} has no bin ${bin}: ${bins}.`, 'ArrayIndexOutOfBoundsException', at);
}
