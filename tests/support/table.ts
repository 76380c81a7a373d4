import { usePage } from '../../src/page/store';
import { useDealDraft } from '../../src/table/editor/store';
import { progressAfter } from '../../src/table/game/playback';
import { isMoving, isSeeking } from '../../src/table/game/tableState';
import { openLink } from '../../src/table/links';
import { useTable } from '../../src/table/store';

export const state = () => useTable.getState();

/** What the golden links are read from. */
export const stores = {
  get replay() {
    return state().replay;
  },
};

let spareTime = 0;

/** One frame of the clock. */
export function tick(elapsedMs) {
  if (!isMoving(state())) return;
  const progress = progressAfter(state(), elapsedMs, spareTime);
  state().playTo(progress.position);
  spareTime = isMoving(state()) ? progress.spareTime : 0;
}

/** Does the clock's work until nothing is left to wait for. */
export function settle() {
  while (isSeeking(state())) state().playAhead();
  while (isMoving(state())) tick(100);
}

export const reset = (...hooks) => hooks.forEach((hook) => hook.setState(hook.getInitialState(), true));

export function open(query) {
  spareTime = 0;
  reset(useTable, usePage, useDealDraft);
  openLink(query);
  settle();
}
