import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import type { Coding } from '../explain/coding';
import type { Unknowns } from '../explain/unknownCards';
import type { Recording } from '../replay/recording';
import type { CheckState } from '../store/check/state';
import type { CodeState } from '../store/code/state';
import type { LabState } from '../store/lab/state';
import type { MarkingState } from '../store/marking/state';
import type { PageState } from '../store/page/state';
import type { Stores } from '../store/stores';
import type { DealDraft } from '../store/table/draftState';
import type { TableState } from '../store/table/state';

export const StoresContext = createContext<Stores | undefined>(undefined);

/** For handing to actions. It never causes a redraw. */
export function useStores(): Stores {
  const stores = useContext(StoresContext);
  if (!stores) throw new Error('This view must be drawn inside a StoresContext.');
  return stores;
}

export const usePage = <Slice>(select: (state: PageState) => Slice): Slice =>
  useStore(useStores().page, select);

export const useTable = <Slice>(select: (state: TableState) => Slice): Slice =>
  useStore(useStores().table, select);

/** The cards that only stand in for those that a log never showed. */
export const useUnknown = (): Unknowns => ({ unknown: useTable((state) => state.setup.logged?.unknown) });

export const useLab = <Slice>(select: (state: LabState) => Slice): Slice => useStore(useStores().lab, select);

export const useCheck = <Slice>(select: (state: CheckState) => Slice): Slice =>
  useStore(useStores().check, select);

export const useCode = <Slice>(select: (state: CodeState) => Slice): Slice =>
  useStore(useStores().code, select);

export const useMarking = <Slice>(select: (state: MarkingState) => Slice): Slice =>
  useStore(useStores().marking, select);

/** How the sketch on the table, if one is, writes its cards and names its arrays. */
export const useCoding = (): Coding | undefined => useTable((state) => state.sketch?.coding);

export const useDealDraft = (): DealDraft => useStore(useStores().dealDraft);

/** For reading rounds up to `furthest`, which never change. How far the game goes is told by the state's `end`. */
export function useRecording(): Recording {
  const stores = useStores();
  // A sketch's game has only the history, and is offered nothing that needs more.
  return useTable(() => stores.replay.recording as Recording);
}
