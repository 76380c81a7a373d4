import type { Deal } from '../engine/setup';
import { readDeal } from '../input/deal/deal';
import type { OptionReader } from '../input/optionReader';
import type { CheckRules } from '../input/ruleSet';

/** What every log is held to. */
export interface Assignment {
  rules: CheckRules;
  deal?: Deal;
}

/** `onNote` hears of all that was assumed in reading a typed deal. */
export function readAssignment(options: OptionReader, onNote?: (note: string) => void): Assignment {
  const [numbers, text] = [options.field('numbers'), options.dealText()];
  const typed = text === undefined ? undefined : readDeal(text, numbers);
  for (const note of typed?.notes ?? []) onNote?.(note);
  return { rules: options.checkRules(typed?.deal), deal: typed?.deal };
}
