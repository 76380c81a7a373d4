import { openLink } from '../../src/store/page/navigation';
import { createStores } from '../../src/store/stores';
import { tick } from '../../src/store/table/playback';
import { playAhead } from '../../src/store/table/seeking';
import { isMoving, isSeeking } from '../../src/store/table/state';

/** The stores that `open` made last. */
export let stores = createStores();

export const state = () => stores.table.getState();

/** Does the clock's work until nothing is left to wait for. */
export function settle() {
  while (isSeeking(state())) playAhead(stores);
  while (isMoving(state())) tick(stores, 100);
}

export function open(query) {
  stores = createStores();
  openLink(stores, query);
  settle();
}
