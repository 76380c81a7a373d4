// What Processing does with a sketch: the globals, then setup, then draw after draw.

import { BUILT_IN_VARIABLES, slotOf } from '../library/variables';
import { MOST_OUTPUT } from '../limits';
import type { Procedure, TypedProgram } from '../tree';
import type { Stop } from '../values';
import { Machine } from './machine';

const STEPS_IN_A_CALL = 200_000_000;
const STEPS_IN_A_RUN = 500_000_000;
const FRAME_MILLISECONDS = 1000 / 60;

export type MouseButton = 'LEFT' | 'RIGHT';

/** In the order in which a click calls them. */
export const MOUSE_HANDLERS = ['mousePressed', 'mouseReleased', 'mouseClicked'];

/** Such as `setup`. */
export const callbackOf = ({ procedures }: TypedProgram, name: string): Procedure | undefined =>
  procedures.find(
    (procedure) => procedure.name === name && procedure.parameters.length === 0 && !procedure.absence,
  );

export const settingUp = (program: TypedProgram): Procedure[] =>
  ['settings', 'setup'].flatMap((name) => callbackOf(program, name) ?? []);

/** A stretch of a sketch's life, with one allowance of steps for all its calls. */
export class Life {
  /** Why it ended early. */
  stop?: Stop;
  frames = 0;

  constructor(
    private readonly machine: Machine,
    private readonly stepsInACall: number,
    public stepsLeft: number,
  ) {}

  call(procedure: Procedure): void {
    const { steps, stop } = this.machine.call(procedure, [], this.stepsInACall);
    this.stepsLeft -= steps;
    this.stop = stop;
  }

  start(): void {
    const { program } = this.machine;
    for (const procedure of [...program.initializers.values(), ...settingUp(program)])
      if (!this.stop) this.call(procedure);
  }

  /** Whether it has another frame to draw. After a `noLoop` in `setup`, it still draws one. */
  get isRunning(): boolean {
    const { program, state } = this.machine;
    return (
      !this.stop &&
      !state.hasExited &&
      (state.isLooping || state.wantsFrame === true || this.frames === 0) &&
      !!callbackOf(program, 'draw')
    );
  }

  /** A frame may take longer than it should, as on a slow computer. */
  drawFrame(milliseconds = FRAME_MILLISECONDS): void {
    const { machine } = this;
    machine.globals[slotOf('frameCount')] = ++this.frames;
    machine.state.clock += milliseconds;
    this.stepsLeft -= 10;
    this.call(callbackOf(machine.program, 'draw') as Procedure);
    machine.state.wantsFrame = false;
  }

  /** Presses or releases a button, in the middle of the window. */
  setMouse(button: MouseButton, isDown: boolean): void {
    const { globals, program, state } = this.machine;
    globals[slotOf('mouseButton')] = BUILT_IN_VARIABLES.get(button)?.constant;
    globals[slotOf('mousePressed')] = isDown;
    globals[slotOf('mouseX')] = (globals[slotOf('width')] as number) >> 1;
    globals[slotOf('mouseY')] = (globals[slotOf('height')] as number) >> 1;
    for (const name of isDown ? MOUSE_HANDLERS.slice(0, 1) : MOUSE_HANDLERS.slice(1)) {
      const handler = callbackOf(program, name);
      if (handler && !this.stop && !state.hasExited) this.call(handler);
    }
  }
}

export interface Printout {
  output: string;
  /** What went to `System.err`. */
  errorOutput: string;
  isOutputCut: boolean;
  frames: number;
  /** It used up its steps before it had drawn all the frames that were asked for. */
  isCutShort: boolean;
  stop?: Stop;
}

/** Runs a sketch that has no problems. */
export function runSketch(program: TypedProgram, mostFrames: number): Printout {
  const printout = { output: '', errorOutput: '', isOutputCut: false };
  let room = MOST_OUTPUT;
  const machine = new Machine(program, (text, isError) => {
    if (room > 0) printout[isError ? 'errorOutput' : 'output'] += text.slice(0, room);
    printout.isOutputCut = (room -= text.length) < 0;
  });
  const life = new Life(machine, STEPS_IN_A_CALL, STEPS_IN_A_RUN);
  const wantsFrame = (): boolean => life.isRunning && life.frames < mostFrames;
  life.start();
  while (wantsFrame() && life.stepsLeft > 0) life.drawFrame();
  return {
    ...printout,
    frames: life.frames,
    isCutShort: wantsFrame(),
    stop: life.stop?.kind === 'exit' ? undefined : life.stop,
  };
}
