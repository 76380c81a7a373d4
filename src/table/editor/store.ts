import * as v from 'valibot';
import { create } from 'zustand';
import { OPTION_NAMES, type Preset, PRESET_NAMES, type Rules, valuesOf } from '../../engine/rules';
import type { Setup } from '../../engine/setup';
import { type Numbers, readDeal, writeDeal } from '../../input/deal/deal';
import { InputError } from '../../input/error';
import { attempt } from '../../input/schema';
import { recall, remember } from '../../page/tabStorage';
import { useTable } from '../store';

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

const draftFor = ({ deal }: Pick<Setup, 'deal'>): DealDraft => ({
  text: deal ? writeDeal(deal, '\n') : '',
  numbers: 'ids',
  isTyped: undefined,
});

export const useDealDraft = create<DealDraft>()(() => draftFor({}));

export type DraftDeal = ReturnType<typeof readDeal> | InputError | undefined;

export const readDealDraft = ({ text, numbers }: DealDraft): DraftDeal =>
  text.trim() === '' ? undefined : attempt(() => readDeal(text, numbers));

export const setDealText = (text: string): void => useDealDraft.setState({ text, isTyped: true });

export function replaceDealText(text: string): void {
  const { text: replaced } = useDealDraft.getState();
  if (text !== replaced)
    useDealDraft.setState({ text, isTyped: true, ...(replaced.trim() !== '' && { replaced }) });
}

export const keepRuleEdits = (key: string, draft?: RulesDraft): void =>
  useDealDraft.setState(({ ruleEdits }) => ({ ruleEdits: { ...ruleEdits, [key]: draft } }));

export const setDealNumbers = (numbers: Numbers): void => useDealDraft.setState({ numbers });

type Dealt = Pick<Setup, 'deal'>;

/** The box follows the game's deal only while it repeats it, and what was typed is never dropped. */
function followDeal(before: Dealt, after: Dealt): void {
  const draft = useDealDraft.getState();
  const reading = readDealDraft(draft);
  if (reading instanceof InputError) return;
  const repeats = ({ deal }: Dealt): boolean => JSON.stringify(reading?.deal) === JSON.stringify(deal);
  if (!repeats(before) || repeats(after)) return;
  if (!draft.isTyped || !reading) useDealDraft.setState(draftFor(after));
  else if (after.deal) useDealDraft.setState({ ...draftFor(after), replaced: draft.text });
}

const RULES = v.custom<Rules>((rules) =>
  OPTION_NAMES.every((option) =>
    v.is(v.object({ [option]: v.union(valuesOf(option).map((value) => v.literal(value))) }), rules),
  ),
);

const KEPT = v.object({
  text: v.string(),
  numbers: v.picklist(['ids', 'strengths']),
  isTyped: v.optional(v.boolean()),
  replaced: v.optional(v.string()),
  ruleEdits: v.optional(
    v.record(v.string(), v.object({ preset: v.picklist(PRESET_NAMES), rules: RULES, limit: v.string() })),
  ),
  /** The deal that was on the table. */
  deal: v.optional(v.tuple([v.array(v.number()), v.array(v.number())])),
});

/** Keeps the editor in step with the table, and its deal and rules across a reload. Returns its off switch. */
export function keepDealDraft(): () => void {
  const { deal, ...kept } = recall('editor', KEPT) ?? { deal: undefined };
  useDealDraft.setState(kept);
  followDeal({ deal }, useTable.getState().setup);
  const unsubscribe = useTable.subscribe(({ setup }, before) => {
    if (setup !== before.setup) followDeal(before.setup, setup);
  });
  const store = (): void =>
    remember('editor', { ...useDealDraft.getState(), deal: useTable.getState().setup.deal });
  addEventListener('pagehide', store);
  return () => {
    unsubscribe();
    removeEventListener('pagehide', store);
  };
}
