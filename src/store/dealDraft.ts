import type { Preset, Rules } from '../engine/rules';
import type { Setup } from '../engine/setup';
import { type Numbers, readDeal, writeDeal } from '../input/deal/deal';
import { attempt, InputError } from '../input/schema';
import type { Stores } from './stores';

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
  /** The text that a file or the table's deal last took the place of. */
  replaced?: string;
  /** Edits not yet used, by the rules that they started from. */
  ruleEdits?: Record<string, RulesDraft | undefined>;
}

export type Reading = ReturnType<typeof readDeal> | InputError | undefined;

export const draftFor = ({ deal }: Setup): DealDraft => ({
  text: deal ? writeDeal(deal, '\n') : '',
  numbers: 'ids',
});

export const readDealDraft = ({ text, numbers }: DealDraft): Reading =>
  text.trim() === '' ? undefined : attempt(() => readDeal(text, numbers));

export const setDealText = ({ dealDraft }: Stores, text: string): void => dealDraft.setState({ text });

export function replaceDealText({ dealDraft }: Stores, text: string): void {
  const { text: replaced } = dealDraft.getState();
  if (text !== replaced) dealDraft.setState({ text, ...(replaced.trim() !== '' && { replaced }) });
}

export const keepRuleEdits = ({ dealDraft }: Stores, key: string, draft?: RulesDraft): void =>
  dealDraft.setState(({ ruleEdits }) => ({ ruleEdits: { ...ruleEdits, [key]: draft } }));

export const setDealNumbers = ({ dealDraft }: Stores, numbers: Numbers): void =>
  dealDraft.setState({ numbers });

/** Text that only repeats the game's deal follows the game; text that was never used stays. */
export function updateDealDraft({ dealDraft }: Stores, before: Setup, after: Setup): void {
  const reading = readDealDraft(dealDraft.getState());
  if (reading instanceof InputError) return;
  const repeats = ({ deal }: Setup): boolean => JSON.stringify(reading?.deal) === JSON.stringify(deal);
  if (repeats(before) && !repeats(after)) dealDraft.setState(draftFor(after));
}
