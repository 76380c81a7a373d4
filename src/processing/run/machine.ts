import type { State } from '../library/builtin';
import { JavaRandom } from '../library/javaRandom';
import { firstValues } from '../library/variables';
import { MOST_CALL_DEPTH, MOST_CELLS } from '../limits';
import type { Offset } from '../source';
import type { Procedure, StatementOf, TypedProgram, Variable } from '../tree';
import { crash, Stop, Text, type Value, zeroOf } from '../values';
import { after, type Code, type Instruction, type Locals, type Runtime } from './code';
import { isCounted } from './counted';
import { cellsOfText, deepCopy, Memory } from './memory';
import { assemble } from './statements';
import type { Listener, RunStep } from './steps';

/** Runs in place of one of the sketch's functions. It may throw a Stop. */
export type StandIn = (...values: never[]) => Value;

/** Is told of a call and its place, and may return what to do once that has returned. Either may throw a Stop. */
export type Observer = (values: readonly Value[], at: Offset) => (() => void) | undefined;

/** `steps` is how many were used. */
export type CallResult = { steps: number } & (
  { value: Value; stop?: undefined } | { value?: undefined; stop: Stop }
);

/** All that a sketch remembers between two calls. */
export interface Checkpoint {
  readonly globals: readonly Value[];
  readonly state: State;
  readonly cells: number;
  /** About how many steps it takes to go back to it. */
  readonly cost: number;
}

interface Caller {
  frame: Locals;
  slot: number;
  instruction: Instruction;
  onReturn: (() => void) | undefined;
}

/** What the machine keeps for each procedure. */
interface Linked {
  plain?: Code;
  recording?: Code;
  standIn?: StandIn;
  observer?: Observer;
}

/** Follows the outermost call. */
const END: Instruction = {
  at: 0,
  cost: 0,
  run: () => undefined,
  jumps: true,
  next: undefined,
  loop: undefined,
};

/** Odd, and mixed enough that neighbouring seeds share nothing, as they would in Java's generator. */
const SPREAD = 0x9e3779b97f4a7c15n;

const copyOf = (state: State): State => ({
  ...state,
  random: state.random.clone(),
  mathRandom: state.mathRandom.clone(),
});

const seeded = (seed: number, stream: number): JavaRandom =>
  JavaRandom.seeded(((BigInt(seed * 2 + stream + 1) * SPREAD) ** 2n) >> 40n);

/** A sketch in the state that it has reached. Its globals start at zero: `start` gives them their first values. */
export class Machine implements Runtime {
  readonly globals: Value[];
  state: State = {
    random: seeded(0, 0),
    mathRandom: seeded(0, 1),
    noise: { seed: 0n, octaves: 4, falloff: 0.5 },
    colors: { isHsb: false, ranges: [255, 255, 255, 255] },
    textSize: 12,
    clock: 0,
    isLooping: true,
    hasExited: false,
  };
  at: Offset = 0;

  private readonly linked = new Map<Procedure, Linked>();
  private readonly memory = new Memory(() => [
    this.globals,
    this.frame,
    ...this.callers.map(({ frame }) => frame),
  ]);
  private readonly addresses = new WeakMap<object, number>();
  private addressCount = 0;
  private callers: Caller[] = [];
  private frame: Locals = [];
  private listener?: Listener;
  /** The steps of instructions, and apart from them, those that built-ins and memory have cost. */
  private steps = 0;
  private surcharge = 0;
  private earlierSurcharge = 0;

  constructor(
    readonly program: TypedProgram,
    private readonly onPrint?: (text: string, isError: boolean) => void,
    private readonly onShow?: (text: string) => void,
  ) {
    this.globals = [...firstValues(), ...program.globals.map(({ type }) => zeroOf(type))];
  }

  get({ slot, constant }: Variable): Value {
    return constant ?? this.globals[slot];
  }

  set({ slot }: Variable, value: Value): void {
    this.globals[slot] = value;
  }

  /** With no stand-in, the sketch has its own function back. */
  replace(procedure: Procedure, standIn?: StandIn): void {
    this.link(procedure).standIn = standIn;
  }

  /** Unlike a listener, an observer does not slow the rest of the sketch down. */
  observe(procedure: Procedure, observer: Observer): void {
    this.link(procedure).observer = observer;
  }

  /** Over all calls, the running one too. */
  get stepsTaken(): number {
    return this.steps + this.earlierSurcharge + this.surcharge;
  }

  /** Seeds both `random` and `Math.random`. */
  seed(seed: number): void {
    this.state.random = seeded(seed, 0);
    this.state.mathRandom = seeded(seed, 1);
  }

  checkpoint(): Checkpoint {
    const copies = new Map<Value, Value[]>();
    const globals = deepCopy(this.globals, copies);
    const cost = [...copies.values()].reduce((sum, { length }) => sum + 30 + length / 50, globals.length);
    return { globals, state: copyOf(this.state), cells: this.memory.mark, cost };
  }

  restore({ globals, state, cells }: Checkpoint): void {
    deepCopy(globals).forEach((value, slot) => (this.globals[slot] = value));
    this.state = copyOf(state);
    this.memory.mark = cells;
  }

  /** Runs one call to its end, or for `mostSteps`. A `listener` is told each step of it. A stand-in may call too. */
  call(procedure: Procedure, values: readonly Value[], mostSteps: number, listener?: Listener): CallResult {
    const result: Locals = [];
    const first: number = this.steps;
    const start: Instruction = {
      ...END,
      at: procedure.at,
      cost: 1,
      run: () => this.enter(procedure, [...values], 0, start),
    };
    const outer = [this.frame, this.callers, this.listener, this.surcharge] as const;
    this.frame = result;
    this.callers = [];
    this.listener = listener;
    this.surcharge = 0;
    const used = (): number => this.steps - first + this.surcharge;
    try {
      const stuck = this.runFrom(start, first + mostSteps);
      if (stuck) this.findEndlessLoop(stuck, mostSteps);
      return { steps: used(), value: result[0] };
    } catch (stop) {
      if (!(stop instanceof Stop)) throw stop;
      stop.at ??= this.at;
      stop.callers = this.callers
        .slice(1)
        .map(({ instruction }) => instruction.at)
        .reverse();
      return { steps: used(), stop };
    } finally {
      this.earlierSurcharge += this.surcharge;
      [this.frame, this.callers, this.listener, this.surcharge] = outer;
    }
  }

  /** Returns the instruction that it had no steps left for. */
  private runFrom(start: Instruction, lastStep: number): Instruction | undefined {
    let instruction: Instruction | undefined = start;
    while (instruction !== undefined && (this.steps += instruction.cost) + this.surcharge <= lastStep)
      instruction = after(instruction, this.frame);
    return instruction;
  }

  /** Runs on a little. The loops around the endless one make no more laps, so it is the outermost that does. */
  private findEndlessLoop(stuck: Instruction, mostSteps: number): void {
    const lastStep = this.steps + this.surcharge + mostSteps / 8;
    let outermost: { depth: number; loop: StatementOf<'loop'> } | undefined;
    let instruction: Instruction | undefined = stuck;
    for (; instruction; instruction = after(instruction, this.frame)) {
      const depth = this.callers.length;
      const { loop, cost } = instruction;
      if (loop && (!outermost || (depth - outermost.depth || loop.at - outermost.loop.at) < 0))
        outermost = { depth, loop };
      if ((this.steps += cost) + this.surcharge <= lastStep) continue;
      const running = `was still running after ${mostSteps.toLocaleString('en')} steps`;
      if (outermost && !isCounted(outermost.loop))
        throw new Stop('endless', `This loop ${running}, so it probably never ends.`, outermost.loop.at);
      throw new Stop(
        'slow',
        `The sketch ${running}, which is as long as it is given.`,
        (outermost?.loop ?? stuck).at,
      );
    }
  }

  private link(procedure: Procedure): Linked {
    let linked = this.linked.get(procedure);
    if (!linked)
      this.linked.set(
        procedure,
        (linked = { plain: undefined, recording: undefined, standIn: undefined, observer: undefined }),
      );
    return linked;
  }

  private codeOf(procedure: Procedure, linked: Linked): Code {
    const [problem] = procedure.problems;
    if (problem)
      throw new Stop(problem.kind === 'outside' ? 'outside' : 'crash', problem.message, problem.at);
    if (procedure.absence) throw new Stop('crash', `There is no function ${procedure.name}.`);
    const code = assemble(procedure, this.program.source, this, this.listener !== undefined);
    return this.listener ? (linked.recording = code) : (linked.plain = code);
  }

  // The rest is the Runtime, for compiled code, built-ins and stand-ins.

  enter(
    procedure: Procedure,
    values: Locals,
    slot: number,
    instruction: Instruction,
  ): Instruction | undefined {
    const linked = this.link(procedure);
    const at = (this.at = instruction.at);
    this.listener?.({ kind: 'call', at, procedure, values: [...values] });
    if (linked.standIn) {
      const value = (this.frame[slot] = linked.standIn(...(values as never[])));
      this.surcharge += 100;
      this.listener?.({ kind: 'return', at, procedure, value });
      return undefined;
    }
    const { entry, slots } =
      (this.listener ? linked.recording : linked.plain) ?? this.codeOf(procedure, linked);
    const onReturn = linked.observer?.(values, at);
    const depth = this.callers.push({ frame: this.frame, slot, instruction, onReturn });
    if (depth > MOST_CALL_DEPTH || depth * slots > MOST_CELLS) {
      const sentence = `${procedure.name} is called again and again, ${(depth - 1).toLocaleString('en')} calls deep, and none has returned.`;
      throw crash(sentence, 'StackOverflowError');
    }
    this.steps += slots;
    while (values.length < slots) values.push(undefined);
    this.frame = values;
    return entry;
  }

  leave(value: Value): Instruction | undefined {
    const { frame, slot, instruction, onReturn } = this.callers.pop() as Caller;
    frame[slot] = value;
    this.frame = frame;
    onReturn?.();
    return instruction.next ?? END;
  }

  record(step: RunStep): void {
    this.listener?.(step);
  }

  spend(steps: number): void {
    this.surcharge += Math.ceil(steps);
  }

  reserve(cells: number): void {
    if (cells > 0) this.spend((cells + this.memory.reserve(cells, this.steps)) / 4);
  }

  text(chars: string): Text {
    this.reserve(cellsOfText(chars));
    return new Text(chars);
  }

  store(array: Value[], bin: number, value: Value): void {
    this.listener?.({ kind: 'write', at: this.at, array, bin, before: array[bin], value });
    array[bin] = value;
  }

  print(text: string, isError = false): void {
    this.listener?.({ kind: 'print', at: this.at, text, isError });
    this.onPrint?.(text, isError);
  }

  show(text: string): void {
    this.onShow?.(text);
  }

  addressOf(object: object): number {
    if (!this.addresses.has(object))
      this.addresses.set(object, Math.imul(++this.addressCount, 0x1b6d3587) >>> 1);
    return this.addresses.get(object) as number;
  }
}
