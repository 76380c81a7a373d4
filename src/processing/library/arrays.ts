import { elementOf, isArray, isPrimitive, type Type } from '../types';
import { type Boxed, crash, nullCrash, Text, type Value, zeroOf } from '../values';
import { type BuiltinTable, forTypes, unrun, type World } from './builtin';
import { compareTo } from './strings';
import { joined, printedEach } from './texts';

function checkRange(items: readonly Value[], start: number, count: number): void {
  if (start >= 0 && count >= 0 && start + count <= items.length) return;
  const sentence = `An array of ${items.length} bins does not have ${count} from bin ${start} on.`;
  throw crash(sentence, 'ArrayIndexOutOfBoundsException');
}

export function checkArraySize(size: number): void {
  if (size < 0) throw crash(`An array cannot have ${size} bins.`, 'NegativeArraySizeException');
}

function subset(items: Value[], start: number, count = items.length - start): Value[] {
  checkArraySize(count);
  checkRange(items, start, count);
  return items.slice(start, start + count);
}

/** A copy of `size` bins from `start` on, filled up with zeros. */
function resized(world: World, type: Type, items: Value[], size: number, start = 0): Value[] {
  checkArraySize(size);
  checkRange(items, start, 0);
  world.reserve(size - items.length);
  return Array.from({ length: size }, (_, bin) => items[start + bin] ?? zeroOf(type));
}

/** NaN goes last, and -0.0 before 0.0. */
function compared(one: Value, other: Value): number {
  if (one === null || other === null) throw nullCrash('A String in the array');
  if (one instanceof Text) return compareTo(one.chars, (other as Text).chars);
  const [a, b] = [one, other] as number[];
  if (a < b) return -1;
  if (a > b) return 1;
  // As in Java, -0 comes before 0, and NaN last.
  if (a === b) return Number(Object.is(b, -0)) - Number(Object.is(a, -0));
  return Number(Number.isNaN(a)) - Number(Number.isNaN(b));
}

const isSame = (one: Value, other: Value): boolean =>
  one instanceof Text && other instanceof Text ? one.chars === other.chars : Object.is(one, other);

const overwrite = (world: World, items: Value[], start: number, values: Value[]): void =>
  values.forEach((value, step) => world.store(items, start + step, value));

function arrayCopy(
  this: World,
  from: Boxed | null,
  start: number,
  to: Boxed | null,
  place: number,
  count?: number,
): void {
  if (!from?.value || !to?.value) throw nullCrash('An array to be copied');
  if (!isArray(from.type) || from.type !== to.type)
    throw crash('Only two arrays of the same type can be copied.', 'ArrayStoreException');
  const values = subset(from.value as Value[], start, count);
  checkRange(to.value as Value[], place, values.length);
  overwrite(this, to.value as Value[], place, values);
}

function copyFromStart(this: World, from: Boxed | null, to: Boxed | null, count?: number): void {
  arrayCopy.call(this, from, 0, to, 0, count);
}

function splice(items: Value[], added: Value, index: number): Value[] {
  return subset(items, 0, index).concat(added, items.slice(index));
}

function sort(items: Value[], count = items.length): Value[] {
  return subset(items, 0, count).sort(compared).concat(items.slice(count));
}

const PROCESSING: BuiltinTable = {
  ...forTypes('byte char int float String', (type) => ({
    [`${type}[] sort(${type}[])`]: sort,
    [`${type}[] sort(${type}[],int)`]: sort,
    [`${type}[] append(${type}[],${type}?)`]: (items: Value[], item: Value) => [...items, item],
  })),
  ...forTypes('boolean byte char int float String', (type) => ({
    [`${type}[] shorten(${type}[])`]: (items: Value[]) => subset(items, 0, items.length - 1),
    [`${type}[] reverse(${type}[])`]: (items: Value[]) => items.toReversed(),
    [`${type}[] concat(${type}[],${type}[])`]: (items: Value[], more: Value[]) => items.concat(more),
    [`${type}[] splice(${type}[],${type}?,int)`]: splice,
    [`${type}[] splice(${type}[],${type}[],int)`]: splice,
  })),
  ...forTypes('boolean byte char int long float double String', (type) => {
    function expand(this: World, items: Value[], size = items.length * 2 || 1): Value[] {
      return resized(this, type, items, size);
    }
    return {
      [`${type}[] expand(${type}[])`]: expand,
      [`${type}[] expand(${type}[],int)`]: expand,
      [`${type}[] subset(${type}[],int)`]: subset,
      [`${type}[] subset(${type}[],int,int)`]: subset,
    };
  }),
  // For other arrays Processing returns an Object, which has to be cast.
  ...unrun(`append(Object,Object) shorten(Object) reverse(Object) concat(Object,Object) splice(Object,Object,int)
    expand(Object) expand(Object,int) subset(Object,int) subset(Object,int,int)`),
  'void arrayCopy(Object,int,Object,int,int)': arrayCopy,
  'void arrayCopy(Object,Object,int)': copyFromStart,
  'void arrayCopy(Object,Object)': copyFromStart,
};

function listText(world: World, type: Type, items: Value[] | null, isDeep = false): string {
  if (!items) return 'null';
  const inner = (item: Value): string => listText(world, elementOf(type), item as Value[] | null, isDeep);
  return `[${joined(world, isDeep && isArray(type) ? items.map(inner) : printedEach(type, items, world), ', ')}]`;
}

function arraysOf(type: Type): BuiltinTable {
  function fill(this: World, items: Value[], start: number, end: number, value: Value): void {
    overwrite(this, items, start, subset(items, start, end - start).fill(value));
  }
  function sortInPlace(this: World, items: Value[], start = 0, end = items.length): void {
    overwrite(this, items, start, sort(subset(items, start, end - start)));
  }
  return {
    [`String Arrays.toString(${type}[]?)`](items: Value[] | null) {
      return listText(this, type, items);
    },
    [`boolean Arrays.equals(${type}[]?,${type}[]?)`]: (one: Value[] | null, other: Value[] | null) =>
      one && other
        ? one.length === other.length && one.every((item, bin) => isSame(item, other[bin]))
        : one === other,
    [`void Arrays.fill(${type}[],${type}?)`](items: Value[], value: Value) {
      fill.call(this, items, 0, items.length, value);
    },
    [`void Arrays.fill(${type}[],int,int,${type}?)`]: fill,
    [`${type}[] Arrays.copyOf(${type}[],int)`](items: Value[], size: number) {
      return resized(this, type, items, size);
    },
    [`${type}[] Arrays.copyOfRange(${type}[],int,int)`](items: Value[], start: number, end: number) {
      return resized(this, type, items, end - start, start);
    },
    ...((type === 'String' || (isPrimitive(type) && type !== 'boolean')) && {
      [`void Arrays.sort(${type}[])`]: sortInPlace,
      [`void Arrays.sort(${type}[],int,int)`]: sortInPlace,
    }),
  };
}

const JAVA: BuiltinTable = {
  ...forTypes('boolean byte short char int long float double String', arraysOf),
  ...forTypes('int[] float[] String[] char[] boolean[]', (type) => ({
    [`String Arrays.deepToString(${type}[]?)`](items: Value[] | null) {
      return listText(this, type, items, true);
    },
  })),
  ...unrun(`Arrays.toString(Object[]) Arrays.deepToString(Object[]) Arrays.equals(Object[],Object[])
    Arrays.equals(Object,int,int,Object,int,int) Arrays.copyOf(Object[],int) Arrays.copyOfRange(Object[],int,int)
    Arrays.fill(Object[],Object) Arrays.fill(Object[],int,int,Object) Arrays.sort(Object[]) Arrays.sort(Object[],int,int)`),
  'void System.arraycopy(Object,int,Object,int,int)': arrayCopy,
  // The checker gives this one the type of its array.
  'Object[] Array#clone(Object)'(array: Boxed) {
    if (!array.value) throw nullCrash('The array to be cloned');
    return array.value;
  },
  'boolean Array#equals(Object,Object)'(array: Boxed, other: Boxed | null) {
    if (!array.value) throw nullCrash('The array before .equals');
    return array.value === other?.value;
  },
};

export const ARRAYS: BuiltinTable = { ...PROCESSING, ...JAVA };
