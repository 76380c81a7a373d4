import type { Tab } from '../../processing/source';
import { listed } from '../../words/text';
import { checklistOf, type Judged, partOf, type Status, type TestResult } from '../checklist';
import { prepare } from './conventions/prepare';
import type { Roles } from './conventions/roles';
import { FLOW, forEachFunction, FUNCTION_NAMES, type FunctionName, marksOf } from './handout';
import { judgeFunctions } from './judgeFunctions';
import { judgeFlow } from './parts/flow';
import { judgedAs } from './reading';
import { errorsOf, Sketch } from './sketch';

/** Why the whole sketch is not worth running yet, if it is not. */
function flowBlocker(sketch: Sketch, functions: Record<FunctionName, Judged>): Judged | undefined {
  const { problems } = sketch.program;
  const error = problems.find(({ kind }) => kind === 'error');
  if (error)
    return judgedAs('wrong', sketch.findingAt(error.at, `The sketch does not compile. ${error.message}`));
  const namesOf = (...statuses: Status[]): string[] =>
    FUNCTION_NAMES.filter((name) => statuses.includes(functions[name].status));
  const [unwritten, unchecked] = [namesOf('stub', 'missing'), namesOf('unchecked')];
  if (unwritten.length > 0)
    return judgedAs('unchecked', {
      message: `A whole game needs ${unwritten.length > 3 ? 'all thirteen functions' : listed(unwritten)}.`,
    });
  if (problems.length > 0)
    return judgedAs('unchecked', sketch.findingAt(problems[0].at, problems[0].message));
  return unchecked.length > 0
    ? judgedAs('unchecked', { message: `It rests on ${listed(unchecked)}, which could not be tested.` })
    : undefined;
}

function judge(sketch: Sketch): { functions: Record<FunctionName, Judged>; roles?: Roles } {
  const message = 'The functions cannot be told apart until the first error is mended.';
  if (!sketch.program.isOutlined)
    return { functions: forEachFunction(() => judgedAs('unchecked', { message })) };
  const prepared = prepare(sketch);
  return { functions: judgeFunctions(prepared), roles: prepared.roles };
}

/** Tests the fourteen parts of a Suit War sketch. Text that is no sketch, or is past the limits, throws an InputError. */
export function testTabs(tabs: readonly Tab[]): TestResult {
  const sketch = new Sketch(tabs);
  const { functions, roles } = judge(sketch);
  const wrong = FUNCTION_NAMES.filter((name) => functions[name].status === 'wrong');
  const flow = flowBlocker(sketch, functions) ?? judgeFlow(sketch, roles as Roles, wrong);
  const parts = FUNCTION_NAMES.map((name) => partOf(name, marksOf(name), functions[name]));
  parts.push(partOf(FLOW.name, FLOW.marks, flow));
  return checklistOf('suit-war', parts, errorsOf(sketch.program), FLOW.name);
}
