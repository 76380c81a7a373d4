import { error, outside } from '../diagnostics';
import { builtinsNamed } from '../library/table';
import type { ParsedFunction } from '../parse/sketch';
import { childNamed, hasModifier, partsOf, type Syntax, typeNodeOf } from '../parse/syntax';
import type { Span } from '../source';
import type { Procedure, Statement } from '../tree';
import { type Signature, signatureText } from '../types';
import { haveSameParameters } from './calls';
import { checkPaths } from './paths';
import { Scope } from './scope';
import type { SketchScope } from './sketchScope';
import { statementsOf } from './statements';

/** A function whose first line has been checked. `scope` holds its parameters. */
interface DeclaredFunction {
  scope: Scope;
  statements: Syntax[];
}

export const newProcedure = (signature: Signature, span: Span, mentions = new Set<string>()): Procedure => ({
  ...signature,
  ...span,
  locals: [],
  body: [],
  problems: [],
  passedOver: [],
  mentions,
});

function declareParameter(node: Syntax, scope: Scope): void {
  const { procedure, sketch } = scope;
  if (node.name === 'ReceiverParameter') throw outside(node.at, 'this');
  if (procedure.isVariadic) throw error(node.at, 'Only the last parameter can have three dots.');
  procedure.isVariadic = node.name === 'SpreadParameter';
  const declarator = childNamed(node, 'VariableDeclarator') ?? node;
  const typeOf = (): string =>
    sketch.typeOf(typeNodeOf(node), declarator) + (procedure.isVariadic ? '[]' : '');
  const { type } = scope.declare(
    childNamed(declarator, 'Definition') as Syntax,
    typeOf,
    hasModifier(node, 'final'),
  );
  procedure.parameters.push(type);
}

function checkHeader(syntax: Syntax, scope: Scope): void {
  const { procedure, sketch } = scope;
  if (childNamed(syntax, 'TypeParameters')) throw outside(syntax.at, 'A generic function');
  procedure.isStatic = hasModifier(syntax, 'static');
  for (const parameter of partsOf(childNamed(syntax, 'FormalParameters') as Syntax))
    declareParameter(parameter, scope);
  procedure.returns = sketch.typeOf(typeNodeOf(syntax), syntax);
}

/** A sketch is a subclass of Processing's own, so a function of its own may replace a built-in, but only with its like. */
function checkOverride(procedure: Procedure, syntax: Syntax): void {
  const builtin = builtinsNamed(procedure.name).find((other) => haveSameParameters(procedure, other));
  if (!builtin) return;
  const isHidden = hasModifier(syntax, 'private') || hasModifier(syntax, 'protected');
  if (builtin.returns === procedure.returns && builtin.isStatic === procedure.isStatic && !isHidden) return;
  const advice =
    builtin.returns === 'void' && !builtin.isStatic
      ? 'Make yours plain void, or rename it.'
      : 'Rename yours.';
  throw error(procedure.at, `Processing already has a function ${signatureText(builtin)}. ${advice}`);
}

export function addProcedure(procedure: Procedure, sketch: SketchScope): void {
  const named = sketch.procedures.get(procedure.name) ?? [];
  const twin = named.find(
    (other) => !other.absence && !procedure.absence && haveSameParameters(procedure, other),
  );
  if (!twin) return void sketch.procedures.set(procedure.name, [...named, procedure]);
  const line = sketch.source.nameOfLine(twin.at);
  twin.problems.push(
    error(procedure.at, `There is already a function ${signatureText(twin)}, on ${line}. Keep only one.`),
  );
}

export function declareFunction(parsed: ParsedFunction, sketch: SketchScope): DeclaredFunction {
  const { name, at, end, mentions, syntax, problem } = parsed;
  const procedure = newProcedure(
    { name, returns: 'void', parameters: [], isStatic: false },
    { at, end },
    mentions,
  );
  const scope = new Scope(sketch, procedure);
  const isScript = syntax?.name === 'Program';
  if (syntax && !isScript) scope.attempt(() => checkHeader(syntax, scope));
  if (!syntax || procedure.problems.length > 0) procedure.absence = 'garbled';
  else scope.attempt(() => checkOverride(procedure, syntax));
  if (problem) procedure.problems.push(problem);
  addProcedure(procedure, sketch);
  if (!syntax || procedure.absence || problem) return { scope, statements: [] };

  const statements = isScript ? syntax.children : childNamed(syntax, 'Block')?.children.slice(1, -1);
  if (!statements)
    procedure.problems.push(error(at, `${name} has no body. Remove the semicolon after its brackets.`));
  return { scope, statements: statements ?? [] };
}

/** Processing makes the window before `setup` starts, wherever in it `size(500, 400)` stands. */
function sizeFirst(body: Statement[]): Statement[] {
  const makesWindow = (statement: Statement): boolean =>
    statement.kind === 'evaluate' &&
    statement.expression.kind === 'builtin' &&
    /^(size|fullScreen)$/.test(statement.expression.builtin.name) &&
    statement.expression.operands.every(({ kind }) => kind === 'constant');
  return [...body.filter(makesWindow), ...body.filter((statement) => !makesWindow(statement))];
}

export function checkBody({ scope, statements }: DeclaredFunction): void {
  const { procedure } = scope;
  procedure.body = statementsOf(statements, scope);
  if (procedure.problems.length === 0) scope.attempt(() => checkPaths(procedure));
  if (procedure.name === 'setup') procedure.body = sizeFirst(procedure.body);
}
