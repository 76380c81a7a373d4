// What this tab keeps across a reload. A sandboxed frame has no storage, and the page goes on without it.

import * as v from 'valibot';

const PREFIX = 'war-table ';

/** Nothing, if what is stored is not of this shape. */
export function recall<Value>(name: string, shape: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(shape, JSON.parse(sessionStorage.getItem(PREFIX + name) ?? ''));
  } catch {
    return undefined;
  }
}

/** `undefined` forgets it. */
export function remember(name: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(PREFIX + name);
    else sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // It is still on show, and only a reload loses it.
  }
}
