import { openLink } from '../../src/store/games';
import { tick } from '../../src/store/playback';
import { playAhead } from '../../src/store/seeking';
import { isMoving, isSeeking } from '../../src/store/state';
import { createStores } from '../../src/store/stores';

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
