import type { Offset } from '../source';
import type { Procedure, Variable } from '../tree';
import type { Value } from '../values';

export interface Local {
  variable: Variable;
  /** Undefined until it is set. An array is the array itself, which later steps may write to. */
  value: Value;
}

/** What a recorded run tells its listener. A write has the old value too, so that it can be undone. */
export type RunStep = { at: Offset } & (
  | { kind: 'line'; locals: Local[] }
  | { kind: 'test'; outcome: boolean }
  | { kind: 'call'; procedure: Procedure; values: Value[] }
  | { kind: 'return'; procedure: Procedure; value: Value }
  | { kind: 'assign'; variable: Variable; before: Value; value: Value }
  | { kind: 'read'; array: Value[]; bin: number; value: Value }
  | { kind: 'write'; array: Value[]; bin: number; before: Value; value: Value }
  | { kind: 'print'; text: string; isError: boolean }
);

type RunStepOf<Kind> = Extract<RunStep, { kind: Kind }>;

export type Listener = (step: RunStep) => void;

export const lastOfKind = <Kind extends RunStep['kind']>(
  steps: RunStep[],
  kind: Kind,
  fits: (step: RunStepOf<Kind>) => boolean,
): RunStepOf<Kind> | undefined =>
  steps.findLast((step): step is RunStepOf<Kind> => step.kind === kind && fits(step as RunStepOf<Kind>));
