import { error, outside } from '../diagnostics';
import { FIRST_FREE_SLOT } from '../library/variables';
import { childrenNamed, hasModifier, type Syntax, typeNodeOf } from '../parse/syntax';
import type { Procedure, Variable } from '../tree';
import { assignment } from './assignments';
import { spanOf, use } from './conversions';
import { initialValue } from './expressions';
import { unlessOnlyDrawing } from './passOver';
import { newProcedure } from './procedures';
import { Scope } from './scope';
import type { SketchScope } from './sketchScope';
import { initializerOf, noteConstant } from './statements';

interface DeclaredGlobal {
  variable: Variable;
  procedure: Procedure;
  initializer?: Syntax;
}

function declareGlobal(field: Syntax, declarator: Syntax, sketch: SketchScope): DeclaredGlobal[] {
  const name = sketch.source.textOf(declarator.children[0]);
  const { at } = declarator;
  const earlier = sketch.globals.get(name);
  if (earlier) {
    const line = sketch.source.nameOfLine(earlier.at);
    sketch.problems.push(error(at, `There is already a variable called ${name}, from ${line}.`));
    return [];
  }
  const isFinal = hasModifier(field, 'final');
  const isStatic = hasModifier(field, 'static');
  const slot = FIRST_FREE_SLOT + sketch.globals.size;
  const variable: Variable = { name, type: '', at, isGlobal: true, slot, isFinal, isStatic };
  const procedure = newProcedure({ name, returns: 'void', parameters: [], isStatic }, spanOf(declarator));
  const typeNode = typeNodeOf(field);
  const initializer = initializerOf(declarator);
  new Scope(sketch, procedure).attempt(() => {
    variable.type = sketch.typeOf(typeNode, declarator);
    if (initializer) return;
    if (sketch.source.textOf(typeNode) === 'Boolean') throw outside(at, 'A Boolean with no first value');
    if (isFinal) throw error(at, `${name} is final, so it must be given its value where it is declared.`);
  });
  variable.problem = procedure.problems.at(0);
  sketch.globals.set(name, variable);
  return [{ variable, procedure, initializer }];
}

/** In the order in which they get their values: the static ones first. */
export const declareGlobals = (fields: Syntax[], sketch: SketchScope): DeclaredGlobal[] =>
  fields
    .flatMap((field) =>
      childrenNamed(field, 'VariableDeclarator').flatMap((one) => declareGlobal(field, one, sketch)),
    )
    .sort((one, other) => Number(other.variable.isStatic) - Number(one.variable.isStatic));

export function checkInitializer(
  { variable, procedure, initializer }: DeclaredGlobal,
  sketch: SketchScope,
): void {
  const scope = new Scope(sketch, procedure, variable);
  // A type that is outside the language is told with the value, so that both may be passed over.
  const ownProblem = procedure.problems.pop();
  if (!initializer && !ownProblem) return;
  unlessOnlyDrawing(initializer ?? { ...spanOf(procedure), name: ';', children: [] }, scope, () => {
    if (ownProblem || !initializer) throw ownProblem;
    const value = initialValue(initializer, variable.type, variable.name, scope);
    noteConstant(variable, value);
    procedure.body.push({
      kind: 'evaluate',
      at: procedure.at,
      expression: assignment(procedure, use(procedure, variable), value),
    });
  });
  // Otherwise `case SIZE:` would be blamed for the error in SIZE's value.
  variable.problem ??=
    procedure.passedOver.at(0) ?? (variable.isFinal ? procedure.problems.at(0) : undefined);
}
