import { writeLink } from '../input/link';
import { linkIn } from '../input/loggedGame';
import { freshSeed } from '../input/ruleSet';
import { isFramed } from '../page/frame';
import { type PageState, usePage } from '../page/store';
import { isSeeking, type TableState } from '../table/game/tableState';
import { linkOf, openLink } from '../table/links';
import { useTable } from '../table/store';
import {
  type Entry,
  entryOnShow,
  leavePlace,
  restoreOtherViews,
  takePlace,
  unwrittenOf,
} from './historyEntry';

// Browsers refuse a page that rewrites its address too often; Safari allows 100 times in 30 seconds.
const BURST = 30;
const REFILL_MS = 500;
/** Rewriting the address costs as much as drawing a move, so a game that plays itself does it seldom. */
const WHILE_PLAYING_MS = 5000;

type Shown = [TableState, PageState];

const onShow = (): Shown => [useTable.getState(), usePage.getState()];

const addressOf = ([table, page]: Shown): string => writeLink({ ...linkOf(table, page), embed: page.embed });

const isNewPlace = ([{ setup }, { view, practice, student }]: Shown, [table, page]: Shown): boolean =>
  setup !== table.setup || view !== page.view || practice !== page.practice || student !== page.student;

/** A course knows its set by the frame's link, so that must be the same after Back or Reload. */
const isFixed = (): boolean => isFramed() && usePage.getState().practice !== undefined;

const entryFor = (entry: number, [table, page]: Shown): Entry => ({
  entry,
  unwritten: unwrittenOf(linkOf(table, page), page),
});

function setAddress(entry: Entry, query: string, isNewEntry: boolean): void {
  try {
    // A frame shares its history with the course page, whose Back button is not ours to fill.
    history[isNewEntry && !isFramed() ? 'pushState' : 'replaceState'](entry, '', query);
  } catch {
    // A sandbox may forbid it. Links are made from the state, so only a reload loses the place.
  }
}

/** Opens the game in the address, and keeps the two in step. Another game or view is a new history entry. */
export function followAddress(): () => void {
  let allowance = BURST;
  let refilledAt = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isListening = true;
  let shown = onShow();
  let entry: number;
  /** While a new entry is owed, the place at which the old one was left. */
  let left: Shown | undefined;

  function write(): void {
    clearTimeout(timer);
    timer = undefined;
    const query = addressOf(onShow());
    // While a far round is being sought, the address still says where we are going.
    if (isSeeking(useTable.getState()) && !left) return;
    if (isFixed()) return;
    if (query !== linkIn(location)) {
      allowance = Math.min(BURST, allowance + (performance.now() - refilledAt) / REFILL_MS);
      refilledAt = performance.now();
      if (allowance < 1) return writeIn(REFILL_MS);
      allowance--;
      if (left && !isFramed()) {
        if (addressOf(left) !== linkIn(location)) {
          allowance--;
          setAddress(entryFor(entry, left), addressOf(left), false);
        }
        entry = freshSeed();
      }
      setAddress(entryFor(entry, onShow()), query, left !== undefined);
    }
    left = undefined;
  }

  function writeIn(ms: number): void {
    timer ??= setTimeout(write, ms);
  }

  function open(): void {
    const known = entryOnShow();
    entry = known?.entry ?? freshSeed();
    openLink(takePlace(entry) ?? linkIn(location), known?.unwritten);
    shown = onShow();
    left = undefined;
    if (!known) setAddress(entryFor(entry, onShow()), location.href, false);
    write();
  }

  function leave(): void {
    if (!isFixed()) leavePlace(entry, addressOf(left ?? onShow()));
  }

  const beforeReload = entryOnShow()?.unwritten;
  if (beforeReload) restoreOtherViews(beforeReload);

  function follow(): void {
    const before = shown;
    shown = onShow();
    if (!isListening || shown.every((state, store) => state === before[store])) return;
    if (isNewPlace(shown, before)) left ??= before;
    if (!shown[0].paused && !left) writeIn(WHILE_PLAYING_MS);
    else write();
  }

  // One click may change both stores, and should make one entry.
  const subscriptions = [useTable, usePage].map((store) => store.subscribe(() => queueMicrotask(follow)));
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
    isListening = false;
    for (const unsubscribe of subscriptions) unsubscribe();
    clearTimeout(timer);
    for (const [type, listener] of listeners) removeEventListener(type, listener);
  };
}
