import type { Setup } from '../../engine/setup';
import { type Numbers, readDeal } from '../../input/deal/deal';
import { attempt, InputError } from '../../input/schema';
import type { Stores } from '../stores';
import { type DealDraft, draftFor, type RulesDraft } from './draftState';

export type DraftDeal = ReturnType<typeof readDeal> | InputError | undefined;

export const readDealDraft = ({ text, numbers }: DealDraft): DraftDeal =>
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

const DRAFT_KEY = 'war-table typed deal';

/** Keeps a deal that was typed and not started in the tab's storage, so that a reload does not erase it. */
export function keepDealDraft({ dealDraft, table }: Stores): () => void {
  try {
    const [, numbers, text] = /^(ids|strengths) ([^]+)/.exec(sessionStorage.getItem(DRAFT_KEY) ?? '') ?? [];
    if (text) dealDraft.setState({ numbers: numbers as Numbers, text });
  } catch {
    // A sandboxed frame has no storage.
    return () => undefined;
  }
  function store(): void {
    const draft = dealDraft.getState();
    const reading = readDealDraft(draft);
    const isStarted =
      !(reading instanceof InputError) &&
      JSON.stringify(reading?.deal) === JSON.stringify(table.getState().setup.deal);
    if (isStarted || draft.text.trim() === '') sessionStorage.removeItem(DRAFT_KEY);
    else sessionStorage.setItem(DRAFT_KEY, `${draft.numbers} ${draft.text}`);
  }
  addEventListener('pagehide', store);
  return () => removeEventListener('pagehide', store);
}
