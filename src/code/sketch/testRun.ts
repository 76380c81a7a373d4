// Calls one function again and again, and stops at the first call that fails.

import type { CallResult, Machine } from '../../processing/run/machine';
import { lastOfKind, type Listener, type RunStep } from '../../processing/run/steps';
import type { Offset } from '../../processing/source';
import type { Procedure } from '../../processing/tree';
import { Stop, type Value } from '../../processing/values';
import type { ArrayChange, CodeFinding, Judged } from '../checklist';
import type { FunctionName } from './handout';
import { earlyReturn, type Hint, hintOnStop } from './hints';
import type { Sketch } from './sketch';
import { type Conventions, type Harness, installStandIns, Misuse, type StandInMode } from './standIns';

/** Enough for a shuffle of 50,000 swaps. The other functions need a few thousand. */
const STEPS_TO_SHUFFLE = 6_000_000;
const STEPS_IN_A_CALL = 300_000;
const STEPS_IN_A_RUN = 30_000_000;
/** A function whose long loop is sure to end is given this many times as much. */
const PATIENCE = 6;
const MOST_RECORDED = 40_000;

/** The tests of one function. They throw if it fails, and otherwise return any ignored instructions and notes. */
export type Tests = (run: TestRun) => Partial<Pick<Judged, 'findings' | 'notes'>> | undefined;

/** Listens to each step of the call that fails, and is then given the finding. */
export type FailureObserver = (
  run: TestRun,
  values: Value[],
) => { listener: Listener; onFinding: (message: string, at?: Offset) => void };

class TestEnded extends Error {
  constructor(
    readonly status: 'wrong' | 'unchecked',
    readonly finding: CodeFinding,
    readonly stop?: Stop,
  ) {
    super(finding.message);
  }
}

export class TestRun {
  readonly sketch: Sketch;
  readonly machine: Machine;
  readonly conventions: Conventions;
  readonly procedure: Procedure;
  calls = 0;
  /** Of the last call, if that was the one to record. */
  steps: RunStep[] = [];
  /** The arrays to draw if the current call fails. */
  arrays?: () => ArrayChange[];
  private stepsUsed = 0;
  private watching?: ReturnType<FailureObserver>;

  constructor(
    readonly harness: Harness,
    readonly name: FunctionName,
    private readonly patience: number,
    private readonly recordedCall?: number,
    private readonly observer?: FailureObserver,
  ) {
    ({ sketch: this.sketch, machine: this.machine, conventions: this.conventions } = harness);
    this.procedure = harness.sketch.procedures[name];
  }

  /** A test that makes many calls to measure chance should now make do with those that it has. */
  get isLowOnSteps(): boolean {
    return this.stepsUsed > STEPS_IN_A_RUN / 2;
  }

  /** Goes back to a state, but draws other random numbers than last time. */
  restart(from = this.harness.ready): void {
    this.machine.restore(from);
    this.machine.seed(this.calls);
    this.stepsUsed += from.cost;
  }

  /** A call that may crash without being at fault. */
  attempt(values: Value[], listener?: Listener): CallResult {
    if (this.stepsUsed > STEPS_IN_A_RUN * this.patience)
      this.giveUpOn(new Stop('slow', `${this.name} takes too many steps for all its tests to be run.`));
    const record: Listener = (step) => {
      if (this.steps.push(step) > MOST_RECORDED) this.steps.splice(0, MOST_RECORDED / 2);
      listener?.(step);
      this.watching?.listener(step);
    };
    this.steps = [];
    const mostSteps = /^(shuffleDeck|resetDecks)$/.test(this.name) ? STEPS_TO_SHUFFLE : STEPS_IN_A_CALL;
    const told = ++this.calls === this.recordedCall ? record : listener;
    if (told === record) this.watching = this.observer?.(this, values);
    const outcome = this.machine.call(this.procedure, values, mostSteps * this.patience, told);
    this.stepsUsed += outcome.steps + this.conventions.size;
    if (outcome.stop?.kind === 'outside' || outcome.stop?.kind === 'slow') this.giveUpOn(outcome.stop);
    return outcome;
  }

  /** `call` is how it is written, such as `getSuit(27)`. */
  call(call: string, values: Value[], listener?: Listener): Value {
    const { value, stop } = this.attempt(values, listener);
    return stop ? this.stopped(call, stop) : value;
  }

  stopped(call: string, stop: Stop): never {
    const account = this.sketch.accountOf(
      stop,
      stop instanceof Misuse ? `misuses ${stop.callee}` : undefined,
    );
    const finding = this.findingOf(`${call} ${account}. ${stop.message}`, stop.at, hintOnStop(this, stop));
    throw new TestEnded('wrong', finding, stop);
  }

  private findingOf(message: string, place?: Offset, hint?: Hint): CodeFinding {
    const at = hint?.at ?? place ?? earlyReturn(this) ?? this.procedure.at;
    this.watching?.onFinding(message, at);
    return {
      ...this.sketch.findingAt(at, message),
      ...(hint && { hint: hint.text }),
      ...(this.arrays && { arrays: this.arrays() }),
    };
  }

  /** With no line of its own, a finding is put at a `return` that came early, or else at the function's first. */
  fail(message: string, at?: Offset, hint?: Hint): never {
    throw new TestEnded('wrong', this.findingOf(message, at, hint));
  }

  giveUp(message: string): never {
    throw new TestEnded('unchecked', this.sketch.findingAt(this.procedure.at, message));
  }

  private giveUpOn(stop: Stop): never {
    throw new TestEnded('unchecked', this.sketch.findingAt(stop.at ?? this.procedure.at, stop.message), stop);
  }

  /** " on line 40", or nothing. */
  on(at?: Offset): string {
    return at === undefined ? '' : ` on ${this.sketch.lineName(at)}`;
  }

  /** For a function whose results are right. */
  incomplete(shortfall: string): ReturnType<Tests> {
    return {
      findings: [this.sketch.findingAt(this.procedure.at, `Its results are right, but ${shortfall}.`)],
    };
  }

  get returnedAt(): Offset | undefined {
    return lastOfKind(this.steps, 'return', () => true)?.at;
  }

  writtenAt(array: Value[], bin: number): Offset | undefined {
    return lastOfKind(this.steps, 'write', (step) => step.array === array && step.bin === bin)?.at;
  }
}

/**
 * Nothing is recorded at first. The same calls always give the same results, so after a failure they are made again,
 * and only the last is recorded, to find its line. `isBrief` leaves that out, where only the status is wanted.
 */
export function testFunction(
  harness: Harness,
  name: FunctionName,
  tests: Tests,
  mode: StandInMode,
  isBrief = false,
  observer?: FailureObserver,
): Judged {
  installStandIns(harness, mode, name);
  const runTests = (patience: number, recordedCall?: number): Judged => {
    const run = new TestRun(harness, name, patience, recordedCall, observer);
    run.restart();
    try {
      const { findings = [], notes = [] } = tests(run) ?? {};
      return { status: findings.length > 0 ? 'incomplete' : 'right', findings, notes };
    } catch (ended) {
      if (!(ended instanceof TestEnded)) throw ended;
      if (ended.stop?.kind === 'slow' && patience === 1 && !isBrief) return runTests(PATIENCE);
      const isFinal =
        isBrief ||
        (ended.stop?.kind === 'endless' && !observer) ||
        ended.status === 'unchecked' ||
        recordedCall !== undefined;
      return isFinal
        ? { status: ended.status, findings: [ended.finding], notes: [] }
        : runTests(patience, run.calls);
    }
  };
  return runTests(1);
}
