import { distance } from 'fastest-levenshtein';
import type { Diagnostic } from './diagnostics';
import { parseSketch } from './parse/sketch';
import { SketchText, type Tab } from './source';
import type { Procedure, TypedProgram } from './tree';
import { haveSameParameters } from './typecheck/calls';
import { checkInitializer, declareGlobals } from './typecheck/globals';
import { addProcedure, checkBody, declareFunction, newProcedure } from './typecheck/procedures';
import { SketchScope } from './typecheck/sketchScope';
import type { Signature } from './types';

const inOrder = (problems: Diagnostic[]): Diagnostic[] => {
  const distinct = new Map(problems.map((problem) => [`${problem.at} ${problem.message}`, problem]));
  return [...distinct.values()].filter(({ kind }) => kind !== 'echo').sort((one, other) => one.at - other.at);
};

export const findProcedure = ({ procedures }: TypedProgram, signature: Signature): Procedure | undefined =>
  procedures.find(
    (procedure) =>
      (procedure.meant ?? procedure.name) === signature.name &&
      procedure.absence !== 'garbled' &&
      haveSameParameters(procedure, signature),
  );

const MOST_LETTERS_OFF = 2;

/** Such as `RemoveTopCard` or `getSuite`. A helper such as `int getNext(int)` is no `String getText(int)`. */
function misspellingOf(
  wanted: Signature,
  expected: readonly Signature[],
  sketch: SketchScope,
): Procedure | undefined {
  const lettersOff = (one: Signature, other = wanted): number =>
    distance(one.name.toLowerCase(), other.name.toLowerCase());
  return [...sketch.procedures.values()]
    .flat()
    .filter((one) => !one.absence && !one.meant && haveSameParameters(one, wanted))
    .filter(
      (one) =>
        lettersOff(one) <=
        (one.returns === wanted.returns || wanted.returns === 'void' ? MOST_LETTERS_OFF : 0),
    )
    .filter((one) => expected.every((other) => lettersOff(one, other) >= lettersOff(one)))
    .sort((one, other) => lettersOff(one) - lettersOff(other))
    .at(0);
}

/**
 * Parses and checks a sketch. Its problems are in the result, and only text past the limits throws, as `Unreadable`.
 * A call of an `expected` function that the sketch lacks is an error, but its caller can be run with a stand-in.
 * One that is misspelt is taken for the expected one.
 */
export function compile(tabs: readonly Tab[], expected: readonly Signature[] = []): TypedProgram {
  const source = new SketchText(tabs);
  const parsed = parseSketch(source);
  const sketch = new SketchScope(source, parsed);

  const globals = declareGlobals(parsed.fields, sketch);
  const functions = (parsed.script ? [parsed.script] : parsed.functions).map((one) =>
    declareFunction(one, sketch),
  );
  for (const signature of expected) {
    const named = sketch.procedures.get(signature.name) ?? [];
    if (named.some((procedure) => !procedure.absence && haveSameParameters(procedure, signature))) continue;
    const misspelt = misspellingOf(signature, expected, sketch);
    if (misspelt)
      sketch.procedures.set(signature.name, [...named, Object.assign(misspelt, { meant: signature.name })]);
    else addProcedure({ ...newProcedure(signature, { at: 0, end: 0 }), absence: 'missing' }, sketch);
  }
  for (const global of globals) checkInitializer(global, sketch);
  functions.forEach(checkBody);

  const checked = [
    ...globals.map(({ procedure }) => procedure),
    ...functions.map(({ scope }) => scope.procedure),
  ];
  return {
    source,
    globals: [...sketch.globals.values()],
    initializers: new Map(globals.map(({ variable, procedure }) => [variable, procedure])),
    procedures: [...new Set([...sketch.procedures.values()].flat())],
    problems: inOrder([
      ...sketch.problems,
      ...checked.flatMap(({ problems, passedOver }) => [...problems, ...passedOver]),
    ]),
    isOutlined: parsed.isOutlined,
  };
}
