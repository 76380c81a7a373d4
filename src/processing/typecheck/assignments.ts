import { error } from '../diagnostics';
import type { Syntax } from '../parse/syntax';
import type { Span } from '../source';
import type { Assignable, Expression } from '../tree';
import { described, isNumeric } from '../types';
import { assigned, constant, converted, spanOf, use } from './conversions';
import { binary } from './operators';
import type { Scope } from './scope';

export const assignment = (
  span: Span,
  target: Assignable,
  value: Expression,
  result?: Expression,
): Expression => ({
  kind: 'assign',
  ...spanOf(span),
  type: target.type,
  target,
  value,
  result,
});

/** `node` is the left side as written, and `checked` what it came to. */
export function asTarget(
  node: Syntax,
  checked: Expression,
  isOverwritten: boolean,
  scope: Scope,
): Assignable {
  const text = scope.source.excerpt(node);
  if (checked.kind === 'length')
    throw error(node.at, `${text} cannot be changed. An array keeps the size that it was made with.`);
  const variable = checked.kind === 'variable' || checked.kind === 'constant' ? checked.variable : undefined;
  if (!/^(Identifier|ArrayAccess)$/.test(node.name) || !(variable ?? checked.kind === 'element'))
    throw error(node.at, `${text} is not a variable, so it cannot be given a value.`);
  if (variable?.isFinal && !(variable.isBlank && isOverwritten))
    throw error(node.at, `${text} is final, so it cannot be changed.`);
  return checked as Assignable;
}

/** The expression, made to keep its value, and a later use of that value. */
function kept(expression: Expression, scope: Scope): [Expression, Expression] {
  if (expression.kind === 'constant') return [expression, expression];
  const keeper = use(expression, scope.temporary(expression.type, expression.at));
  return [assignment(expression, keeper, expression), keeper];
}

/** The target to write to, and the same one to read, so that `a[i++] += 1` works out `i++` once. */
function evaluatedOnce(target: Assignable, scope: Scope): [Assignable, Assignable] {
  if (target.kind === 'variable') return [target, target];
  const [array, sameArray] = kept(target.array, scope);
  const [index, sameIndex] = kept(target.index, scope);
  return [
    { ...target, array, index },
    { ...target, array: sameArray, index: sameIndex },
  ];
}

/** `x += y` is `x = (T) (x + y)`. */
export function compound(
  span: Span,
  symbol: string,
  target: Assignable,
  operand: Expression,
  scope: Scope,
): Expression {
  const [written, read] = evaluatedOnce(target, scope);
  const value = binary(span, symbol, read, operand, scope);
  const place = scope.source.excerpt(target);
  const isCast = isNumeric(value.type) && isNumeric(target.type);
  return assignment(
    span,
    written,
    isCast ? converted(value, target.type) : assigned(value, target.type, place, scope),
  );
}

/** `++` and `--`. */
export function update(
  span: Span,
  symbol: string,
  target: Assignable,
  givesOld: boolean,
  scope: Scope,
): Expression {
  if (!isNumeric(target.type)) throw error(span.at, `${symbol} cannot be used on ${described(target.type)}.`);
  const [written, read] = evaluatedOnce(target, scope);
  const [old, result] = givesOld ? kept(read, scope) : [read];
  const value = binary(span, symbol[0], old, constant(span, 'int', 1), scope);
  return assignment(span, written, converted(value, target.type), result);
}
