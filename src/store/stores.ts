import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Setup } from '../engine/setup';
import { readLink } from '../input/link';
import { Recording } from '../replay/recording';
import { Replay } from '../replay/replay';
import type { Checker, CheckState } from './check/state';
import type { CodeState, Tester } from './code/state';
import type { LabState, RunningStudy } from './lab/state';
import { typedBeforeReload } from './lab/typed';
import type { Marker, MarkingState } from './marking/state';
import type { PageState } from './page/state';
import type { PracticeState } from './practice/state';
import { type DealDraft, draftFor } from './table/draftState';
import { DEFAULT_SPEED } from './table/pace';
import { freshGame, type TableState } from './table/state';

/** All that one page remembers. An action is a function that takes this first; only actions change it. */
export interface Stores {
  readonly page: StoreApi<PageState>;
  readonly table: StoreApi<TableState>;
  readonly lab: StoreApi<LabState>;
  readonly check: StoreApi<CheckState>;
  readonly code: StoreApi<CodeState>;
  readonly marking: StoreApi<MarkingState>;
  readonly practice: StoreApi<PracticeState>;
  readonly dealDraft: StoreApi<DealDraft>;

  // What follows is kept beside the state: no view is redrawn when it changes.

  /** What has been played ahead of the game on the table. It all follows from the setup. */
  replay: Replay;
  /** Playing time not yet spent, in rounds. */
  spareTime: number;
  /** The workers of the study that is running. */
  run?: RunningStudy;
  /** The log check's worker. */
  checker?: Checker;
  /** The worker that runs a student's code. */
  tester?: Tester;
  /** The workers of the class. */
  markers?: Marker[];
  /** The page has a new link's view, and the table does not yet have its game. */
  isHalfChanged?: boolean;
}

export const replayFor = (setup: Setup): Replay => new Replay(new Recording(setup));

export const replayOf = ({ replay, table }: Stores): Replay => replay.withLaps(table.getState().laps);

/** Hears of each change to the page or the table, but of one to both only once. Returns its off switch. */
export function onLinkChange(stores: Stores, listener: () => void): () => void {
  const stops = [stores.page, stores.table].map((store) =>
    store.subscribe(() => stores.isHalfChanged || listener()),
  );
  return () => stops.forEach((stop) => stop());
}

export function createStores(): Stores {
  const { setup } = readLink('').link;
  const replay = replayFor(setup);
  return {
    page: createStore<PageState>(() => ({ view: 'table', checking: 'auto' })),
    table: createStore<TableState>(() => ({
      ...freshGame(replay),
      names: ['', ''],
      speed: DEFAULT_SPEED,
      by: 'round',
      ask: false,
      showArrays: true,
      arrayShape: 'rows',
      showTable: true,
      shortcuts: true,
    })),
    lab: createStore<LabState>(() => ({ typed: typedBeforeReload() })),
    check: createStore<CheckState>(() => ({ language: 'java', text: '' })),
    code: createStore<CodeState>(() => ({ draft: { tabs: [] }, tab: 0 })),
    marking: createStore<MarkingState>(() => ({ filter: '' })),
    practice: createStore<PracticeState>(() => ({ answered: {} })),
    dealDraft: createStore(() => draftFor(setup)),
    replay,
    spareTime: 0,
  };
}
