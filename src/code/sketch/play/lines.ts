// Cuts a recorded run into the lines that a student steps through.

import type { Machine } from '../../../processing/run/machine';
import type { RunStep } from '../../../processing/run/steps';
import type { Offset } from '../../../processing/source';
import { type CallFrame, type Naming, Narrator } from './narrator';
import { PRINTED_KEPT, type SourceLine } from './script';

/** What the lines are recorded for. */
export interface Scene<Picture, Effect> extends Naming {
  /** What a step does that is to be drawn. It is asked just before the step takes effect. */
  effectOf(step: RunStep, frame: CallFrame): Effect | undefined;
  picture(frame: CallFrame): Picture;
}

export interface Line<Picture, Effect> {
  source: SourceLine;
  effects: Effect[];
  /** Just after it. */
  picture: Picture;
}

/** Past these, only lines with an effect are kept, and then none. A plain deal has about 800. */
export const MOST_LINES = 3000;
const MOST_WITH_EFFECTS = 4000;
const MOST_EVENTS = 240;

export class LineRecorder<Picture, Effect> {
  readonly lines: Line<Picture, Effect>[] = [];
  /** The call that ran last. */
  frame?: CallFrame;
  readonly narrator: Narrator;
  private open?: { frame: CallFrame; events: RunStep[]; effects: Effect[] };
  private skipped = 0;
  /** Since the last line that was kept. */
  private printed = '';

  constructor(
    machine: Machine,
    private readonly scene: Scene<Picture, Effect>,
    private readonly mostLines = MOST_LINES,
  ) {
    this.narrator = new Narrator(machine, scene);
  }

  readonly listener = (step: RunStep): void => {
    if (step.kind === 'read') return;
    if (step.kind === 'call') return this.enter(step);
    let frame = this.frame as CallFrame;
    if (step.kind === 'line') {
      this.close();
      this.frame = { ...frame, at: step.at, locals: step.locals };
      this.open = { frame: this.frame, events: [], effects: [] };
      return;
    }
    if (step.kind === 'assign' && !step.variable.isGlobal) {
      const set = { variable: step.variable, value: step.value };
      const index = frame.locals.findIndex(({ variable }) => variable === step.variable);
      const locals = index < 0 ? [...frame.locals, set] : frame.locals.with(index, set);
      frame = this.frame = { ...frame, locals };
      if (this.open) this.open.frame = frame;
    }
    this.add(step, frame);
    if (step.kind !== 'return') return;
    // A borrowed function has no lines to show, so its whole call is part of its caller's.
    if (!frame.isBorrowed) this.close();
    this.frame = frame.caller ?? { ...frame, at: frame.isBorrowed ? frame.at : step.at };
  };

  private enter(step: Extract<RunStep, { kind: 'call' }>): void {
    const { procedure, values } = step;
    const isBorrowed = this.scene.isBorrowed(procedure);
    const caller = this.frame;
    const locals = isBorrowed
      ? []
      : values.map((value, slot) => ({ variable: procedure.locals[slot], value }));
    if (this.open?.events.some(({ kind }) => kind === 'call' || kind === 'return')) this.close();
    const frame = { procedure, isBorrowed, at: procedure.at, locals, caller };
    this.add(step, caller ?? frame);
    if (!isBorrowed) this.close();
    this.frame = frame;
  }

  private add(step: RunStep, frame: CallFrame): void {
    const effect = this.scene.effectOf(step, frame);
    const open = (this.open ??= { frame, events: [], effects: [] });
    if (step.kind === 'print')
      this.printed = (this.printed + step.text.slice(-PRINTED_KEPT)).slice(-PRINTED_KEPT);
    if (open.events.length < MOST_EVENTS) open.events.push(step);
    if (effect && open.effects.length < MOST_EVENTS) open.effects.push(effect);
  }

  /** Ends the line that is running. */
  close(): void {
    const { open, lines } = this;
    if (!open) return;
    this.open = undefined;
    if (lines.length >= (open.effects.length > 0 ? MOST_WITH_EFFECTS : this.mostLines))
      return void this.skipped++;
    const source = this.withUntold(this.narrator.lineOf(open.frame, open.events));
    lines.push({ source, effects: open.effects, picture: this.scene.picture(open.frame) });
  }

  private withUntold(source: SourceLine): SourceLine {
    source.skipped = this.skipped || undefined;
    source.printed = this.printed || undefined;
    this.skipped = 0;
    this.printed = '';
    return source;
  }

  /** One more line, which shows things as they stand. */
  lastLine(said: string, at?: Offset): Line<Picture, Effect> {
    this.close();
    const frame = this.frame as CallFrame;
    const source = this.withUntold({ ...this.narrator.lineOf(frame, [], at), said });
    return { source, effects: [], picture: this.scene.picture(frame) };
  }
}
