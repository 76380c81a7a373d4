// A log as rows: each is one sentence, stored as its shape and the values in that shape's slots.

import { type Crash } from './crashes';
import { CARD, LIST, NUMBER, type Term } from './lexer';

export interface Shape {
  id: number;
  terms: Term[];
  /** Where its cards, numbers and lists stand among the terms. */
  slots: number[];
  count: number;
  firstRow: number;
  lastRow: number;
  crash?: Crash;
}

interface Branch {
  next: Map<number, Branch>;
  shape?: Shape;
}

const MOST_BRANCHES = 200_000;

export const isSlot = (term: Term): boolean => term === CARD || term === NUMBER || term === LIST;
export const says = ({ terms }: { terms: Term[] }, group: Set<string>): boolean =>
  terms.some(({ key }) => group.has(key));

class Integers {
  items = new Int32Array(1024);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const longer = new Int32Array(this.length * 2);
      longer.set(this.items);
      this.items = longer;
    }
    this.items[this.length++] = item;
  }
}

export class Sheet {
  readonly shapes: Shape[] = [];
  private readonly root: Branch = { next: new Map() };
  private branches = 0;
  /** For each row: its shape, its line, and where its values start. */
  private readonly heads = new Integers();
  private readonly values = new Integers();
  /** Each list's length, then its values. */
  private readonly lists = new Integers();
  rows = 0;

  /** Whether the text has more different sentences than any log. */
  get isFull(): boolean {
    return this.branches > MOST_BRANCHES;
  }

  shapeAt(row: number): Shape {
    return this.shapes[this.heads.items[row * 3]];
  }

  lineAt(row: number): number {
    return this.heads.items[row * 3 + 1];
  }

  valueAt(row: number, slot: number): number {
    return this.values.items[this.heads.items[row * 3 + 2] + slot];
  }

  listAt(row: number, slot: number): number[] {
    const start = this.valueAt(row, slot);
    const { items } = this.lists;
    const list = new Array<number>(items[start]);
    for (let at = 0; at < list.length; at++) list[at] = items[start + 1 + at];
    return list;
  }

  /** Returns the value that stands for the list in a row. */
  addList(list: number[]): number {
    this.lists.push(list.length);
    for (const value of list) this.lists.push(value);
    return this.lists.length - list.length - 1;
  }

  private addShape(terms: Term[], crash?: Crash): Shape {
    const slots = terms.flatMap((term, at) => (isSlot(term) ? [at] : []));
    const shape = { id: this.shapes.length, terms, slots, count: 0, firstRow: this.rows, lastRow: 0, crash };
    this.shapes.push(shape);
    return shape;
  }

  private shapeOf(terms: Term[], length: number): Shape {
    let branch = this.root;
    for (let at = 0; at < length; at++) {
      let next = branch.next.get(terms[at].id);
      if (!next) {
        branch.next.set(terms[at].id, (next = { next: new Map(), shape: undefined }));
        this.branches++;
      }
      branch = next;
    }
    return (branch.shape ??= this.addShape(terms.slice(0, length)));
  }

  private write(row: number, shape: Shape, values: number[]): void {
    shape.count++;
    shape.firstRow = Math.min(shape.firstRow, row);
    shape.lastRow = Math.max(shape.lastRow, row);
    this.heads.items[row * 3] = shape.id;
    this.heads.items[row * 3 + 2] = this.values.length;
    for (let slot = 0; slot < shape.slots.length; slot++) this.values.push(values[slot]);
  }

  private append(line: number, shape: Shape, values: number[]): void {
    this.heads.push(0);
    this.heads.push(line);
    this.heads.push(0);
    this.write(this.rows++, shape, values);
  }

  add(line: number, terms: Term[], length: number, values: number[]): void {
    this.append(line, this.shapeOf(terms, length), values);
  }

  /** Adds a row just like an earlier one. They share their values. */
  repeat(row: number, line: number): void {
    const { heads } = this;
    this.shapeAt(row).count++;
    this.shapeAt(row).lastRow = this.rows;
    heads.push(heads.items[row * 3]);
    heads.push(line);
    heads.push(heads.items[row * 3 + 2]);
    this.rows++;
  }

  addCrash(line: number, crash: Crash): void {
    this.branches += 10;
    this.append(line, this.addShape([], crash), []);
  }

  /** Gives a row another shape. With no terms, it says nothing. */
  rewrite(row: number, terms: Term[] = [], values: number[] = []): void {
    this.shapeAt(row).count--;
    this.write(row, this.shapeOf(terms, terms.length), values);
  }
}
