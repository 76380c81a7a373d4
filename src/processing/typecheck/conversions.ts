import { castFor } from '../arithmetic';
import { error } from '../diagnostics';
import type { Span } from '../source';
import type { Assignable, Expression, Operator, Variable } from '../tree';
import { described, elementOf, isArray, isDecimal, isIntegral, isNumeric, type Type, widens } from '../types';
import { Boxed, Stop, type Value } from '../values';
import type { Scope } from './scope';

export const spanOf = ({ at, end }: Span): Span => ({ at, end });

export const constant = (span: Span, type: Type, value: Value): Expression => ({
  kind: 'constant',
  ...spanOf(span),
  type,
  value,
});

export const use = (span: Span, variable: Variable): Assignable => ({
  kind: 'variable',
  ...spanOf(span),
  type: variable.type,
  variable,
});

/** The value of what Java counts as a constant expression. `null` is not one. */
export const constantOf = (expression: Expression): Value =>
  expression.kind === 'constant' ? (expression.value ?? undefined) : undefined;

/** Folded to a constant, if its operands are constants. `1 / 0` is left to crash when it is run. */
export function operation(span: Span, type: Type, operator: Operator, ...operands: Expression[]): Expression {
  const values = operands.map(constantOf);
  try {
    if (!type.startsWith('Object') && !values.includes(undefined))
      return constant(span, type, operator(values[0] as never, values[1] as never, span.at));
  } catch (fault) {
    if (!(fault instanceof Stop)) throw fault;
  }
  return { kind: 'operation', ...spanOf(span), type, operator, operands };
}

/** To a type that it is known to widen to, be cast to or be boxed in. */
export function converted(expression: Expression, to: Type): Expression {
  const from = expression.type;
  if (from === to || from === 'null') return { ...expression, type: to };
  if (to === 'Object') return operation(expression, to, (value: Value) => new Boxed(from, value), expression);
  if (to !== 'Object[]') return operation(expression, to, castFor(from, to), expression);
  const boxEach = (items: Value[] | null): Value =>
    items && items.map((item) => new Boxed(elementOf(from), item));
  return operation(expression, to, boxEach, expression);
}

/** A constant such as 65 may be put in a `char`, a `short` or a `byte` that has room for it. */
export function fitsAsConstant(expression: Expression, to: Type): boolean {
  const value = constantOf(expression);
  if (typeof value !== 'number' || !isIntegral(expression.type) || !/^(byte|short|char)$/.test(to))
    return false;
  return castFor('int', to)(value as never) === value;
}

export function adviceOn(from: Type, to: Type): string {
  if (isDecimal(from) && to === 'int')
    return ` Cut off its decimals with ${from === 'float' ? 'int(…)' : '(int) (…)'}.`;
  if (isNumeric(from) && isNumeric(to)) return ` Cast the whole of it: (${to}) (…).`;
  if (from === 'String' && to === 'char') return ' A char is written in single quotes.';
  if (to === 'String' && !isArray(from)) return ' To make text of it, put "" + before it.';
  if (isArray(from) && elementOf(from) === to)
    return ' Either choose one of its bins, or add [] to the type.';
  return '';
}

/** As Java converts a value that is stored or returned. `place` is what needs the type, such as "j". */
export function assigned(expression: Expression, to: Type, place: string, scope: Scope): Expression {
  const from = expression.type;
  if (widens(from, to) || fitsAsConstant(expression, to)) return converted(expression, to);
  scope.sketch.refuseNullBoolean(expression.at, from, to);
  const found =
    from === 'null' ? 'it is given null' : `${scope.source.excerpt(expression)} is ${described(from)}`;
  throw error(expression.at, `${place} needs ${described(to)}, but ${found}.${adviceOn(from, to)}`);
}

/** The test of an `if`, a loop or a `?:`. */
export function asTest(expression: Expression, scope: Scope): Expression {
  if (expression.type === 'boolean') return expression;
  const text = scope.source.excerpt(expression);
  const advice = expression.kind === 'assign' ? ' To compare, write == and not =.' : '';
  throw error(
    expression.at,
    `A test must be true or false, but ${text} is ${described(expression.type)}.${advice}`,
  );
}
