// Where a sketch can keep a hand, a pointer or a count: a global, or a bin of one, such as `tops[1]`.

import { FULL_DECK } from '../../../engine/cards';
import type { Checkpoint, Machine } from '../../../processing/run/machine';
import type { Variable } from '../../../processing/tree';
import { isArray } from '../../../processing/types';
import type { Value } from '../../../processing/values';

export interface Global {
  name: string;
  variable: Variable;
  /** The indices after its name. */
  path: number[];
}

/** An array that is this short has a bin for each player, and is no hand. */
const FEW_BINS = 8;

const parentOf = (machine: Machine, { variable, path }: Global): Value[] | undefined =>
  path.slice(0, -1).reduce((array, bin) => (array as Value[] | null)?.[bin], machine.get(variable)) as
    Value[] | undefined;

export function read(machine: Machine, global: Global): Value {
  const { variable, path } = global;
  return path.length === 0 ? machine.get(variable) : parentOf(machine, global)?.[path[path.length - 1]];
}

export function write(machine: Machine, global: Global, value: Value): void {
  const { variable, path } = global;
  if (path.length === 0) return machine.set(variable, value);
  const parent = parentOf(machine, global);
  const bin = path[path.length - 1];
  if (parent && bin < parent.length) parent[bin] = value;
}

export const isAt = (machine: Machine, global: Global, array: Value[], bin: number): boolean =>
  global.path.at(-1) === bin && parentOf(machine, global) === array;

/** Every global of one of these types. One of `int[]` is left out if its array is short. */
export function globalsOfType(machine: Machine, types: RegExp): Global[] {
  const within = (global: Global, type: string): Global[] => {
    const value = read(machine, global) as Value[] | null;
    if (isArray(type) && value?.length && value.length <= FEW_BINS && global.path.length < 2)
      return value.flatMap((_, bin) =>
        within({ ...global, name: `${global.name}[${bin}]`, path: [...global.path, bin] }, type.slice(0, -2)),
      );
    const isFixed = global.variable.isFinal && global.path.length === 0 && !isArray(type);
    return types.test(type) && !isFixed ? [global] : [];
  };
  return machine.program.globals.flatMap((variable) =>
    within({ name: variable.name, variable, path: [] }, variable.type),
  );
}

export const possiblePointers = (machine: Machine): Global[] => globalsOfType(machine, /^int$/);
export const possibleHands = (machine: Machine): Global[] => globalsOfType(machine, /^int\[\]$/);

/** Makes the arrays that a function which is not written yet may have been meant to make. */
export function makeMissingArrays(machine: Machine, size = FULL_DECK): void {
  for (const variable of machine.program.globals)
    if (variable.type === 'int[][]' && !machine.get(variable)) machine.set(variable, [null, null]);
  for (const global of possibleHands(machine))
    if (!read(machine, global)) write(machine, global, Array(size).fill(0));
}

/** The same state with those arrays made. The machine is left in it. */
export function withAllArrays(machine: Machine, state: Checkpoint, size?: number): Checkpoint {
  machine.restore(state);
  makeMissingArrays(machine, size);
  return machine.checkpoint();
}

/** After `tops = bottoms` the two names share one array. That is the deal's fault, and must not fail the round. */
export function partSharedPointers(machine: Machine): void {
  const seen = new Set<Value>();
  for (const variable of machine.program.globals.filter(({ type }) => type === 'int[]')) {
    const array = machine.get(variable) as number[] | null;
    if (array && array.length <= FEW_BINS && seen.has(array)) machine.set(variable, [...array]);
    seen.add(array);
  }
}
