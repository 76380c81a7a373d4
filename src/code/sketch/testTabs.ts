import { NO_CARD } from '../../engine/cards';
import type { Notation } from '../../explain/notation';
import type { Tab } from '../../processing/source';
import { checklistOf, partOf, type TestResult } from '../checklist';
import { withAllArrays } from './conventions/globals';
import { choicesOf, namesOf, type Picks, type RoleChoice } from './conventions/picks';
import { prepare, type Prepared } from './conventions/prepare';
import { judgeFlow } from './flow/judgeFlow';
import { FLOW, forEachFunction, FUNCTION_NAMES, type FunctionName, marksOf } from './handout';
import { judgeFunctions } from './judgeFunctions';
import { errorsOf, Sketch } from './sketch';
import { HANDOUT_SUITS } from './standIns';
import { judgedAs, judgeUnrun } from './staticChecks';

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

const NOT_JUDGED = 'How the sketch looks, what its keys do, and its comments and style are not judged.';

function checklistFor(sketch: Sketch, prepared?: Prepared): TestResult {
  const functions = prepared
    ? judgeFunctions(prepared)
    : forEachFunction(() => judgedAs('unchecked', { message: UNOUTLINED }));
  const parts = FUNCTION_NAMES.map((name) => partOf(name, marksOf(name), functions[name]));
  parts.push(partOf(FLOW.name, FLOW.marks, judgeFlow(sketch, functions, prepared)));
  return { ...checklistOf('suit-war', parts, errorsOf(sketch.program), FLOW.name), note: NOT_JUDGED };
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
