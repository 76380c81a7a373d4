import { type Diagnostic, didYouMean, error, outside } from '../diagnostics';
import type { Builtin } from '../library/builtin';
import { isLacking } from '../library/lacking';
import { builtinNames, builtinsNamed } from '../library/table';
import type { Span } from '../source';
import type { Expression, Procedure } from '../tree';
import { described, elementOf, isArray, type Signature, signatureText, type Type, widens } from '../types';
import { adviceOn, converted, spanOf } from './conversions';
import type { Scope } from './scope';

type Callee = Procedure | Builtin;

const boxes = (from: Type, to: Type): boolean => to === 'Object' || widens(from, to);

function spread({ parameters }: Signature, count: number): Type[] {
  const fixed = parameters.slice(0, -1);
  const rest = Math.max(count - fixed.length, 0);
  return [...fixed, ...Array<Type>(rest).fill(elementOf(parameters[fixed.length]))];
}

/** Java tries widening alone, then boxing too, and only then a list of any length. */
const PHASES = [
  { accepts: widens, isSpread: false },
  { accepts: boxes, isSpread: false },
  { accepts: boxes, isSpread: true },
];

function packed(span: Span, callee: Signature, operands: Expression[]): Expression[] {
  const last = callee.parameters.length - 1;
  const items: Expression = {
    kind: 'items',
    ...spanOf(span),
    type: callee.parameters[last],
    operands: operands.slice(last),
  };
  return [...operands.slice(0, last), items];
}

/** The call of the most specific one that fits, if any does. */
function resolved(span: Span, candidates: readonly Callee[], given: Expression[]): Expression | undefined {
  for (const { accepts, isSpread } of PHASES) {
    const typesOf = (callee: Signature): Type[] =>
      isSpread ? spread(callee, given.length) : callee.parameters;
    const takes = (callee: Signature, types: Type[], test = accepts): boolean =>
      typesOf(callee).length === types.length && typesOf(callee).every((to, index) => test(types[index], to));
    const types = given.map(({ type }) => type);
    const fitting = candidates.filter((callee) => (!isSpread || callee.isVariadic) && takes(callee, types));
    if (fitting.length === 0) continue;
    const callee = fitting.find((one) => fitting.every((other) => takes(other, typesOf(one), widens)));
    if (!callee)
      throw error(span.at, `This call could mean ${fitting.slice(0, 2).map(signatureText).join(' or ')}.`);
    const each = given.map((operand, index) => converted(operand, typesOf(callee)[index]));
    const call = {
      ...spanOf(span),
      type: callee.returns,
      operands: isSpread ? packed(span, callee, each) : each,
    };
    if ('body' in callee) return { kind: 'call', ...call, procedure: callee };
    if (!callee.run)
      throw outside(span.at, `${signatureText(callee).replace(/Object(\[\])?/g, '…')}, on these types,`);
    return { kind: 'builtin', ...call, builtin: callee };
  }
  return undefined;
}

/** `hidden` is 1 for a method, whose first parameter is the value before the dot. */
function misfit(
  span: Span,
  name: string,
  candidates: readonly Callee[],
  given: Expression[],
  hidden: number,
): Diagnostic {
  const types = given.map(({ type }) => type);
  const misses = ({ parameters }: Signature): number[] =>
    [...parameters.keys()].filter((index) => !boxes(types[index], parameters[index]));
  const [nearest] = candidates
    .filter(({ parameters }) => parameters.length === given.length)
    .sort((one, other) => misses(one).length - misses(other).length);
  if (!nearest) {
    const counts = [...new Set(candidates.map(({ parameters }) => parameters.length - hidden))].sort(
      (a, b) => a - b,
    );
    const takes = `${counts.join(' or ')} ${counts.join() === '1' ? 'value' : 'values'}`;
    return error(
      span.at,
      `${name} takes ${takes} in its brackets, but it is given ${given.length - hidden} here.`,
    );
  }
  const [index] = misses(nearest);
  const from = types[index];
  const to = nearest.parameters[index];

  const which = given.length - hidden > 1 ? ` as value ${index + 1 - hidden}` : '';
  return error(
    given[index].at,
    `${name} needs ${described(to)}${which}, but it is given ${described(from)}.${adviceOn(from, to)}`,
  );
}

export const haveSameParameters = (one: Signature, other: Signature): boolean =>
  one.parameters.join() === other.parameters.join();

/** A call with nothing before its name: the sketch's functions, beside Processing's. */
export function plainCall(span: Span, name: string, given: Expression[], scope: Scope): Expression {
  const { sketch, procedure: caller } = scope;
  const named = sketch.procedures.get(name) ?? [];
  const own = named.filter(({ absence }) => !absence);
  const inherited = builtinsNamed(name).filter(
    (builtin) => !own.some((one) => haveSameParameters(one, builtin)),
  );
  const expected = named.filter(({ absence }) => absence === 'missing');
  const garbled = named.find(({ absence }) => absence === 'garbled');

  const call = resolved(span, [...own, ...inherited], given) ?? resolved(span, expected, given);
  if (call?.kind === 'call' && (call.procedure.absence || call.procedure.name !== name)) {
    const hint = didYouMean(name, sketch.procedures.keys());
    const message = `There is no function ${signatureText({ ...call.procedure, name })} yet.${hint}`;
    if (!garbled) sketch.problems.push(error(span.at, message));
    return call;
  }
  if (call) {
    const isStatic =
      (call.kind === 'call' && call.procedure.isStatic) || (call.kind === 'builtin' && call.builtin.isStatic);
    if (!caller.isStatic || isStatic) return call;
    throw error(
      span.at,
      `${caller.name} is static, so it cannot call ${name}, which is not. Remove the word static.`,
    );
  }

  if (garbled) throw sketch.echo(name, span.at, garbled.problems[0]);
  if (
    sketch.isImported(`static javax.swing.JOptionPane.${name}`) &&
    builtinsNamed(`JOptionPane.${name}`).length > 0
  )
    return ownedCall(span, 'JOptionPane.', name, given);
  if (isLacking('', name)) throw outside(span.at, `Processing's ${name}`);
  const candidates = [...named, ...inherited];
  if (candidates.length > 0) throw misfit(span, name, own.length > 0 ? own : candidates, given, 0);
  const hint = didYouMean(name, [...sketch.procedures.keys(), ...builtinNames('')]);
  throw sketch.excuseFor(name, span.at) ?? error(span.at, `There is no function called ${name}.${hint}`);
}

/** `owner` is as in the table of built-ins: `Math.`, or `String#` for a method of the first of `given`. */
export function ownedCall(span: Span, owner: string, name: string, given: Expression[]): Expression {
  const candidates = builtinsNamed(owner + name);
  const call = resolved(span, candidates, given);
  if (call) return call;
  const title = owner.replace(/#$/, '.') + name;
  if (isLacking(owner, name)) throw outside(span.at, title);
  if (candidates.length > 0) throw misfit(span, title, candidates, given, Number(owner.endsWith('#')));
  throw error(
    span.at,
    `${owner.slice(0, -1)} has no function called ${name}.${didYouMean(name, builtinNames(owner))}`,
  );
}

/** Such as `word.length()`. */
export function methodCall(
  span: Span,
  name: string,
  receiver: Expression,
  given: Expression[],
  scope: Scope,
): Expression {
  const { type } = receiver;
  if (/^(String|PImage|PFont)$/.test(type)) return ownedCall(span, `${type}#`, name, [receiver, ...given]);
  const text = scope.source.excerpt(receiver);
  if (type === 'Object' || (type === 'boolean' && scope.sketch.hasBooleanObjects))
    throw outside(span.at, `${text}.${name}`);
  if (!isArray(type)) throw error(span.at, `${text} is ${described(type)}, which has no function ${name}.`);
  if (builtinsNamed(`Array#${name}`).length === 0 && !isLacking('Array#', name)) {
    const advice = /^(length|size)$/.test(name) ? ` Its size is ${text}.length, with no brackets.` : '';
    throw error(span.at, `${text} is an array, which has no function ${name}.${advice}`);
  }
  const call = ownedCall(span, 'Array#', name, [receiver, ...given]);
  return name === 'clone' ? { ...call, type } : call;
}
