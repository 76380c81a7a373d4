import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Setup } from '../engine/setup';
import { readLink } from '../input/link';
import { Recording } from '../replay/recording';
import { Replay } from '../replay/replay';
import type { CheckState } from './check';
import type { Checker } from './checker';
import { type DealDraft, draftFor } from './dealDraft';
import type { LabState, Run } from './lab';
import { DEFAULT_SPEED } from './pace';
import type { PracticeState } from './practice';
import { freshGame, type TableState } from './state';

/** All that one page remembers. An action is a function that takes this first; only actions change it. */
export interface Stores {
  readonly table: StoreApi<TableState>;
  readonly lab: StoreApi<LabState>;
  readonly check: StoreApi<CheckState>;
  readonly practice: StoreApi<PracticeState>;
  readonly dealDraft: StoreApi<DealDraft>;

  // What follows is kept beside the state: no view is redrawn when it changes.

  /** What has been played ahead of the game on the table. It all follows from the setup. */
  replay: Replay;
  /** Playing time not yet spent, in rounds. */
  spareTime: number;
  /** The workers of the study that is running. */
  run?: Run;
  /** The log check's worker. */
  checker?: Checker;
}

export const replayFor = (setup: Setup): Replay => new Replay(new Recording(setup));

export const replayOf = ({ replay, table }: Stores): Replay => replay.withLaps(table.getState().laps);

export function createStores(): Stores {
  const { setup } = readLink('').link;
  const replay = replayFor(setup);
  return {
    table: createStore<TableState>(() => ({
      ...freshGame(replay),
      names: ['', ''],
      view: 'table',
      speed: DEFAULT_SPEED,
      by: 'round',
      ask: false,
      showArrays: true,
      arrayShape: 'rows',
      showTable: true,
      shortcuts: true,
    })),
    lab: createStore<LabState>(() => ({})),
    check: createStore<CheckState>(() => ({ text: '' })),
    practice: createStore<PracticeState>(() => ({})),
    dealDraft: createStore(() => draftFor(setup)),
    replay,
    spareTime: 0,
  };
}
