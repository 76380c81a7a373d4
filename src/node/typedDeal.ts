import type { Deal, RuleSet } from '../engine/setup';
import { readDeal } from '../input/deal/deal';
import { strengthsWarnings } from '../input/deal/strengths';
import type { OptionReader } from '../input/optionReader';

/** Hears of all that was assumed in reading a typed deal, or may surprise. */
export type OnNote = (note: string) => void;

export function readTypedDeal(
  options: OptionReader,
  onNote?: OnNote,
): ReturnType<typeof readDeal> | undefined {
  const numbers = options.field('numbers');
  const text = options.dealText();
  const typed = text === undefined ? undefined : readDeal(text, numbers);
  for (const note of typed?.notes ?? []) onNote?.(note);
  return typed;
}

export function readRulesAndDeal(options: OptionReader, onNote?: OnNote): { ruleSet: RuleSet; deal?: Deal } {
  const typed = readTypedDeal(options, onNote);
  const ruleSet = options.ruleSet(typed?.deal);
  const setting = (option: string, value: string): string => `${options.label(option)} ${value}`;
  for (const warning of strengthsWarnings(ruleSet.rules, typed, setting)) onNote?.(warning);
  return { ruleSet, deal: typed?.deal };
}
