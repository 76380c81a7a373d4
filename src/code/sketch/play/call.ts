// The one call that failed a test, line by line.

import { MOST_DRAWN } from '../../../explain/coding';
import type { Tab } from '../../../processing/source';
import type { Value } from '../../../processing/values';
import type { ArrayState } from '../../checklist';
import type { Picks } from '../conventions/picks';
import { prepare } from '../conventions/prepare';
import type { Exam } from '../exam';
import type { FunctionName } from '../handout';
import { passes, sit } from '../judgeFunctions';
import { judgeUnrun } from '../reading';
import { Sketch } from '../sketch';
import { LineRecorder } from './lines';
import type { SourceLine } from './script';
import type { CallFrame } from './teller';

export type NamedArray = ArrayState & { name: string };

/** `arrays` is left out if they have not changed. */
export interface CallLine {
  source: SourceLine;
  arrays?: NamedArray[];
}

const FEWEST_DRAWN = 13;

/** Those of the test, or else any that the function makes, as `generateDeck` does. */
function arraysIn(exam: Exam, { locals }: CallFrame): NamedArray[] {
  const arrays =
    exam.arrays?.().map(({ name, before, found }) => ({ name, bins: [], ...before, ...found })) ??
    locals.flatMap(({ variable: { name, type }, value }) =>
      type === 'int[]' && Array.isArray(value) && value.length >= FEWEST_DRAWN
        ? { name, bins: value as number[] }
        : [],
    );
  return arrays.slice(0, 2).map((array) => ({ ...array, bins: array.bins.slice(0, MOST_DRAWN) }));
}

function recorderFor(exam: Exam, [first]: Value[]): LineRecorder<NamedArray[], undefined> {
  const given = Array.isArray(first) ? exam.procedure.locals[0].name : undefined;
  return new LineRecorder(exam.machine, {
    isBorrowed: (procedure) => procedure !== exam.procedure && exam.sketch.nameOf(procedure) !== undefined,
    nameOf: (array) => (array === first ? given : undefined),
    effectOf: () => undefined,
    picture: (frame) => arraysIn(exam, frame).map((array) => ({ ...array, name: given ?? array.name })),
  });
}

/** Empty if no call of the function fails. The last line tells the finding. */
export function failingCall(tabs: readonly Tab[], picks: Picks, name: FunctionName): CallLine[] {
  const sketch = new Sketch(tabs);
  const prepared = prepare(sketch, picks);
  let lines: ReturnType<typeof recorderFor>['lines'] = [];
  const isDealSound =
    name === 'doRound' &&
    passes(judgeUnrun(sketch, 'resetDecks') ?? sit(prepared, 'resetDecks', 'ours', false));
  sit(prepared, name, 'ours', isDealSound, (exam, values) => {
    const recorder = recorderFor(exam, values);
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
