// Hints at the cause of a failure. Each is given only if the failing call ran the line that it names.

import { lastOfKind, type RunStep } from '../../processing/run/steps';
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
): string | undefined {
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
  return `${lineOf(failed, call.at)} drops the new ${pointer} that ${callee} returns. Store it: a function cannot change an int that is passed to it.`;
}

export const hidingHint = (sketch: Sketch, { at, name }: Variable): string =>
  `${capitalised(sketch.lineName(at))} declares a new ${name}, which hides the global one. Remove the type before its name.`;

export function hiddenGlobal(failed: FailedCall, global: Variable): string | undefined {
  const local = lastOfKind(
    failed.steps,
    'assign',
    ({ variable }) => !variable.isGlobal && variable.name === global.name,
  )?.variable;
  if (!local || !nodesOf(failed).some((node) => node.kind === 'declare' && node.variable === local))
    return undefined;
  return hidingHint(failed.sketch, local);
}

export function replacedArray(failed: FailedCall): string | undefined {
  const [parameter] = failed.sketch.procedures[failed.name].locals;
  const step = lastOfKind(
    failed.steps,
    'assign',
    ({ variable, before, value }) => variable === parameter && before !== value,
  );
  return (
    step &&
    `${lineOf(failed, step.at)} makes ${parameter.name} stand for another array. The caller still has the old one, so change its bins instead.`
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

export function alwaysZero(failed: FailedCall): string | undefined {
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
    found &&
    `${source.excerpt(found)} on ${failed.sketch.lineName(found.at)} is always 0: the random number is below 1, and its decimals are cut off.`
  );
}

export function hintOnStop(failed: FailedCall, stop: Stop): string | undefined {
  if (stop instanceof Misuse) {
    const dropped = droppedPointer(failed, stop.callee, stop.hand);
    const uses = failed.steps.filter(
      (step) => step.kind === 'call' && step.procedure.name === stop.callee && step.values[0] === stop.hand,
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
    ? "The semicolon after the loop's brackets is its whole body, so the lines below it are not repeated."
    : undefined;
}
