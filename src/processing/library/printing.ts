import { elementOf, isArray } from '../types';
import type { Boxed, Value } from '../values';
import { forTypes, nothing, type BuiltinTable, type World } from './builtin';
import { format } from './format';
import { joined, printed, printedEach } from './texts';

type Item = Boxed | null;

/** A line for each bin, such as `[0] 5`, if it is an array of one dimension. */
function printArray(this: World, item: Item): void {
  const type = item?.value && isArray(item.type) ? elementOf(item.type) : undefined;
  if (!type || isArray(type)) return this.print(`${printed('Object', item, this)}\n`);
  (item?.value as Value[]).forEach((value, bin) => {
    const quote = (value !== null && { String: '"', char: "'" }[type]) || '';
    this.print(`[${bin}] ${quote}${printed(type, value, this)}${quote}\n`);
  });
}

/** Processing puts no space after texts that are all empty. */
function spaced(world: World, items: Item[]): string {
  const texts = printedEach('Object', items, world);
  return joined(
    world,
    texts.slice(Math.max(texts.findIndex(Boolean), 0), texts.some(Boolean) ? undefined : 0),
    ' ',
  );
}

const printers = (owner: string, types: string, isError = false): BuiltinTable => ({
  ...forTypes(types, (type) => ({
    [`void ${owner}print(${type})`](value: Value) {
      this.print(printed(type, value, this), isError);
    },
    [`void ${owner}println(${type})`](value: Value) {
      this.print(`${printed(type, value, this)}\n`, isError);
    },
  })),
  [`void ${owner}println()`]() {
    this.print('\n', isError);
  },
});

function streamOf(owner: string, isError: boolean): BuiltinTable {
  function printf(this: World, pattern: string, items: Item[] | null): void {
    format(this, pattern, items, (piece) => this.print(piece, isError));
  }
  return {
    ...printers(owner, 'boolean char int long float double String? Object', isError),
    [`void ${owner}print(char[])`](chars: number[]) {
      this.print(printedEach('char', chars, this).join(''), isError);
    },
    [`void ${owner}println(char[])`](chars: number[]) {
      this.print(`${printedEach('char', chars, this).join('')}\n`, isError);
    },
    [`void ${owner}printf(String,Object...)`]: printf,
    [`void ${owner}format(String,Object...)`]: printf,
    [`void ${owner}flush()`]: nothing,
  };
}

export const PRINTING: BuiltinTable = {
  ...printers('', 'boolean byte char int long float double String?'),
  'void print(Object...)'(items: Item[] | null) {
    this.print(spaced(this, items ?? [null]));
  },
  'void println(Object...)'(items: Item[] | null) {
    this.print(`${spaced(this, items ?? [null])}\n`);
  },
  'void println(Object)': printArray,
  'void printArray(Object)': printArray,
  ...streamOf('System.out.', false),
  ...streamOf('System.err.', true),
  'String String.format(String,Object...)'(pattern: string, items: Item[] | null) {
    let text = '';
    format(this, pattern, items, (piece) => (text += piece));
    return text;
  },
};
