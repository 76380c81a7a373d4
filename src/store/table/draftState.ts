import type { Preset, Rules } from '../../engine/rules';
import type { Setup } from '../../engine/setup';
import { type Numbers, writeDeal } from '../../input/deal/deal';

/** Rules being edited, with the limit still as it was typed. */
export interface RulesDraft {
  preset: Preset;
  rules: Rules;
  limit: string;
}

/** Kept outside the dialog, so that closing it loses nothing that was typed. */
export interface DealDraft {
  text: string;
  numbers: Numbers;
  /** Present unless the text only repeats the deal of a link. */
  isTyped?: boolean;
  /** The text that a file or the table's deal last took the place of. */
  replaced?: string;
  /** Edits not yet used, by the rules that they started from. */
  ruleEdits?: Record<string, RulesDraft | undefined>;
}

export const draftFor = ({ deal }: Pick<Setup, 'deal'>): DealDraft => ({
  text: deal ? writeDeal(deal, '\n') : '',
  numbers: 'ids',
  isTyped: undefined,
});
