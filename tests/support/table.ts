import { openLink } from '../../src/store/games';
import { survey, tick } from '../../src/store/playback';
import { useTable } from '../../src/store/state';

export const state = () => useTable.getState();

/** Does the clock's work until nothing is left to wait for. */
export function settle() {
  while (state().wish) survey();
  while (state().playing || state().heading !== undefined) tick(100);
}

export function open(query) {
  useTable.setState(useTable.getInitialState());
  openLink(query);
  settle();
}
