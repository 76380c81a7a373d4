import type { Deal } from '../engine/setup';
import type { OptionReader } from '../input/optionReader';
import type { CheckRules } from '../input/ruleSet';
import { type OnNote, readTypedDeal } from './typedDeal';

/** What every log is held to. */
export interface Assignment {
  rules: CheckRules;
  deal?: Deal;
}

export function readAssignment(options: OptionReader, onNote?: OnNote): Assignment {
  const typed = readTypedDeal(options, onNote);
  return { rules: options.checkRules(typed?.deal), deal: typed?.deal };
}
