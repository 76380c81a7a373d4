import { NO_CARD } from '../../engine/cards';
import type { Notation } from '../../explain/notation';
import type { Tab } from '../../processing/source';
import { listed } from '../../words/text';
import { checklistOf, type Judged, partOf, type Status, type TestResult } from '../checklist';
import { withAllArrays } from './conventions/globals';
import { choicesOf, namesOf, type Picks, type RoleChoice } from './conventions/picks';
import { prepare, type Prepared } from './conventions/prepare';
import type { Roles } from './conventions/roles';
import { FLOW, forEachFunction, FUNCTION_NAMES, type FunctionName, marksOf } from './handout';
import { judgeFunctions } from './judgeFunctions';
import { judgeFlow } from './parts/flow';
import { errorsOf, Sketch } from './sketch';
import { HANDOUT_SUITS } from './standIns';
import { judgedAs, judgeUnrun } from './staticChecks';

/** Why the whole sketch is not worth running yet, if it is not. */
function flowBlocker(sketch: Sketch, functions: Record<FunctionName, Judged>): Judged | undefined {
  const { problems } = sketch.program;
  const error = problems.find(({ kind }) => kind === 'error');
  if (error)
    return judgedAs('wrong', sketch.findingAt(error.at, `The sketch does not compile. ${error.message}`));
  const having = (...statuses: Status[]): string[] =>
    FUNCTION_NAMES.filter((name) => statuses.includes(functions[name].status));
  const unwritten = having('stub', 'missing');
  const unchecked = having('unchecked');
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

/** The checklist, with what the page needs to draw it and to follow it up. */
export interface SketchReport {
  result: TestResult;
  notation: Notation;
  /** The functions that compile, and fail on a call. */
  failing: FunctionName[];
  /** Empty unless the student has picked variables, or needs to. */
  choices: RoleChoice[];
}

export const UNOUTLINED = 'The functions cannot be told apart until the first error is mended.';

function checklistFor(sketch: Sketch, prepared?: Prepared): TestResult {
  const functions = prepared
    ? judgeFunctions(prepared)
    : forEachFunction(() => judgedAs('unchecked', { message: UNOUTLINED }));
  const wrong = FUNCTION_NAMES.filter((name) => functions[name].status === 'wrong');
  const flow = flowBlocker(sketch, functions) ?? judgeFlow(sketch, prepared?.roles as Roles, wrong);
  const parts = FUNCTION_NAMES.map((name) => partOf(name, marksOf(name), functions[name]));
  parts.push(partOf(FLOW.name, FLOW.marks, flow));
  return checklistOf('suit-war', parts, errorsOf(sketch.program), FLOW.name);
}

function choicesIn({ harness, roles, start }: Prepared, { parts }: TestResult, picks: Picks): RoleChoice[] {
  withAllArrays(harness.machine, start.ready);
  const choices = choicesOf(roles, harness.machine);
  const isStuck = parts.some(
    ({ name, status }) =>
      (name === 'resetDecks' || name === 'doRound') &&
      harness.sketch.isWritten(name) &&
      /^(unchecked|wrong)$/.test(status),
  );
  const isWanted = choices.some(({ key, chosen }) => (chosen ? chosen === picks[key] : isStuck));
  return isWanted ? choices : [];
}

/** Tests the fourteen parts of a Suit War sketch. Text that is no sketch, or is past the limits, throws an InputError. */
export function reportOn(tabs: readonly Tab[], picks: Picks = {}): SketchReport {
  const sketch = new Sketch(tabs);
  const prepared = sketch.program.isOutlined ? prepare(sketch, picks) : undefined;
  const result = checklistFor(sketch, prepared);
  const { noCard, suits } = prepared?.harness.conventions ?? { noCard: NO_CARD, suits: HANDOUT_SUITS };
  return {
    result,
    notation: { noCard, suits, names: prepared ? namesOf(prepared.roles.players) : {} },
    failing: FUNCTION_NAMES.filter(
      (name, part) => result.parts[part].status === 'wrong' && !judgeUnrun(sketch, name),
    ),
    choices: prepared && !prepared.isTooLarge ? choicesIn(prepared, result, picks) : [],
  };
}

export const testTabs = (tabs: readonly Tab[]): TestResult => reportOn(tabs).result;
