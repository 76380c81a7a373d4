// Hints at the cause of a failure. Each is given only if the failing call ran the line that it names.

import { lastOfKind, type RunStep } from '../../processing/run/steps';
import type { Offset } from '../../processing/source';
import { type Expression, type Node, nodesIn, type Variable } from '../../processing/tree';
import type { Stop, Value } from '../../processing/values';
import { capitalised } from '../../words/text';
import type { FunctionName } from './handout';
import type { Sketch } from './sketch';
import { Misuse } from './standIns';

interface FailedCall {
  sketch: Sketch;
  name: FunctionName;
  steps: RunStep[];
}

/** `at` is the line to mend, which the finding is then put on. */
export interface Hint {
  text: string;
  at?: Offset;
}

const nodesOf = ({ sketch, name }: FailedCall): Node[] => sketch.reach[name].nodes;

const lineOf = ({ sketch }: FailedCall, at: number): string => capitalised(sketch.lineName(at));

/** Where a call stands as a statement of its own, with nothing done with its result. */
const isDropped = (nodes: readonly Node[], at: number): boolean =>
  nodes.some(
    (node) => node.kind === 'evaluate' && node.expression.kind === 'call' && node.expression.at === at,
  );

/** `setting` is the last step that set the pointer. If it comes later, the sketch has moved the pointer by hand. */
export function droppedPointer(
  failed: FailedCall,
  callee: FunctionName,
  hand: Value,
  setting?: RunStep,
): Hint | undefined {
  const procedure = failed.sketch.callees[callee];
  const call = lastOfKind(
    failed.steps,
    'call',
    (step) => step.procedure === procedure && step.values[0] === hand && isDropped(nodesOf(failed), step.at),
  );
  if (
    !call ||
    procedure.returns === 'void' ||
    (setting && failed.steps.indexOf(setting) > failed.steps.indexOf(call))
  )
    return undefined;
  const pointer = callee === 'addCardToBottom' ? 'bottom' : 'top';
  return {
    at: call.at,
    text: `${lineOf(failed, call.at)} drops the new ${pointer} that ${callee} returns. Store it: a function cannot change an int that is passed to it.`,
  };
}

export const hidingHint = (sketch: Sketch, { at, name }: Variable): Hint => ({
  at,
  text: `${capitalised(sketch.lineName(at))} declares a new ${name}, which hides the global one. Remove the type before its name.`,
});

export function hiddenGlobal(failed: FailedCall, global: Variable): Hint | undefined {
  const local = lastOfKind(
    failed.steps,
    'assign',
    ({ variable }) => !variable.isGlobal && variable.name === global.name,
  )?.variable;
  if (!local || !nodesOf(failed).some((node) => node.kind === 'declare' && node.variable === local))
    return undefined;
  return hidingHint(failed.sketch, local);
}

export function replacedArray(failed: FailedCall): Hint | undefined {
  const [parameter] = failed.sketch.procedures[failed.name].locals;
  const step = lastOfKind(
    failed.steps,
    'assign',
    ({ variable, before, value }) => variable === parameter && before !== value,
  );
  return (
    step && {
      at: step.at,
      text: `${lineOf(failed, step.at)} makes ${parameter.name} stand for another array. The caller still has the old one, so change its bins instead.`,
    }
  );
}

/** `random(1)`, `random(0, 1)` and `Math.random()`. */
function isFraction(node: Expression): boolean {
  if (node.kind !== 'builtin' || !/^(Math\.)?random$/.test(node.builtin.name)) return false;
  const bounds = node.operands.map((operand) =>
    operand.kind === 'constant' ? (operand.value as number) : NaN,
  );
  return bounds.every((bound) => bound >= 0 && bound <= 1) && (bounds.length < 2 || bounds[0] < 1);
}

export function alwaysZero(failed: FailedCall): Hint | undefined {
  const { source } = failed.sketch.program;
  const visited = new Set(
    failed.steps.flatMap((step) => (step.kind === 'line' ? source.nameOfLine(step.at) : [])),
  );
  const found = nodesOf(failed).find((node): node is Expression => {
    const cuts =
      node.kind === 'operation' || (node.kind === 'builtin' && /^(int|floor)$/.test(node.builtin.name));
    return (
      cuts &&
      node.type === 'int' &&
      node.operands.length === 1 &&
      isFraction(node.operands[0]) &&
      visited.has(source.nameOfLine(node.at))
    );
  });
  return (
    found && {
      at: found.at,
      text: `${source.excerpt(found)} on ${failed.sketch.lineName(found.at)} is always 0: the random number is below 1, and its decimals are cut off.`,
    }
  );
}

export function hintOnStop(failed: FailedCall, stop: Stop): Hint | undefined {
  if (stop instanceof Misuse) {
    const dropped = droppedPointer(failed, stop.callee, stop.hand);
    const uses = failed.steps.filter(
      (step) =>
        step.kind === 'call' &&
        step.procedure === failed.sketch.callees[stop.callee] &&
        step.values[0] === stop.hand,
    );
    const [earlier, last] = uses.slice(-2).map((step) => step.kind === 'call' && step.values[1]);
    return earlier === last ? dropped : undefined;
  }
  const loop = nodesOf(failed).find((node) => node.kind === 'loop' && node.at === stop.at);
  if (
    stop.kind !== 'endless' ||
    loop?.kind !== 'loop' ||
    nodesIn([loop.body]).some(({ kind }) => kind !== 'block')
  )
    return undefined;
  const isSemicolon = failed.sketch.program.source.text[loop.body.at] === ';';
  return isSemicolon
    ? {
        text: "The semicolon after the loop's brackets is its whole body, so the lines below it are not repeated.",
      }
    : undefined;
}

/** A `return` that cut the call short, with statements of the function still to come. */
export function earlyReturn({ sketch, name, steps }: FailedCall): Offset | undefined {
  const procedure = sketch.procedures[name];
  const returned = lastOfKind(steps, 'return', (step) => step.procedure === procedure)?.at;
  const isEarly =
    returned !== undefined && returned < procedure.end - 1 && returned !== procedure.body.at(-1)?.at;
  const [last] = procedure.body.slice(-1);
  const isInLast = last?.kind === 'if' && returned !== undefined && returned > last.at;
  return isEarly && !isInLast ? returned : undefined;
}

/** The loop that went over other bins of this array, and so should have come to the one that it left out. */
export function loopOver(failed: FailedCall, array: Value, kind: 'read' | 'write'): Offset | undefined {
  const touched = lastOfKind(failed.steps, kind, (step) => step.array === array)?.at;
  const holds = (node: Node): boolean =>
    node.kind === 'loop' && nodesIn([node]).some(({ at }) => at === touched);
  return nodesOf(failed).findLast(holds)?.at;
}
