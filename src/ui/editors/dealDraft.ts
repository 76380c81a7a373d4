import { create } from 'zustand';
import type { Setup } from '../../engine/setup';
import { type Numbers, readDeal, writeDeal } from '../../input/deal/deal';
import { attempt, InputError } from '../../input/schema';
import { useTable } from '../../store/state';

export interface DealDraft {
  text: string;
  numbers: Numbers;
}

export type Reading = ReturnType<typeof readDeal> | InputError | undefined;

const draftFor = ({ deal }: Setup): DealDraft => ({
  text: deal ? writeDeal(deal, '\n') : '',
  numbers: 'ids',
});

/** Kept outside the dialog, so that closing it loses nothing that was typed. */
export const useDealDraft = create<DealDraft>(() => draftFor(useTable.getState().setup));

export const readDealDraft = ({ text, numbers }: DealDraft): Reading =>
  text.trim() === '' ? undefined : attempt(() => readDeal(text, numbers));

function holdsDealOf({ deal }: Setup): boolean {
  const reading = readDealDraft(useDealDraft.getState());
  return !(reading instanceof InputError) && JSON.stringify(reading?.deal) === JSON.stringify(deal);
}

// Text that only repeats the game's deal follows the game; text that was never used stays.
useTable.subscribe(({ setup }, before) => {
  if (setup !== before.setup && holdsDealOf(before.setup) && !holdsDealOf(setup))
    useDealDraft.setState(draftFor(setup));
});
