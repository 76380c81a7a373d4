import { haveSameParameters } from './check/calls';
import { checkInitializer, declareGlobals } from './check/globals';
import { addRoutine, checkBody, declareFunction, newRoutine } from './check/routines';
import { SketchScope } from './check/sketchScope';
import { parseSketch } from './parse/sketch';
import type { Problem } from './problems';
import { Source, type Tab } from './source';
import type { Program, Routine, Signature } from './tree';

const inOrder = (problems: Problem[]): Problem[] => {
  const distinct = new Map(problems.map((problem) => [`${problem.at} ${problem.message}`, problem]));
  return [...distinct.values()].filter(({ kind }) => kind !== 'echo').sort((one, other) => one.at - other.at);
};

export const findRoutine = ({ routines }: Program, signature: Signature): Routine | undefined =>
  routines.find(
    (routine) =>
      routine.name === signature.name &&
      routine.absence !== 'garbled' &&
      haveSameParameters(routine, signature),
  );

/**
 * Parses and checks a sketch. Its problems are in the result, and only text past the limits throws, as `Unreadable`.
 * A call of an `expected` function that the sketch lacks is an error, but its caller can be run with a stand-in.
 */
export function compile(tabs: readonly Tab[], expected: readonly Signature[] = []): Program {
  const source = new Source(tabs);
  const parsed = parseSketch(source);
  const sketch = new SketchScope(source, parsed);

  const globals = declareGlobals(parsed.fields, sketch);
  const functions = (parsed.script ? [parsed.script] : parsed.functions).map((one) =>
    declareFunction(one, sketch),
  );
  for (const signature of expected) {
    const named = sketch.routines.get(signature.name) ?? [];
    if (named.some((routine) => !routine.absence && haveSameParameters(routine, signature))) continue;
    addRoutine({ ...newRoutine(signature, { at: 0, end: 0 }), absence: 'missing' }, sketch);
  }
  for (const global of globals) checkInitializer(global, sketch);
  functions.forEach(checkBody);

  const checked = [...globals.map(({ routine }) => routine), ...functions.map(({ scope }) => scope.routine)];
  return {
    source,
    globals: [...sketch.globals.values()],
    initializers: new Map(globals.map(({ variable, routine }) => [variable, routine])),
    routines: [...sketch.routines.values()].flat(),
    problems: inOrder([...sketch.problems, ...checked.flatMap(({ problems }) => problems)]),
    isOutlined: parsed.isOutlined,
  };
}
