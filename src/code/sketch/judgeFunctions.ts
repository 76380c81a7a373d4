// Each function on its own: first among the engine's, and if that fails, among the student's.

import { settingUp } from '../../processing/run/lifecycle';
import type { Variable } from '../../processing/tree';
import { zeroOf } from '../../processing/values';
import { listed } from '../../words/text';
import type { Judged } from '../checklist';
import type { Prepared } from './conventions/prepare';
import { forEachFunction, type FunctionName } from './handout';
import * as cards from './parts/cards';
import { resetDecks } from './parts/deal';
import * as deck from './parts/deck';
import * as ring from './parts/ring';
import { doRound } from './parts/round';
import type { StandInMode } from './standIns';
import { ignoredInstructions, judgedAs, judgeUnrun, misspeltName } from './staticChecks';
import { type FailureObserver, testFunction, type Tests } from './testRun';

export const passes = ({ status }: Judged): boolean => status === 'right' || status === 'incomplete';

export function runTests(
  { harness, roles, start, suits, isTooLarge }: Prepared,
  name: FunctionName,
  mode: StandInMode,
  isDealSound: boolean,
  observer?: FailureObserver,
): Judged {
  if (isTooLarge && !(name in deck || name in cards))
    return judgedAs('unchecked', {
      message: "The sketch's arrays are too large for this to be tested. A hand needs only 52 bins.",
    });
  const tests: Record<FunctionName, Tests> = {
    ...deck,
    ...ring,
    ...cards,
    resetDecks: resetDecks(roles, start.undealt),
    doRound: doRound(roles, isDealSound),
  };
  const conventions =
    name === 'getText' ? { ...harness.conventions, suits: suits.getText } : harness.conventions;
  return testFunction({ ...harness, conventions }, name, tests[name], mode, mode === 'own', observer);
}

/** Why a function that failed may not be to blame: it reads a global that other code should have set. */
function excuseOf(
  { harness: { sketch, machine }, start, roles }: Prepared,
  name: FunctionName,
  faulty: FunctionName[],
): string | undefined {
  const { uses, changes } = sketch.reach[name];
  const supplied = roles.players.flatMap((owner) => Object.values(owner)).map((global) => global?.variable);
  const needed = [...uses].filter(
    (one) => one.constant === undefined && !changes.has(one) && !supplied.includes(one),
  );
  const setUp = settingUp(sketch.program).flatMap((procedure) => sketch.reachOf(procedure).procedures);
  machine.restore(start.ready);
  const isBlank = (variable: Variable): boolean =>
    [machine.get(variable)]
      .flat(3)
      .every((value) => value === zeroOf(variable.type.replaceAll('[]', '')) || value === null);
  for (const variable of needed) {
    const isOfSetup =
      !start.isSetUp && setUp.some(({ mentions }) => mentions.has(variable.name)) && isBlank(variable);
    const setter = faulty.find((callee) => sketch.reach[callee].changes.has(variable));
    const setBy = isOfSetup ? 'setup' : setter;
    const source = start.unset.includes(variable) ? sketch.lineName(variable.at) : setBy;
    if (source) return `It needs ${variable.name}, which gets its value in ${source}. Mend that first.`;
  }
  return undefined;
}

export function judgeFunctions(prepared: Prepared): Record<FunctionName, Judged> {
  const { sketch } = prepared.harness;
  const unrun = forEachFunction((name) => judgeUnrun(sketch, name));
  const deal = unrun.resetDecks ?? runTests(prepared, 'resetDecks', 'ours', false);
  const alone = forEachFunction((name) =>
    name === 'resetDecks' ? deal : (unrun[name] ?? runTests(prepared, name, 'ours', passes(deal))),
  );

  return forEachFunction((name) => {
    if (unrun[name]) return alone[name];
    const { at } = sketch.procedures[name];
    const callees = [...sketch.reach[name].calls];
    const faulty = callees.filter((callee) => !passes(alone[callee]));
    let judged = alone[name];
    if (judged.status !== 'right' && callees.some((callee) => sketch.isWritten(callee))) {
      const together = runTests(prepared, name, 'own', passes(deal));
      const leanedOn = passes(judged) ? [] : faulty.filter((callee) => sketch.isWritten(callee));
      const leaning = `It works only with your ${listed(leanedOn)} as it is now, which is faulty. When you mend that, this must change too.`;
      if (together.status === 'right' || (passes(together) && !passes(judged)))
        judged = { ...together, notes: [...together.notes, ...(leanedOn.length > 0 ? [leaning] : [])] };
    }
    const [passedOver] = sketch.reach[name].passedOver;
    if (passedOver && judged.status !== 'right')
      return judgedAs('unchecked', sketch.findingAt(passedOver.at, passedOver.message));
    if (passes(judged)) {
      const findings = [
        ...judged.findings,
        ...ignoredInstructions(sketch, name),
        ...misspeltName(sketch, name),
      ];
      return { ...judged, status: findings.length > 0 ? 'incomplete' : 'right', findings };
    }
    if (sketch.looksLikeStub(name))
      return judgedAs('stub', sketch.findingAt(at, 'It is only a stub so far.'));
    if (prepared.suits.isDisputed && /^(getText|isBetter)$/.test(name))
      return {
        ...judged,
        notes: ["getText and isBetter put the suits in different orders, so both are held to the handout's."],
      };
    const excuse = judged.status === 'wrong' && excuseOf(prepared, name, faulty);
    return excuse ? judgedAs('unchecked', sketch.findingAt(at, excuse)) : judged;
  });
}
