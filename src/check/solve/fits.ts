import { OPTION_NAMES, type OptionName, PRESET_NAMES, type Rules, valuesOf } from '../../engine/rules';
import type { RuleSet } from '../../engine/setup';
import { phrase } from '../../explain/ruleText';
import { presetRuleSet } from '../../input/ruleSet';
import { highestLoseAt } from '../../input/schema';
import { PRESET_TITLES } from '../../words/names';
import { counted } from '../../words/numbers';
import type { Fit } from '../findings';
import { type Family, familyOf } from './families';
import { budgetFor, keptOrder, matteredLately, mayMend, type Run, search } from './follow';
import { lacksSuits, ONE_PASS, type Script } from './script';
import type { Failure } from './trial';

/** Whether changing this option could get a run past its failure. */
function mayMatter(option: OptionName, run: Run, { kind }: Failure): boolean {
  if (option === 'shuffle' || option === 'atLimit') return false;
  if (option === 'faceDown' || option === 'shortWar') return matteredLately(option, run);
  return option !== 'loseAt' || kind === 'over' || kind === 'unfinished' || kind === 'result';
}

function changedOptions(ruleSet: RuleSet, run: Run, failure: Failure): Fit[] {
  return OPTION_NAMES.filter((option) => mayMatter(option, run, failure)).flatMap((option) =>
    valuesOf(option).flatMap((value) => {
      const change = { [option]: value } as Partial<Rules>;
      const rules = { ...ruleSet.rules, ...change };
      const isOther =
        value !== ruleSet.rules[option] && rules.loseAt <= highestLoseAt(rules, run.theory.deal);
      return isOther && !(value === 'reshuffle' && keptOrder(run))
        ? { change, ruleSet: { ...ruleSet, rules }, phrase: phrase(option, value) }
        : [];
    }),
  );
}

export const isUsualLimit = ({ table: { rounds } }: Failure): boolean =>
  rounds % 5 === 0 || rounds % ONE_PASS === 0;

/** A game that is stopped after a round number of rounds may have been meant to be. A game of one's own may ask for any. */
function limits(ruleSet: RuleSet, failure: Failure, isWorkedOut: boolean): Fit[] {
  const { rounds } = failure.table;
  const mayBeMeant = isWorkedOut || isUsualLimit(failure) || rounds === ruleSet.maxRounds;
  if (failure.kind !== 'unfinished' || !mayBeMeant) return [];
  return [
    {
      change: { atLimit: 'most-cards', ...(rounds !== ruleSet.maxRounds && { maxRounds: rounds }) },
      ruleSet: { ...ruleSet, rules: { ...ruleSet.rules, atLimit: 'most-cards' }, maxRounds: rounds },
      phrase: `whoever holds more cards after ${counted(rounds, 'round')} wins`,
    },
  ];
}

/** Each other preset, and each change of one option, under which the whole log is possible. */
export function fitsFor({ ruleSet, isWorkedOut }: Family, run: Run, script: Script, failure: Failure): Fit[] {
  if (script.has.has('crash')) return [];
  const { theory } = run;
  const presets = (isWorkedOut ? [] : PRESET_NAMES).map((rules): Fit => ({
    change: { rules },
    ruleSet: presetRuleSet(rules),
    phrase: `the game is ${PRESET_TITLES[rules]}`,
  }));
  const base = isWorkedOut ? { ...ruleSet, rules: rulesOf(theory) } : ruleSet;
  const isSame = (fit: Fit): boolean =>
    OPTION_NAMES.every((name) => fit.ruleSet.rules[name] === base.rules[name]);
  const candidates = [
    ...presets.filter((fit) => !isSame(fit)),
    ...changedOptions(base, run, failure),
    ...limits(base, failure, isWorkedOut),
  ];
  const budget = budgetFor(script);
  const fits = candidates.filter((fit) => {
    // With no suits printed, a rule that turns on them would fit any log.
    if (
      lacksSuits(script) &&
      fit.ruleSet.rules.compare !== base.rules.compare &&
      base.rules.compare === 'rank'
    )
      return false;
    const family = familyOf(fit.ruleSet, script, theory.deal);
    const changed = { ...family.theory, endsAbruptly: theory.endsAbruptly };
    return (
      mayMend(run, changed, family.open, script) && !search(changed, family.open, script, { budget }).failure
    );
  });
  // A coin or a reshuffle allows all that a fixed order does, so they say least.
  const looseness = ({ change }: Fit): number => ['random', 'reshuffle'].indexOf(change.pickup ?? '');
  return fits.sort((one, other) => looseness(one) - looseness(other));
}

export const rulesOf = (theory: Rules): Rules =>
  Object.fromEntries(OPTION_NAMES.map((option) => [option, theory[option]])) as Rules;
