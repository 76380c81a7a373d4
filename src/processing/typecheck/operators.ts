import { isComparison, operatorFor } from '../arithmetic';
import { type Diagnostic, error, outside } from '../diagnostics';
import { printed } from '../library/texts';
import type { Span } from '../source';
import type { Expression, ExpressionOf, Operator } from '../tree';
import { described, isIntegral, isNumeric, isReference, promoted, type Type, widens } from '../types';
import { constant, constantOf, converted, fitsAsConstant, operation, spanOf } from './conversions';
import type { Scope } from './scope';

/** Java's own limit. */
const LONGEST_CONSTANT = 65_535;

function choice(span: Span, symbol: ExpressionOf<'choice'>['symbol'], ...parts: Expression[]): Expression {
  const [test, yes, no] = parts;
  const values = parts.map(constantOf);
  if (!values.includes(undefined)) return constant(span, yes.type, values[0] ? values[1] : values[2]);
  return { kind: 'choice', ...spanOf(span), type: yes.type, symbol, test, yes, no };
}

function concatenation(span: Span, operands: Expression[], scope: Scope): Expression {
  if (operands.map(constantOf).includes(undefined))
    return { kind: 'concat', ...spanOf(span), type: 'String', operands };
  const chars = operands.map((operand) => printed(operand.type, constantOf(operand))).join('');
  if (chars.length > LONGEST_CONSTANT) throw error(span.at, 'This text is too long for a constant.');
  return constant(span, 'String', scope.sketch.intern(chars));
}

function misuse(span: Span, symbol: string, types: Type[]): Diagnostic {
  if (types.includes('Object') && /^[=!]=$/.test(symbol))
    return outside(span.at, `${symbol} on a ?: whose two sides differ in type`);
  const isMix = types.includes('boolean') && types.some(isNumeric);
  const advice =
    isMix && /^[<>&|]/.test(symbol) ? ' Write each comparison in full, as in a < b && b < c.' : '';
  return error(span.at, `${symbol} cannot be used on ${types.map(described).join(' and ')}.${advice}`);
}

export function unary(span: Span, symbol: string, operand: Expression): Expression {
  if (symbol === '!' && operand.type === 'boolean')
    return choice(span, '!', operand, constant(span, 'boolean', false), constant(span, 'boolean', true));
  const type = promoted(operand.type);
  const operator = symbol === '+' ? (value: number) => value : operatorFor(`unary ${symbol}`, type);
  if (!operator || !isNumeric(operand.type)) throw misuse(span, symbol, [operand.type]);
  // `+1L` passes a bigint through, as it is.
  return operation(span, type, operator, converted(operand, type));
}

export function binary(
  span: Span,
  symbol: string,
  left: Expression,
  right: Expression,
  scope: Scope,
): Expression {
  const types = [left.type, right.type];
  const areBoolean = types.every((type) => type === 'boolean');
  if (symbol === '+' && types.includes('String')) return concatenation(span, [left, right], scope);
  if (symbol === '&&' && areBoolean)
    return choice(span, symbol, left, right, constant(span, 'boolean', false));
  if (symbol === '||' && areBoolean)
    return choice(span, symbol, left, constant(span, 'boolean', true), right);

  if (types.every(isNumeric)) {
    const isShift = /^(<<|>>)/.test(symbol);
    const type = isShift ? promoted(left.type) : promoted(...types);
    const operator = operatorFor(symbol, type);
    const operands = [converted(left, type), converted(right, type)];
    if (operator && (!isShift || isIntegral(right.type)))
      return operation(span, isComparison(symbol) ? 'boolean' : type, operator, ...operands);
  }
  const areComparable =
    !types.includes('Object') && (widens(left.type, right.type) || widens(right.type, left.type));
  if (/^[=!]=$/.test(symbol) ? areComparable : areBoolean && /^[&|^]$/.test(symbol))
    return operation(span, 'boolean', operatorFor(symbol, 'boolean') as Operator, left, right);
  scope.sketch.refuseNullBoolean(span.at, ...types);
  throw misuse(span, symbol, types);
}

function commonType(yes: Expression, no: Expression): Type {
  const types = [yes.type, no.type];
  if (yes.type === no.type) return yes.type;
  if (types.includes('null') && types.every(isReference)) return yes.type === 'null' ? no.type : yes.type;
  if (types.includes('null')) throw outside(yes.at, 'A ?: between a plain value and null');
  if (!types.every(isNumeric)) return 'Object';
  if (types.includes('byte') && types.includes('short')) return 'short';
  // `yes ? 'a' : 0` is a char.
  if (no.type === 'int' && fitsAsConstant(no, yes.type)) return yes.type;
  if (yes.type === 'int' && fitsAsConstant(yes, no.type)) return no.type;
  return promoted(...types);
}

export function conditional(span: Span, test: Expression, yes: Expression, no: Expression): Expression {
  const type = commonType(yes, no);
  return choice(span, '?', test, converted(yes, type), converted(no, type));
}

export function cast(span: Span, to: Type, operand: Expression): Expression {
  const from = operand.type;
  if (widens(from, to) || (isNumeric(from) && isNumeric(to)))
    return { ...converted(operand, to), ...spanOf(span) };
  if (from === 'Object') throw outside(span.at, 'Casting a ?: whose two sides differ in type');
  const converter = to === 'String' ? 'str' : to;
  const advice = /^(str|int|float|boolean)$/.test(converter) ? ` Try ${converter}(…).` : '';
  throw error(span.at, `(${to}) cannot turn ${described(from)} into ${described(to)}.${advice}`);
}
