import { error, outside } from '../diagnostics';
import { isLacking } from '../library/lacking';
import { builtinsNamed, CLASS_NAMES } from '../library/table';
import { BUILT_IN_VARIABLES } from '../library/variables';
import { childNamed, childrenNamed, partsOf, type Syntax } from '../parse/syntax';
import type { Assignable, Expression } from '../tree';
import { described, elementOf, isArray, type Type } from '../types';
import { assignment, asTarget, compound, update } from './assignments';
import { methodCall, ownedCall, plainCall } from './calls';
import { assigned, asTest, constant, spanOf, use } from './conversions';
import { numberLiteral, quotedLiteral } from './literals';
import { binary, cast, conditional, unary } from './operators';
import type { Scope } from './scope';

const OUTSIDE: Record<string, string> = {
  LambdaExpression: 'A lambda',
  MethodReference: 'A method reference',
  InstanceofExpression: 'instanceof',
  SwitchExpression: 'A switch that gives a value',
};

const IMPORTS = new Map([
  ['Arrays', 'java.util.Arrays'],
  ['JOptionPane', 'javax.swing.JOptionPane'],
]);

const unwrapped = (node: Syntax): Syntax =>
  node.name === 'ParenthesizedExpression' ? unwrapped(node.children[1]) : node;

function variableUse(node: Syntax, scope: Scope, isOverwritten = false): Expression {
  const variable = scope.variable(node, isOverwritten);
  if (variable.constant === undefined) return use(node, variable);
  return { kind: 'constant', ...spanOf(node), type: variable.type, value: variable.constant, variable };
}

function targetOf(written: Syntax, isOverwritten: boolean, scope: Scope): Assignable {
  const node = unwrapped(written);
  const checked = node.name === 'Identifier' ? variableUse(node, scope, isOverwritten) : valueOf(node, scope);
  if (checked.kind === 'builtin' && node.name === 'FieldAccess')
    throw outside(node.at, 'Changing the size of an image');
  return asTarget(node, checked, isOverwritten, scope);
}

/** `Math.` for the `Math` of `Math.abs`, and `System.out.` for `System.out`. Nothing, if the node is a value. */
function ownerNamedBy(node: Syntax, scope: Scope): string | undefined {
  let first = node;
  while (first.name === 'FieldAccess') first = first.children[0];
  const head = scope.source.textOf(first);
  if (first.name !== 'Identifier' || scope.find(head)) return undefined;
  const written = scope.source.textOf(node).replace(/\s/g, '');
  const name = written.replace(/^(java\.(lang|util)|javax\.swing)\./, '');
  const path = IMPORTS.get(written);
  if (path && !scope.sketch.isImported(path))
    throw error(node.at, `To use ${written}, put this line at the top of the sketch: import ${path};`);
  if (CLASS_NAMES.has(name)) return `${name}.`;
  if (!CLASS_NAMES.has(head) && scope.sketch.isForeign(head))
    throw outside(node.at, scope.source.excerpt(node));
  return undefined;
}

function fieldAccess(node: Syntax, scope: Scope): Expression {
  const before = node.children[0];
  const name = scope.source.textOf(node.children[node.children.length - 1]);
  const owner = ownerNamedBy(before, scope);
  if (owner) {
    const known = BUILT_IN_VARIABLES.get(owner + name);
    if (known) return constant(node, known.type, known.constant);
    if (isLacking(owner, name)) throw outside(node.at, owner + name);
    throw error(node.at, `${owner.slice(0, -1)} has no value called ${name}.`);
  }
  const holder = valueOf(before, scope);
  if (name === 'length' && isArray(holder.type))
    return { kind: 'length', ...spanOf(node), type: 'int', array: holder };
  if (/^P(Image|Font)$/.test(holder.type)) return ownedCall(node, `${holder.type}#`, name, [holder]);
  const advice = builtinsNamed(`${holder.type}#${name}`).length > 0 ? ` Add brackets: ${name}().` : '';
  throw error(
    node.at,
    `${scope.source.excerpt(before)} is ${described(holder.type)}, which has no .${name}.${advice}`,
  );
}

const argumentsOf = (node: Syntax, scope: Scope): Expression[] =>
  partsOf(childNamed(node, 'ArgumentList') as Syntax).map((argument) => valueOf(argument, scope));

function invocation(node: Syntax, scope: Scope): Expression {
  const name = scope.source.textOf(childNamed(node, 'MethodName') as Syntax);
  const [before] = node.children;
  if (before.name === 'MethodName') return plainCall(node, name, argumentsOf(node, scope), scope);
  const owner = ownerNamedBy(before, scope);
  if (owner) return ownedCall(node, owner, name, argumentsOf(node, scope));
  return methodCall(node, name, valueOf(before, scope), argumentsOf(node, scope), scope);
}

function arrayAccess(node: Syntax, scope: Scope): Expression {
  const [array, index] = partsOf(node).map((part) => valueOf(part, scope));
  if (!isArray(array.type)) {
    const advice = array.type === 'String' ? ' For one of its letters, use .charAt(…).' : '';
    throw error(
      node.at,
      `${scope.source.excerpt(array)} is ${described(array.type)}, not an array.${advice}`,
    );
  }
  const bin = assigned(index, 'int', "An array's index", scope);
  return { kind: 'element', ...spanOf(node), type: elementOf(array.type), array, index: bin };
}

function arrayCreation(node: Syntax, scope: Scope): Expression {
  const type = scope.sketch.typeOf(node.children[1], node);
  const sizes = childrenNamed(node, 'Dimension').map((dimension) => partsOf(dimension).at(0));
  const given = sizes.flatMap((size) => size ?? []);
  const items = childNamed(node, 'ArrayInitializer');
  if (items && given.length > 0)
    throw error(node.at, 'Give a new array its size or its values, but not both.');
  if (items) return { ...initialValue(items, type, 'The array', scope), ...spanOf(node) };
  if (given.length === 0 || sizes.findLastIndex(Boolean) >= given.length)
    throw error(node.at, 'A new array needs a size, as in new int[52].');
  const operands = given.map((size) => assigned(valueOf(size, scope), 'int', "An array's size", scope));
  return { kind: 'sizes', ...spanOf(node), type, operands };
}

function objectCreation(node: Syntax, scope: Scope): Expression {
  const type = node.children[0].name === 'new' ? scope.sketch.typeOf(node.children[1]) : undefined;
  if (type === 'String') return ownedCall(node, 'String.', 'new', argumentsOf(node, scope));
  if (type && /^[a-z]/.test(type)) throw error(node.at, `For an array, use square brackets: new ${type}[…].`);
  throw outside(node.at, scope.source.excerpt(node));
}

/** An expression that may be a call which returns nothing. `isDiscarded` spares `i++;` the keeping of its old value. */
export function expressionOf(node: Syntax, scope: Scope, isDiscarded = false): Expression {
  const parts = partsOf(node);
  const symbolAt = (index: number): string => scope.source.textOf(parts[index]);
  const valueAt = (index: number): Expression => valueOf(parts[index], scope);
  switch (node.name) {
    case 'IntegerLiteral':
      return numberLiteral(node, scope);
    case 'StringLiteral':
      return quotedLiteral(node, scope);
    case 'BooleanLiteral':
      return constant(node, 'boolean', scope.source.textOf(node) === 'true');
    case 'null':
      return constant(node, 'null', null);
    case 'Identifier':
      return variableUse(node, scope);
    case 'ParenthesizedExpression':
      return { ...valueAt(0), ...spanOf(node) };
    case 'FieldAccess':
      return fieldAccess(node, scope);
    case 'ArrayAccess':
      return arrayAccess(node, scope);
    case 'MethodInvocation':
      return invocation(node, scope);
    case 'ArrayCreationExpression':
      return arrayCreation(node, scope);
    case 'ObjectCreationExpression':
      return objectCreation(node, scope);
    case 'CastExpression':
      return cast(node, scope.sketch.typeOf(parts[0], node), valueAt(parts.length - 1));
    case 'UnaryExpression': {
      const isNegative = symbolAt(0) === '-' && parts[1].name === 'IntegerLiteral';
      return unary(node, symbolAt(0), isNegative ? numberLiteral(parts[1], scope, true) : valueAt(1));
    }
    case 'BinaryExpression':
      return binary(node, symbolAt(1), valueAt(0), valueAt(2), scope);
    case 'TernaryExpression':
      return conditional(node, asTest(valueAt(0), scope), valueAt(2), valueAt(3));
    case 'UpdateExpression': {
      const isPostfix = parts[1].name === 'UpdateOp';
      const target = targetOf(parts[isPostfix ? 0 : 1], false, scope);
      return update(node, symbolAt(isPostfix ? 1 : 0), target, isPostfix && !isDiscarded, scope);
    }
    case 'AssignmentExpression': {
      const symbol = symbolAt(1).slice(0, -1);
      const target = targetOf(parts[0], symbol === '', scope);
      if (symbol) return compound(node, symbol, target, valueAt(2), scope);
      return assignment(node, target, assigned(valueAt(2), target.type, scope.source.excerpt(target), scope));
    }
    default:
      throw outside(node.at, OUTSIDE[node.name] ?? `"${scope.source.excerpt(node)}"`);
  }
}

export function valueOf(node: Syntax, scope: Scope): Expression {
  const expression = expressionOf(node, scope);
  if (expression.type !== 'void') return expression;
  throw error(node.at, `${scope.source.excerpt(node)} gives no value to use: that function is void.`);
}

/** What follows the `=` of a declaration, which may be a list in braces. */
export function initialValue(node: Syntax, type: Type, place: string, scope: Scope): Expression {
  if (node.name !== 'ArrayInitializer') return assigned(valueOf(node, scope), type, place, scope);
  if (!isArray(type))
    throw error(node.at, `${place} needs ${described(type)}, but a list in braces is an array.`);
  const gap = node.children.find(({ name }, index) => name === ',' && node.children[index - 1].name === ',');
  if (gap) throw error(gap.at, 'A value is missing between two commas.');
  const operands = partsOf(node).map((item) => initialValue(item, elementOf(type), 'Each bin', scope));
  return { kind: 'items', ...spanOf(node), type, operands };
}
