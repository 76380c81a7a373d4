import { writeLink } from '../input/link';
import { linkIn } from '../input/loggedGame';
import { isFramed } from './framed';
import { openLink } from './games';
import { isPlaying, isSeeking, linkOf, type TableState } from './state';
import type { Stores } from './stores';

// Browsers refuse a page that rewrites its address too often; Safari allows 100 times in 30 seconds.
const BURST = 30;
const REFILL_MS = 500;
/** Rewriting the address costs as much as drawing a move, so a game that plays itself does it seldom. */
const WHILE_PLAYING_MS = 5000;

export const currentQuery = ({ table }: Stores, embed?: boolean): string =>
  writeLink({ ...linkOf(table.getState()), embed });

export const absoluteLink = (query: string): string => location.href.replace(/[?#].*/, '') + query;

const isNewPlace = (state: TableState, before: TableState): boolean =>
  state.setup !== before.setup || state.view !== before.view || state.practice !== before.practice;

function setAddress(query: string, isNewEntry: boolean): void {
  try {
    // A frame shares its history with the course page, whose Back button is not ours to fill.
    history[isNewEntry && !isFramed() ? 'pushState' : 'replaceState'](null, '', query);
  } catch {
    // A sandbox may forbid it. Links are made from the state, so only a reload loses the place.
  }
}

/** Opens the game in the address, and keeps the two in step. Another game or view is a new history entry. */
export function followAddress(stores: Stores): () => void {
  let allowance = BURST;
  let refilledAt = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let opening = false;
  let owesEntry = false;

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    const query = currentQuery(stores, stores.table.getState().embed);
    // While a far round is being sought, the address still says where we are going.
    if (isSeeking(stores.table.getState()) && !owesEntry) return;
    if (query !== linkIn(location)) {
      allowance = Math.min(BURST, allowance + (performance.now() - refilledAt) / REFILL_MS);
      refilledAt = performance.now();
      if (allowance < 1) return writeIn(REFILL_MS);
      allowance--;
      setAddress(query, owesEntry);
    }
    owesEntry = false;
  }

  function writeIn(ms: number): void {
    timer ??= setTimeout(write, ms);
  }

  function open(): void {
    opening = true;
    openLink(stores, linkIn(location));
    opening = false;
    owesEntry = false;
    write();
  }

  const unsubscribe = stores.table.subscribe((state, before) => {
    if (opening) return;
    owesEntry ||= isNewPlace(state, before);
    if (isPlaying(state) && !owesEntry) writeIn(WHILE_PLAYING_MS);
    else write();
  });
  addEventListener('popstate', open);
  open();
  return () => {
    unsubscribe();
    clearTimeout(timer);
    removeEventListener('popstate', open);
  };
}
