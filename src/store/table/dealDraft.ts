import * as v from 'valibot';
import { OPTION_NAMES, PRESET_NAMES, type Rules, valuesOf } from '../../engine/rules';
import type { Setup } from '../../engine/setup';
import { type Numbers, readDeal } from '../../input/deal/deal';
import { attempt, InputError } from '../../input/schema';
import type { Stores } from '../stores';
import { recall, remember } from '../tabStorage';
import { type DealDraft, draftFor, type RulesDraft } from './draftState';

export type DraftDeal = ReturnType<typeof readDeal> | InputError | undefined;

export const readDealDraft = ({ text, numbers }: DealDraft): DraftDeal =>
  text.trim() === '' ? undefined : attempt(() => readDeal(text, numbers));

export const setDealText = ({ dealDraft }: Stores, text: string): void =>
  dealDraft.setState({ text, isTyped: true });

export function replaceDealText({ dealDraft }: Stores, text: string): void {
  const { text: replaced } = dealDraft.getState();
  if (text !== replaced)
    dealDraft.setState({ text, isTyped: true, ...(replaced.trim() !== '' && { replaced }) });
}

export const keepRuleEdits = ({ dealDraft }: Stores, key: string, draft?: RulesDraft): void =>
  dealDraft.setState(({ ruleEdits }) => ({ ruleEdits: { ...ruleEdits, [key]: draft } }));

export const setDealNumbers = ({ dealDraft }: Stores, numbers: Numbers): void =>
  dealDraft.setState({ numbers });

type Dealt = Pick<Setup, 'deal'>;

/** The box follows the game's deal only while it repeats it, and what was typed is never dropped. */
export function updateDealDraft({ dealDraft }: Stores, before: Dealt, after: Dealt): void {
  const draft = dealDraft.getState();
  const reading = readDealDraft(draft);
  if (reading instanceof InputError) return;
  const repeats = ({ deal }: Dealt): boolean => JSON.stringify(reading?.deal) === JSON.stringify(deal);
  if (!repeats(before) || repeats(after)) return;
  if (!draft.isTyped || !reading) dealDraft.setState(draftFor(after));
  else if (after.deal) dealDraft.setState({ ...draftFor(after), replaced: draft.text });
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

/** Keeps the editor's deal and rules across a reload. Returns its off switch. */
export function keepDealDraft(stores: Stores): () => void {
  const { dealDraft, table } = stores;
  const kept = recall('editor', KEPT);
  if (kept) {
    const { deal, ...draft } = kept;
    dealDraft.setState(draft);
    updateDealDraft(stores, { deal }, table.getState().setup);
  }
  const store = (): void =>
    remember('editor', { ...dealDraft.getState(), deal: table.getState().setup.deal });
  addEventListener('pagehide', store);
  return () => removeEventListener('pagehide', store);
}
