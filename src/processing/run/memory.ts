import { MOST_CELLS } from '../limits';
import { crash, Text, type Value } from '../values';

/** What an array or a String takes even when it is empty. */
export const OVERHEAD = 6;

export const cellsOfText = (chars: string): number => OVERHEAD + chars.length / 4;

/** A `long` is an object of its own. */
export const cellsPerBin = (item: Value): number => (typeof item === 'bigint' ? 4 : 1);

function cellsIn(values: readonly Value[], seen: Set<object>): number {
  let cells = 0;
  for (const value of values) {
    if (typeof value !== 'object' || value === null || seen.size === seen.add(value).size) continue;
    if (value instanceof Text) cells += cellsOfText(value.chars);
    if (!Array.isArray(value)) continue;
    cells += OVERHEAD + value.length * cellsPerBin(value[0]);
    if (typeof value[0] === 'object') cells += cellsIn(value, seen);
  }
  return cells;
}

/** Bounds what a sketch holds at once. Garbage is free, so a `draw` may make an array in every frame. */
export class Memory {
  /** All that was held at the last count, and all that has been made since. */
  private atMost = 0;
  /** What the current instruction has made, which no variable may hold yet. */
  private fresh = { step: -1, cells: 0 };

  constructor(private readonly roots: () => Value[][]) {}

  /** Returns how many cells it had to count, which is work that the sketch is charged for. */
  reserve(cells: number, step: number): number {
    this.fresh = { step, cells: cells + (step === this.fresh.step ? this.fresh.cells : 0) };
    if ((this.atMost += cells) <= MOST_CELLS) return 0;
    const held = cellsIn(this.roots(), new Set());
    const needed = held + this.fresh.cells;
    this.atMost = Math.min(needed, MOST_CELLS);
    if (needed <= MOST_CELLS) return held;
    const limit = MOST_CELLS.toLocaleString('en');
    throw crash(
      `This needs more memory than a sketch may have here, which is ${limit} bins.`,
      'OutOfMemoryError',
    );
  }

  get mark(): number {
    return this.atMost;
  }

  set mark(cells: number) {
    this.atMost = cells;
  }
}

/** Two names for one array are still two names for one array in the copy. */
export function deepCopy(values: readonly Value[], copies = new Map<Value, Value[]>()): Value[] {
  return values.map((value) => {
    if (!Array.isArray(value)) return value;
    if (!copies.has(value))
      copies.set(value, typeof value[0] === 'object' ? deepCopy(value, copies) : value.slice());
    return copies.get(value);
  });
}
