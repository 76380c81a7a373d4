import { writeLink } from '../input/link';
import { linkIn } from '../input/loggedGame';
import { freshSeed } from '../input/ruleSet';
import { isFramed } from './framed';
import { openLink } from './games';
import { entryOnShow, leavePlace, takePlace } from './leftPlaces';
import { isPlaying, isSeeking, linkOf, type TableState } from './state';
import type { Stores } from './stores';

// Browsers refuse a page that rewrites its address too often; Safari allows 100 times in 30 seconds.
const BURST = 30;
const REFILL_MS = 500;
/** Rewriting the address costs as much as drawing a move, so a game that plays itself does it seldom. */
const WHILE_PLAYING_MS = 5000;

export const currentQuery = ({ table }: Stores, embed?: boolean): string =>
  writeLink({ ...linkOf(table.getState()), embed });

const addressOf = (state: TableState): string => writeLink({ ...linkOf(state), embed: state.embed });

export const absoluteLink = (query: string): string => location.href.replace(/[?#].*/, '') + query;

const isNewPlace = (state: TableState, before: TableState): boolean =>
  state.setup !== before.setup || state.view !== before.view || state.practice !== before.practice;

function setAddress(entry: number, query: string, isNewEntry: boolean): void {
  try {
    // A frame shares its history with the course page, whose Back button is not ours to fill.
    history[isNewEntry && !isFramed() ? 'pushState' : 'replaceState']({ entry }, '', query);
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
  let entry: number;
  /** While a new entry is owed, the place at which the old one was left. */
  let left: string | undefined;

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    const query = addressOf(stores.table.getState());
    // While a far round is being sought, the address still says where we are going.
    if (isSeeking(stores.table.getState()) && !left) return;
    if (query !== linkIn(location)) {
      allowance = Math.min(BURST, allowance + (performance.now() - refilledAt) / REFILL_MS);
      refilledAt = performance.now();
      if (allowance < 1) return writeIn(REFILL_MS);
      allowance--;
      if (left && !isFramed()) {
        if (left !== linkIn(location)) {
          allowance--;
          setAddress(entry, left, false);
        }
        entry = freshSeed();
      }
      setAddress(entry, query, left !== undefined);
    }
    left = undefined;
  }

  function writeIn(ms: number): void {
    timer ??= setTimeout(write, ms);
  }

  function open(): void {
    const known = entryOnShow();
    entry = known ?? freshSeed();
    if (known === undefined) setAddress(entry, location.href, false);
    opening = true;
    openLink(stores, takePlace(entry) ?? linkIn(location));
    opening = false;
    left = undefined;
    write();
  }

  const leave = (): void => leavePlace(entry, left ?? addressOf(stores.table.getState()));

  const unsubscribe = stores.table.subscribe((state, before) => {
    if (opening) return;
    if (isNewPlace(state, before)) left ??= addressOf(before);
    if (isPlaying(state) && !left) writeIn(WHILE_PLAYING_MS);
    else write();
  });
  const listeners = Object.entries({
    popstate: (): void => {
      leave();
      open();
    },
    pagehide: leave,
    // A page that the browser kept alive has its place still.
    pageshow: (): void => void takePlace(entry),
    // A hidden tab may be discarded with no further word.
    visibilitychange: write,
  });
  for (const [type, listener] of listeners) addEventListener(type, listener);
  open();
  return () => {
    unsubscribe();
    clearTimeout(timer);
    for (const [type, listener] of listeners) removeEventListener(type, listener);
  };
}
