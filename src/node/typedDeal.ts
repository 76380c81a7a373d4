import type { Deal, RuleSet } from '../engine/setup';
import { readDeal } from '../input/deal/deal';
import { strengthsWarnings } from '../input/deal/strengths';
import type { OptionReader } from '../input/optionReader';

/** The rules, and the typed deal if there is one. `onNote` hears all that was assumed or may surprise. */
export function readRulesAndDeal(
  options: OptionReader,
  onNote?: (note: string) => void,
): { ruleSet: RuleSet; deal?: Deal } {
  const [numbers, text] = [options.field('numbers'), options.dealText()];
  const typed = text === undefined ? undefined : readDeal(text, numbers);
  for (const note of typed?.notes ?? []) onNote?.(note);
  const ruleSet = options.ruleSet(typed?.deal);
  const setting = (option: string, value: string): string => `${options.label(option)} ${value}`;
  for (const warning of strengthsWarnings(ruleSet.rules, typed, setting)) onNote?.(warning);
  return { ruleSet, deal: typed?.deal };
}
