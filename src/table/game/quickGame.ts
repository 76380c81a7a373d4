// A minute of War against the computer. It borrows the table, and gives it back as it was.

import type { Pair } from '../../engine/cards';
import type { TableState } from './tableState';

/** With 24 cards a game has about 30 rounds and 5 wars. It has no seed, so each press deals afresh. */
export const QUICK_GAME = '?rules=classic&shortWar=last-card&ranks=6&arrays=hidden&quick=true';

/** A little over a second a round. */
export const QUICK_SPEED = 12;

export const isQuick = ({ beforeQuick }: TableState): boolean => beforeQuick !== undefined;

export function enterQuickGame(state: TableState): TableState {
  const { setup, speed, by, ask, showArrays, showTable } = state;
  const beforeQuick = state.beforeQuick ?? { setup, speed, by, ask, showArrays, showTable };
  return { ...state, speed: QUICK_SPEED, beforeQuick };
}

/** The caller goes on to load a game, since the one on show is still the quick one. */
export const leaveQuickGame = (state: TableState): TableState => ({
  ...state,
  ...state.beforeQuick,
  beforeQuick: undefined,
});

/** The typed names are left as they are, so no Computer stays behind. */
export const seatedNames = ({
  names,
  beforeQuick,
}: Pick<TableState, 'names' | 'beforeQuick'>): Pair<string> =>
  beforeQuick ? [names[0].trim() || 'You', 'Computer'] : names;
