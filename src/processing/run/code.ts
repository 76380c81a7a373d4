// A procedure is compiled to a chain of instructions, each a closure. An expression is closures within closures, but a
// call of one of the sketch's functions is an instruction of its own. So the sketch's call stack is the machine's, not
// JavaScript's, and its depth is the same in every browser.

import type { World } from '../library/builtin';
import type { Offset } from '../source';
import type { Procedure, StatementOf, Variable } from '../tree';
import type { Value } from '../values';
import type { RunStep } from './steps';

/** One call's variables, by slot. */
export type Locals = Value[];

export type Closure<Result = Value> = (frame: Locals) => Result;

export interface Instruction {
  at: Offset;
  /** The nodes of the tree that it works out, each of which counts as a step. */
  cost: number;
  /** One that `jumps` returns the instruction to go to, or nothing to go on to `next`. Another's result is dropped. */
  run: Closure<unknown>;
  jumps: boolean;
  next?: Instruction;
  /** The loop to whose start it jumps back. */
  loop?: StatementOf<'loop'>;
}

/** A place to jump to, which is filled in when the instruction after it is made. */
export interface Label {
  target?: Instruction;
}

export function after(instruction: Instruction, frame: Locals): Instruction | undefined {
  const target = instruction.run(frame);
  return instruction.jumps && target !== undefined ? (target as Instruction) : instruction.next;
}

export interface Code {
  entry: Instruction;
  slots: number;
}

/** What compiled code needs of the machine that runs it. */
export interface Runtime extends World {
  /** The built-in or stand-in that is being called. */
  at: Offset;
  spend(steps: number): void;
  /** Starts a call, whose result is to go to a slot of the caller's frame. */
  enter(procedure: Procedure, values: Locals, slot: number, caller: Instruction): Instruction | undefined;
  leave(value: Value): Instruction | undefined;
  record(step: RunStep): void;
}

export class Assembler {
  /** Its parameters and variables, then the values that are set aside while a call is made. */
  slots: number;
  /** Where the next instruction is said to be. */
  at: Offset;
  cost = 0;
  /** The variables in scope. */
  visible: readonly Variable[];
  private readonly entry: Label = {};
  private waiting = [this.entry];
  private last?: Instruction;

  constructor(
    readonly runtime: Runtime,
    readonly procedure: Procedure,
    /** Code that records is compiled apart, so that code which does not pays nothing for it. */
    readonly isRecording: boolean,
  ) {
    this.slots = procedure.locals.length;
    this.at = procedure.at;
    this.visible = procedure.locals.slice(0, procedure.parameters.length);
  }

  emit(run: Closure<Instruction | undefined>, loop?: Instruction['loop']): Instruction {
    return this.add(run, true, loop);
  }

  perform(action: Closure<unknown>): Instruction {
    return this.add(action, false);
  }

  private add(run: Closure<unknown>, jumps: boolean, loop?: Instruction['loop']): Instruction {
    const instruction: Instruction = { at: this.at, cost: this.cost + 1, run, jumps, next: undefined, loop };
    if (this.last) this.last.next = instruction;
    for (const label of this.waiting) label.target = instruction;
    this.last = instruction;
    this.waiting = [];
    this.cost = 0;
    return instruction;
  }

  place(label: Label): void {
    this.waiting.push(label);
  }

  jump(label: Label, loop?: Instruction['loop']): void {
    this.emit(() => label.target, loop);
  }

  store(slot: number, value: Closure): void {
    this.perform((frame) => (frame[slot] = value(frame)));
  }

  /** Works the value out now, for an instruction further on. */
  setAside(value: Closure): Closure {
    const slot = this.slots++;
    this.store(slot, value);
    return (frame) => frame[slot];
  }

  get code(): Code {
    return { entry: this.entry.target as Instruction, slots: this.slots };
  }
}
