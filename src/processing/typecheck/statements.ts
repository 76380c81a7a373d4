import { operatorFor } from '../arithmetic';
import { error, outside } from '../diagnostics';
import { childNamed, childrenNamed, hasModifier, partsOf, type Syntax, typeNodeOf } from '../parse/syntax';
import type { Case, Expression, JumpLabel, Operator, Statement, Variable } from '../tree';
import { described, elementOf, isArray, widens } from '../types';
import { update } from './assignments';
import { assigned, asTest, constant, constantOf, operation, spanOf, use } from './conversions';
import { expressionOf, initialValue, valueOf } from './expressions';
import { unlessOnlyDrawing } from './passOver';
import type { JumpTarget, Scope } from './scope';
import { throwStatement } from './throwing';

const OUTSIDE: Record<string, string> = {
  TryStatement: 'try and catch',
  TryWithResourcesStatement: 'try and catch',
  AssertStatement: 'assert',
  SwitchRule: 'A case with ->',
  ClassDeclaration: 'A class',
};

const block = (at: number, body: Statement[], label?: JumpLabel): Statement => ({
  kind: 'block',
  at,
  body,
  label,
});

/** What follows a declarator's `=`. */
export const initializerOf = (declarator: Syntax): Syntax | undefined =>
  childNamed(declarator, 'AssignOp') && declarator.children.at(-1);

/** A final with a constant value is itself a constant. */
export function noteConstant(variable: Variable, value: Expression): void {
  if (variable.isFinal) variable.constant = constantOf(value);
}

function declared(node: Syntax, declarator: Syntax, scope: Scope): Statement {
  const typeNode = typeNodeOf(node);
  const initializer = initializerOf(declarator);
  let value: Expression | undefined;
  const inferred = (): string => {
    if (initializer && initializer.name !== 'ArrayInitializer') value = valueOf(initializer, scope);
    if (value && value.type !== 'null') return value.type;
    throw error(node.at, 'A variable that is declared with var needs a value that shows its type.');
  };
  const typeOf = (): string =>
    typeNode.name === 'var' || scope.source.textOf(typeNode) === 'var'
      ? inferred()
      : scope.sketch.typeOf(typeNode, declarator);
  const variable = scope.declare(declarator.children[0], typeOf, hasModifier(node, 'final'));
  variable.isBlank = variable.isFinal && !initializer;
  if (initializer)
    noteConstant(variable, (value ??= initialValue(initializer, variable.type, variable.name, scope)));
  return { kind: 'declare', at: declarator.at, variable, value };
}

function declaration(node: Syntax, scope: Scope): Statement[] {
  const modifier = childNamed(node, 'Modifiers')?.children.find(({ name }) => /^(?!final)[a-z]/.test(name));
  if (modifier)
    scope.procedure.problems.push(
      error(modifier.at, `A variable inside a function cannot be ${modifier.name}.`),
    );
  return childrenNamed(node, 'VariableDeclarator').flatMap(
    (declarator) => scope.attempt(() => declared(node, declarator, scope)) ?? [],
  );
}

function evaluation(node: Syntax, scope: Scope): Statement {
  if (/^(Assignment|Update|ObjectCreation)Expression$|^MethodInvocation$/.test(node.name))
    return { kind: 'evaluate', at: node.at, expression: expressionOf(node, scope, true) };
  const text = scope.source.excerpt(node);
  const advice = /^[^(]*==/.test(text) ? ' To give a variable a value, write = and not ==.' : '';
  throw error(node.at, `${text} is not a whole statement: nothing is done with its value.${advice}`);
}

const testOf = (node: Syntax, scope: Scope): Expression =>
  scope.attempt(() => asTest(valueOf(node, scope), scope)) ?? constant(node, 'boolean', true);

const bracketed = (node: Syntax): Syntax =>
  (childNamed(node, 'ParenthesizedExpression') as Syntax).children[1];

/** The one statement that an `if`, a loop or a label governs. */
function bodyOf(node: Syntax, scope: Scope, names: string[] = []): Statement {
  if (node.name !== 'LocalVariableDeclaration') return block(node.at, statementsOf([node], scope, names));
  throw error(node.at, 'A declaration cannot stand alone under an if or a loop. Put it in braces.');
}

function within<Result>(
  scope: Scope,
  kind: JumpTarget['kind'],
  names: string[],
  check: (label: JumpLabel) => Result,
): Result {
  const label = Symbol(kind);
  scope.targets.push({ kind, label, names });
  try {
    return scope.inBlock(() => check(label));
  } finally {
    scope.targets.pop();
  }
}

function whileLoop(node: Syntax, label: JumpLabel, scope: Scope): Statement {
  const testsFirst = node.name === 'WhileStatement';
  const test = testOf(bracketed(node), scope);
  const body = bodyOf(node.children[testsFirst ? 2 : 1], scope);
  return { kind: 'loop', at: node.at, label, testsFirst, test, body, update: [] };
}

function forLoop(node: Syntax, label: JumpLabel, scope: Scope): Statement {
  const sections: Syntax[][] = [[]];
  for (const part of node.children[1].children.slice(1, -1)) {
    if (!/^[,;]$/.test(part.name)) sections[sections.length - 1].push(part);
    if (part.name === ';' || part.name === 'LocalVariableDeclaration') sections.push([]);
  }
  const checked = (parts: Syntax[]): Statement[] =>
    parts.flatMap((part) =>
      part.name === 'LocalVariableDeclaration'
        ? declaration(part, scope)
        : (scope.attempt(() => evaluation(part, scope)) ?? []),
    );
  const start = checked(sections[0]);
  const test =
    sections[1].length > 0 ? testOf(sections[1][0], scope) : constant(node.children[0], 'boolean', true);
  const update = checked(sections[2]);
  const body = bodyOf(node.children[2], scope);
  return block(node.at, [
    ...start,
    { kind: 'loop', at: node.at, label, testsFirst: true, test, body, update },
  ]);
}

/** Written out as a loop over an index. */
function forEachLoop(node: Syntax, label: JumpLabel, scope: Scope): Statement {
  const { at } = node;
  const spec = node.children[1];
  const items = valueOf(partsOf(spec).at(-1) as Syntax, scope);
  if (!isArray(items.type))
    throw error(
      items.at,
      `This loop needs an array, but ${scope.source.excerpt(items)} is ${described(items.type)}.`,
    );
  const typeNode = typeNodeOf(spec);
  const type = elementOf(items.type);
  const span = spanOf(items);
  const typeOf = (): string =>
    scope.source.textOf(typeNode) === 'var' ? type : scope.sketch.typeOf(typeNode, spec);
  const variable = scope.declare(
    childNamed(spec, 'Definition') as Syntax,
    typeOf,
    hasModifier(spec, 'final'),
  );

  const temporaries = [scope.temporary(items.type, at), scope.temporary('int', at)];
  const [array, index] = temporaries.map((temporary) => use(span, temporary));
  const item: Expression = { kind: 'element', ...span, type, array, index };
  if (!widens(type, variable.type))
    throw error(
      at,
      `${variable.name} is ${described(variable.type)}, but each bin holds ${described(type)}.`,
    );
  const length: Expression = { kind: 'length', ...span, type: 'int', array };
  const value = assigned(item, variable.type, variable.name, scope);
  return block(at, [
    { kind: 'declare', at, variable: temporaries[0], value: items },
    { kind: 'declare', at, variable: temporaries[1], value: constant(span, 'int', 0) },
    {
      kind: 'loop',
      at,
      label,
      testsFirst: true,
      test: operation(span, 'boolean', operatorFor('<', 'int') as Operator, index, length),
      body: block(at, [{ kind: 'declare', at, variable, value }, bodyOf(node.children[2], scope)]),
      update: [{ kind: 'evaluate', at, expression: update(span, '++', index, false, scope) }],
    },
  ]);
}

function caseValue(node: Syntax, selector: Expression, scope: Scope): Case['value'] {
  const [, label, second] = partsOf(node);
  if (second) throw outside(second.at, 'A case with several values');
  if (!label) return undefined;
  const value = constantOf(assigned(valueOf(label, scope), selector.type, 'A case of this switch', scope));
  if (value !== undefined) return value;
  throw error(
    label.at,
    `A case needs a constant, and ${scope.source.excerpt(label)} is not one. Make it final.`,
  );
}

function switchStatement(node: Syntax, label: JumpLabel, scope: Scope): Statement {
  const selector = valueOf(bracketed(node), scope);
  if (selector.type !== 'String' && !widens(selector.type, 'int'))
    throw error(selector.at, `A switch needs an int, a char or a String, not ${described(selector.type)}.`);
  const cases: Case[] = [];
  const body: Statement[] = [];
  const seen: Set<Case['value']> = new Set();
  for (const part of node.children[2].children.slice(1, -1)) {
    if (part.name === 'SwitchLabel') {
      const value = caseValue(part, selector, scope);
      if (seen.has(value)) throw error(part.at, `This switch already has "${scope.source.excerpt(part)}".`);
      seen.add(value);
      cases.push({ value, start: body.length });
    } else if (cases.length === 0 && part.name !== 'SwitchRule') {
      throw error(part.at, 'A switch must start with a case.');
    } else if (part.name !== ':') body.push(...statementsOf([part], scope));
  }
  return { kind: 'switch', at: node.at, label, selector, cases, body };
}

function labelled(node: Syntax, outerNames: string[], scope: Scope): Statement {
  const name = scope.source.textOf(node.children[0]);
  if (scope.targets.some(({ names }) => names.includes(name)))
    throw error(node.at, `The label ${name} is already in use.`);
  return within(scope, 'labelled', [name], (label) =>
    block(node.at, [bodyOf(node.children[2], scope, [...outerNames, name])], label),
  );
}

function jump(node: Syntax, kind: 'break' | 'continue', scope: Scope): Statement {
  const labelNode = childNamed(node, 'Label');
  const name = labelNode && scope.source.textOf(labelNode);
  const target = scope.targets.findLast((candidate) => {
    if (kind === 'continue' && candidate.kind !== 'loop') return false;
    return name ? candidate.names.includes(name) : candidate.kind !== 'labelled';
  });
  if (target) return { kind, at: node.at, label: target.label };
  const unlabelled = kind === 'break' ? 'a loop or a switch' : 'a loop';
  const place = name ? `a loop labelled ${name}` : unlabelled;
  throw error(node.at, `${kind} can be used only inside ${place}.`);
}

function returnStatement(node: Syntax, scope: Scope): Statement {
  const { name, returns } = scope.procedure;
  const result = partsOf(node).at(1);
  if (result && returns === 'void') throw error(node.at, `${name} is void, so it cannot return a value.`);
  if (!result && returns !== 'void')
    throw error(node.at, `${name} must return ${described(returns)}. Put one after return.`);
  const value = result && assigned(valueOf(result, scope), returns, `The result of ${name}`, scope);
  return { kind: 'return', at: node.at, value };
}

/** `names` are the labels that stand before it. */
function statementOf(node: Syntax, scope: Scope, names: string[]): Statement | Statement[] {
  switch (node.name) {
    case ';':
      return block(node.at, []);
    case 'Block':
      return block(
        node.at,
        scope.inBlock(() => statementsOf(node.children.slice(1, -1), scope)),
      );
    case 'LocalVariableDeclaration':
      return declaration(node, scope);
    case 'ExpressionStatement':
      return evaluation(node.children[0], scope);
    case 'IfStatement': {
      const [, , yes, , no] = node.children;
      const test = testOf(bracketed(node), scope);
      return { kind: 'if', at: node.at, test, yes: bodyOf(yes, scope), no: no && bodyOf(no, scope) };
    }
    case 'WhileStatement':
    case 'DoStatement':
      return within(scope, 'loop', names, (label) => whileLoop(node, label, scope));
    case 'ForStatement':
      return within(scope, 'loop', names, (label) => forLoop(node, label, scope));
    case 'EnhancedForStatement':
      return within(scope, 'loop', names, (label) => forEachLoop(node, label, scope));
    case 'SwitchStatement':
      return within(scope, 'switch', [], (label) => switchStatement(node, label, scope));
    case 'LabeledStatement':
      return labelled(node, names, scope);
    case 'BreakStatement':
      return jump(node, 'break', scope);
    case 'ContinueStatement':
      return jump(node, 'continue', scope);
    case 'ReturnStatement':
      return returnStatement(node, scope);
    case 'ThrowStatement':
      return throwStatement(node, scope);
    case 'ImportDeclaration':
      throw error(node.at, 'An import belongs at the top of the sketch, outside every function.');
    default:
      throw outside(node.at, OUTSIDE[node.name] ?? `"${scope.source.excerpt(node)}"`);
  }
}

export const statementsOf = (nodes: Syntax[], scope: Scope, names: string[] = []): Statement[] =>
  nodes.flatMap((node) => unlessOnlyDrawing(node, scope, () => statementOf(node, scope, names)) ?? []);
