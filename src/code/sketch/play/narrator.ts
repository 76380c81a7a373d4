// Says what a line of a student's code did, and what its variables hold.

import { printed } from '../../../processing/library/texts';
import type { Machine } from '../../../processing/run/machine';
import type { Local, RunStep } from '../../../processing/run/steps';
import type { Offset } from '../../../processing/source';
import type { Procedure } from '../../../processing/tree';
import { elementOf, type Type } from '../../../processing/types';
import { Text, type Value } from '../../../processing/values';
import { grouped } from '../../../words/numbers';
import { quoted } from '../../../words/text';
import type { SourceLine } from './script';

/** A call that is running. It is replaced and never changed, so that an earlier moment can be kept. */
export interface CallFrame {
  procedure: Procedure;
  isBorrowed: boolean;
  at: Offset;
  locals: readonly Local[];
  caller?: CallFrame;
}

export interface Naming {
  isBorrowed(procedure: Procedure): boolean;
  /** Whether the student has written one that is borrowed all the same, as it is in a test of another. */
  isOwn?(procedure: Procedure): boolean;
  nameOf(array: Value[]): string | undefined;
}

const MOST_BINS = 8;
const MOST_CALLS = 6;
const MOST_LOCALS = 24;
const MOST_SENTENCES = 3;

export class Narrator {
  constructor(
    private readonly machine: Machine,
    private readonly names: Naming,
  ) {}

  private nameOf(array: Value[], frame: CallFrame): string | undefined {
    const { machine } = this;
    return (
      this.names.nameOf(array) ??
      machine.program.globals.find((global) => machine.get(global) === array)?.name ??
      frame.locals.find(({ value }) => value === array)?.variable.name
    );
  }

  /** An array is shown by its name, as `hand1`, unless that is `ownName`. */
  private shown(type: Type, value: Value, frame: CallFrame, ownName?: string): string {
    if (value instanceof Text) return quoted(value.chars);
    if (type === 'char') return `'${quoted(printed(type, value)).slice(1, -1)}'`;
    if (!Array.isArray(value)) return printed(type, value, this.machine);
    const name = this.nameOf(value, frame);
    if (name && name !== ownName) return name;
    if (value.length > MOST_BINS || Array.isArray(value[0])) return `an array of ${grouped(value.length)}`;
    return `{${value.map((item) => this.shown(elementOf(type), item, frame)).join(', ')}}`;
  }

  callOf({ name, parameters }: Procedure, values: readonly Value[], frame: CallFrame): string {
    return `${name}(${values.map((value, index) => this.shown(parameters[index], value, frame)).join(', ')})`;
  }

  private sentenceOn(event: RunStep, frame: CallFrame): string | undefined {
    switch (event.kind) {
      case 'call': {
        const call = this.callOf(event.procedure, event.values, frame);
        if (!this.names.isBorrowed(event.procedure)) return `It calls ${call}.`;
        return this.names.isOwn?.(event.procedure)
          ? `It calls ${call}. In this test, a right version stands in for yours.`
          : `It calls the borrowed ${call}.`;
      }
      case 'return': {
        const { name, returns } = event.procedure;
        if (returns === 'void')
          return this.names.isBorrowed(event.procedure) ? undefined : `${name} is done.`;
        return `${name} returns ${this.shown(returns, event.value, frame)}.`;
      }
      case 'assign': {
        const { name, type } = event.variable;
        return `${name} is now ${this.shown(type, event.value, frame, name)}.`;
      }
      case 'write': {
        const value = this.shown('int', event.value, frame);
        return `${this.nameOf(event.array, frame) ?? 'An array'}[${event.bin}] is now ${value}.`;
      }
      case 'print':
        return `It prints ${quoted(event.text.trim())}.`;
      default:
        return undefined;
    }
  }

  private sentencesOn(events: readonly RunStep[], frame: CallFrame): string {
    const writes = events.filter(({ kind }) => kind === 'write');
    const isBulk = writes.length > MOST_SENTENCES;
    const sentences = events.flatMap((event) => {
      if (isBulk && event.kind === 'write') return event === writes[0] ? 'Many bins are written.' : [];
      return this.sentenceOn(event, frame) ?? [];
    });
    const test = events.findLast((event) => event.kind === 'test');
    if (sentences.length === 0) return test ? `The test is ${test.outcome}.` : 'The line runs.';
    return sentences.slice(0, MOST_SENTENCES + 2).join(' ');
  }

  /** Borrowed code has no lines. It is shown at the student's line that called it, or else at its own stub. */
  lineOf(running: CallFrame, events: readonly RunStep[], at?: Offset): SourceLine {
    let frame = running;
    while (frame.isBorrowed && frame.caller) frame = frame.caller;
    const stack: string[] = [];
    for (let call: CallFrame | undefined = frame; call && stack.length <= MOST_CALLS; call = call.caller)
      stack.unshift(stack.length < MOST_CALLS ? call.procedure.name : '…');
    const place = at ?? (frame.procedure.absence === 'missing' ? undefined : frame.at);
    const tabLine = place === undefined ? undefined : this.machine.program.source.placeOf(place);
    return {
      file: tabLine?.file,
      line: tabLine?.line,
      stack,
      locals: frame.locals
        .filter(({ value }) => value !== undefined)
        .slice(-MOST_LOCALS)
        .map(({ variable: { name, type }, value }) => `${name} = ${this.shown(type, value, frame, name)}`),
      said: this.sentencesOn(events, frame),
    };
  }
}
