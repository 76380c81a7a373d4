// What can be judged of a function from its text alone.

import { nearMiss } from '../../processing/diagnostics';
import { nodesIn } from '../../processing/tree';
import { described, signatureText } from '../../processing/types';
import { listed } from '../../words/text';
import type { CodeFinding, Judged, Status } from '../checklist';
import { CALLS_ASKED, firstLineOf, FUNCTION_NAMES, type FunctionName, SIGNATURES } from './handout';
import type { Sketch } from './sketch';

export const judgedAs = (status: Status, ...findings: CodeFinding[]): Judged => ({
  status,
  findings,
  notes: [],
});

function missing(sketch: Sketch, name: FunctionName): Judged {
  const others = sketch.program.procedures.filter(
    (other) => other.absence !== 'missing' && !sketch.nameOf(other),
  );
  const nearName = nearMiss(
    name,
    others.map((other) => other.name),
  );
  const namesake =
    others.find((other) => other.name === name) ?? others.find((other) => other.name === nearName);
  const wanted = `There is no ${firstLineOf(name)}.`;
  if (!namesake) return judgedAs('missing', { message: wanted });
  const found = `There is ${signatureText(namesake)} on ${sketch.lineName(namesake.at)}`;
  return judgedAs(
    'missing',
    sketch.findingAt(
      namesake.at,
      `${wanted} ${found}, but it must have that name, and parameters of those types in that order.`,
    ),
  );
}

/** What a function may do beside its job. Anything else that is outside the language may be part of the job. */
const IS_DRAWING = /^(Processing's|The type (P[A-Z]|Sound|Audio|Minim))/;

/** The status of a function that cannot be run. */
export function judgeUnrun(sketch: Sketch, name: FunctionName): Judged | undefined {
  const procedure = sketch.procedures[name];
  const { procedures, passedOver } = sketch.reach[name];
  const problems = [
    ...sketch.reach[name].problems,
    ...passedOver.filter(({ message }) => !IS_DRAWING.test(message)),
  ];
  if (procedure.absence === 'missing') return missing(sketch, name);
  const findings = (kind: string): CodeFinding[] =>
    problems
      .filter((problem) => problem.kind === kind)
      .slice(0, 5)
      .map(({ at, message }) => sketch.findingAt(at, message));
  if (findings('outside').length > 0) return judgedAs('unchecked', findings('outside')[0]);

  const mistyped = FUNCTION_NAMES.find(
    (other) =>
      other !== name &&
      !sketch.hasRightType(other) &&
      procedures.some(({ mentions }) => mentions.has(sketch.procedures[other].name)),
  );
  if (problems.length > 0 && mistyped)
    return judgedAs(
      'unchecked',
      sketch.findingAt(procedure.at, `It calls ${mistyped}, which returns the wrong type. Mend that first.`),
    );
  if (findings('error').length > 0) return judgedAs('wrong', ...findings('error'));
  if (problems.length > 0) return judgedAs('unchecked', findings('echo')[0]);
  if (sketch.hasRightType(name)) return undefined;
  const found = procedure.returns === 'void' ? 'is void' : `returns ${described(procedure.returns)}`;
  const message = `It ${found}, but it should return ${described(SIGNATURES[name].returns)}: ${firstLineOf(name)}.`;
  return judgedAs(sketch.looksLikeStub(name) ? 'stub' : 'wrong', sketch.findingAt(procedure.at, message));
}

export function misspeltName(sketch: Sketch, name: FunctionName): CodeFinding[] {
  const { name: spelt, at } = sketch.procedures[name];
  return spelt === name
    ? []
    : [sketch.findingAt(at, `It is called ${spelt}, but the handout's name is ${name}, capitals included.`)];
}

/** The handout's instructions on how the function is to be written, where it ignores them. */
export function ignoredInstructions(sketch: Sketch, name: FunctionName): CodeFinding[] {
  const { at, body } = sketch.procedures[name];
  const { nodes, calls } = sketch.reach[name];
  const ignores = (place: number, instruction: string): CodeFinding[] => [
    sketch.findingAt(place, `Its results are right, but the handout asks ${instruction}.`),
  ];
  const omitted = CALLS_ASKED[name]?.filter((callee) => !calls.has(callee)) ?? [];
  if (omitted.length > 0) return ignores(at, `it to call ${listed(omitted)}`);
  if (name === 'generateDeck' && !nodes.some(({ kind }) => kind === 'loop')) return ignores(at, 'for a loop');
  const branch = nodesIn(body).find(
    (node) => /^(if|switch)$/.test(node.kind) || (node.kind === 'choice' && node.symbol === '?'),
  );
  return name === 'getText' && branch
    ? ignores(branch.at, 'it to look the text up in arrays, with no if, switch or ?:')
    : [];
}
