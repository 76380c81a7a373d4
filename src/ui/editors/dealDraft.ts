import { create } from 'zustand';
import { type Numbers, readDeal, writeDeal } from '../../formats/deal/deal';
import type { Match } from '../../formats/link';
import { attempt, InputError } from '../../formats/schema';
import { useTable } from '../../store/state';

export interface DealDraft {
  text: string;
  numbers: Numbers;
}

export type Reading = ReturnType<typeof readDeal> | InputError | undefined;

const draftFor = ({ deal }: Match): DealDraft => ({
  text: deal ? writeDeal(deal, '\n') : '',
  numbers: 'ids',
});

/** Kept outside the dialog, so that closing it loses nothing that was typed. */
export const useDealDraft = create<DealDraft>(() => draftFor(useTable.getState().match));

export const readDealDraft = ({ text, numbers }: DealDraft): Reading =>
  text.trim() === '' ? undefined : attempt(() => readDeal(text, numbers));

function holdsDealOf({ deal }: Match): boolean {
  const reading = readDealDraft(useDealDraft.getState());
  return !(reading instanceof InputError) && JSON.stringify(reading?.deal) === JSON.stringify(deal);
}

// Text that only repeats the game's deal follows the game; text that was never used stays.
useTable.subscribe(({ match }, before) => {
  if (match !== before.match && holdsDealOf(before.match) && !holdsDealOf(match))
    useDealDraft.setState(draftFor(match));
});
