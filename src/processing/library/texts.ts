import { isArray, type Type } from '../types';
import { Boxed, Text, type Value } from '../values';
import type { World } from './builtin';
import { decimalText } from './decimals';

const CLASS_LETTERS: Record<Type, string> = { boolean: 'Z', long: 'J', String: 'Ljava.lang.String;' };

function classNameOf(type: Type): string {
  if (!isArray(type)) return `processing.core.${type}`;
  const [element, ...depth] = type.split('[]');
  const letter =
    CLASS_LETTERS[element] ??
    (/^[a-z]/.test(element) ? element[0].toUpperCase() : `L${classNameOf(element)};`);
  return '['.repeat(depth.length) + letter;
}

/** A value as `"" + value` gives it. An array shows only its class and its address, such as `[I@1b6d3586`. */
export function printed(type: Type, value: Value, world?: World): string {
  if (value instanceof Text) return value.chars;
  if (value instanceof Boxed) return printed(value.type, value.value, world);
  if (typeof value === 'object' && value)
    return `${classNameOf(type)}@${world?.addressOf(value).toString(16)}`;
  if (type === 'char') return String.fromCharCode(value as number);
  return type === 'float' || type === 'double' ? decimalText(value as number, type) : String(value);
}

/** Makes sure of the room first, since a thousand bins may all hold the same long String. */
export function joined(world: World, parts: readonly string[], separator: string): string {
  world.reserve(parts.reduce((sum, { length }) => sum + length + separator.length, 0) / 4);
  return parts.join(separator);
}

export const printedEach = (type: Type, items: readonly Value[], world: World): string[] =>
  items.map((item) => printed(type, item, world));
