// The one call that failed a test, line by line.

import { MOST_DRAWN } from '../../../explain/notation';
import type { Tab } from '../../../processing/source';
import type { Value } from '../../../processing/values';
import type { ArrayState } from '../../checklist';
import type { Picks } from '../conventions/picks';
import { prepare } from '../conventions/prepare';
import { FUNCTION_NAMES, type FunctionName } from '../handout';
import { passes, runTests } from '../judgeFunctions';
import { Sketch } from '../sketch';
import { judgeUnrun } from '../staticChecks';
import type { TestRun } from '../testRun';
import { LineRecorder } from './lines';
import type { CallFrame } from './narrator';
import type { SourceLine } from './script';

export type NamedArray = ArrayState & { name: string };

/** `arrays` is left out if they have not changed. */
export interface CallLine {
  source: SourceLine;
  arrays?: NamedArray[];
}

const FEWEST_DRAWN = 13;

/** Those of the test, or else any that the function makes, as `generateDeck` does. */
function arraysIn(run: TestRun, { locals }: CallFrame): NamedArray[] {
  const arrays =
    run.arrays?.().map(({ name, before, found }) => ({ name, bins: [], ...before, ...found })) ??
    locals.flatMap(({ variable: { name, type }, value }) =>
      type === 'int[]' && Array.isArray(value) && value.length >= FEWEST_DRAWN
        ? { name, bins: value as number[] }
        : [],
    );
  return arrays.slice(0, 2).map((array) => ({ ...array, bins: array.bins.slice(0, MOST_DRAWN) }));
}

function recorderFor(run: TestRun, [first]: Value[]): LineRecorder<NamedArray[], undefined> {
  const given = Array.isArray(first) ? run.procedure.locals[0].name : undefined;
  return new LineRecorder(run.machine, {
    isBorrowed: (procedure) => procedure !== run.procedure && run.sketch.nameOf(procedure) !== undefined,
    isOwn: (procedure) =>
      FUNCTION_NAMES.some((name) => run.sketch.callees[name] === procedure && run.sketch.isWritten(name)),
    nameOf: (array) => (array === first ? given : undefined),
    effectOf: () => undefined,
    picture: (frame) => arraysIn(run, frame).map((array) => ({ ...array, name: given ?? array.name })),
  });
}

/** Empty if no call of the function fails. The last line tells the finding. */
export function failingCall(tabs: readonly Tab[], picks: Picks, name: FunctionName): CallLine[] {
  const sketch = new Sketch(tabs);
  const prepared = prepare(sketch, picks);
  let lines: ReturnType<typeof recorderFor>['lines'] = [];
  const isDealSound =
    name === 'doRound' &&
    passes(judgeUnrun(sketch, 'resetDecks') ?? runTests(prepared, 'resetDecks', 'ours', false));
  runTests(prepared, name, 'ours', isDealSound, (run, values) => {
    const recorder = recorderFor(run, values);
    const onFinding = (message: string, at?: number): void => {
      const last = recorder.lastLine(message, at);
      lines = [...recorder.lines, last];
    };
    return { listener: recorder.listener, onFinding };
  });
  const drawn = lines.map(({ picture }) => JSON.stringify(picture));
  return lines.map(({ source, picture }, index) => ({
    source,
    ...(drawn[index] !== drawn[index - 1] && { arrays: picture }),
  }));
}
