import { useCallback, useSyncExternalStore } from 'react';
import { isInFlight, type TableState } from '../store/table/state';
import { useStores } from './stores';

/** How many frames after the arrays and the words each part follows a move. */
export const TURNS = { cards: 1, timeline: 2 };

/**
 * Like useTable, but while a round flies it redraws `turn` frames later, so that no one frame must draw the whole
 * move. Only the news is late: whenever it is drawn, it has the state of that moment.
 */
export function useTableInTurn<Slice>(select: (state: TableState) => Slice, turn: number): Slice {
  const { table } = useStores();
  const subscribe = useCallback(
    (redraw: () => void) => {
      let request: number | undefined;
      const wait = (frames: number): void => {
        request = frames > 0 ? requestAnimationFrame(() => wait(frames - 1)) : undefined;
        if (frames === 0) redraw();
      };
      const unsubscribe = table.subscribe((state, before) => {
        if (!isInFlight(state) || state.frame === before.frame) redraw();
        else if (request === undefined) wait(turn);
      });
      return () => {
        unsubscribe();
        if (request !== undefined) cancelAnimationFrame(request);
      };
    },
    [table, turn],
  );
  return useSyncExternalStore(subscribe, () => select(table.getState()));
}
