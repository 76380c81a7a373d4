import { create } from 'zustand';
import type { Deal } from '../../engine/setup';
import type { CheckRules } from '../../input/ruleSet';
import type { MarkedCode } from '../../marking/codeRows';
import { markInTurn } from '../../marking/inTurn';
import { type MarkedFile, type MarkedLog, sameGameFinder } from '../../marking/logRows';
import type { MarkScheme } from '../../marking/markScheme';
import { type PickedFile, reasonOf } from '../../marking/source';
import { usePage } from '../../page/store';
import { WorkerHandle } from '../../page/worker';
import type { Tab } from '../../processing/source';
import checkWorker from '../check/worker/main?worker&url';
import codeWorker from '../code/worker/main?worker&url';
import type { Batch, ClassJobs } from './classJobs';

/** A class, marked or being marked. Its view says whether it is of logs or of code. */
export interface Marking {
  view: 'check' | 'code';
  /** A promise, because a large folder takes a while to walk. */
  batches: Promise<Batch[]>;
  rules: CheckRules;
  deal?: Deal;
  status: 'marking' | 'done' | 'stopped';
  /** Missing until the files are listed. */
  total?: number;
  rows: (MarkedFile | MarkedCode)[];
}

export interface MarkingState {
  marking?: Marking;
  /** Missing while the rows stand in the order of their files. */
  sort?: { column: number; isReversed: boolean };
  filter: string;
  /** A teacher's own marks for the parts of a sketch. */
  scheme?: { file: string; marks: MarkScheme };
  /** The row whose report was last opened. */
  lastOpened?: number;
}

export const useMarking = create<MarkingState>()(() => ({ filter: '' }));

/** What a class is held to. */
type Terms = Pick<Marking, 'view' | 'rules' | 'deal'>;

/** A worker that has been handed the class. `total` resolves to how many rows there are. */
interface Marker {
  worker: WorkerHandle<ClassJobs>;
  total: Promise<number>;
}

let currentMarkers: Marker[] | undefined;

function startMarker({ view, batches }: Marking): Marker {
  const script = view === 'check' ? checkWorker : codeWorker;
  const worker = new WorkerHandle<ClassJobs>(script, 'The marking could not finish.');
  return { worker, total: batches.then((picked) => worker.run((remote) => remote.openClass(picked))) };
}

/** The page is redrawn only a few times a second. */
const BATCH_MS = 150;
const MOST_WORKERS = 8;
const FEWEST_ROWS_EACH = 6;

function update(change: Partial<Marking>): void {
  useMarking.setState((state) => ({ marking: state.marking && { ...state.marking, ...change } }));
}

export function stopMarking(): void {
  for (const marker of currentMarkers ?? []) marker.worker.stop();
  currentMarkers = undefined;
  if (useMarking.getState().marking?.status === 'marking') update({ status: 'stopped' });
}

async function markRows(marking: Marking, markers: Marker[]): Promise<void> {
  const total = await markers[0].total;
  if (currentMarkers !== markers) return;
  update({ total });
  const first = marking.rows.length;
  const useful = Math.min(
    navigator.hardwareConcurrency,
    MOST_WORKERS,
    Math.floor((total - first) / FEWEST_ROWS_EACH),
  );
  while (markers.length < useful) markers.push(startMarker(marking));
  const rows = [...marking.rows];
  const withSameGame = sameGameFinder();
  let shownAt = 0;
  const marks = markers.map((marker) => async (row: number) => {
    await marker.total;
    return marker.worker.run<MarkedLog | MarkedCode>((remote) =>
      remote.markRow(first + row, marking.rules, marking.deal),
    );
  });
  await markInTurn(total - first, marks, (marked) => {
    rows.push('row' in marked ? withSameGame(marked) : marked);
    if (performance.now() < shownAt + BATCH_MS) return;
    shownAt = performance.now();
    update({ rows: [...rows] });
  });
  update({ rows, status: 'done' });
  // The first stays, to read the files of a row that is opened.
  for (const marker of markers.splice(1)) marker.worker.stop();
}

/** Resolves to why the files were refused as a whole, if they were. An earlier class then stays. */
async function mark(
  terms: Terms,
  batches: Marking['batches'],
  rows: Marking['rows'] = [],
): Promise<string | undefined> {
  stopMarking();
  const earlier = useMarking.getState().marking;
  const marking: Marking = { ...terms, batches, status: 'marking', rows };
  const markers = (currentMarkers = [startMarker(marking)]);
  useMarking.setState({ marking });
  try {
    await markRows(marking, markers);
    return undefined;
  } catch (error) {
    if (currentMarkers !== markers) return undefined;
    stopMarking();
    if (useMarking.getState().marking?.total === undefined) useMarking.setState({ marking: earlier });
    return reasonOf(error);
  }
}

/** Marks these files, after any class that the view already has. */
export function markClass(
  terms: Terms,
  files: PickedFile[] | Promise<PickedFile[]>,
  isOneStudent = false,
): Promise<string | undefined> {
  const { marking } = useMarking.getState();
  const earlier = marking?.view === terms.view ? marking : undefined;
  backToClass();
  useMarking.setState({ sort: undefined, filter: '', lastOpened: undefined });
  const batches = Promise.all([earlier?.batches, files]).then(([before = [], added]) => [
    ...before,
    { files: added, isOneStudent, isLater: before.length > 0 },
  ]);
  // Logs are all marked again, since a new one may be the same game as any other.
  return mark(terms, batches, terms.view === 'code' ? earlier?.rows : undefined);
}

export function markAgain(changes?: Partial<Terms>): void {
  const { marking } = useMarking.getState();
  if (!marking) return;
  const { view, rules, deal } = { ...marking, ...changes };
  void mark({ view, rules, deal }, marking.batches);
}

export function closeClass(): void {
  stopMarking();
  useMarking.setState({ marking: undefined, scheme: undefined });
}

/** The open row is part of the address, so the browser's Back returns to the class. */
export function openRow(row: number): void {
  useMarking.setState({ lastOpened: row });
  usePage.setState({ student: row + 1 });
}

export const backToClass = (): void => usePage.setState({ student: undefined });

/** The row that the address names, if this view has it. */
export function openedIn(view: Marking['view']): number | undefined {
  const { student = 0 } = usePage.getState();
  const { marking } = useMarking.getState();
  return marking?.view === view && student > 0 && student <= (marking.total ?? Infinity)
    ? student - 1
    : undefined;
}

export async function filesOfRow(row: number): Promise<Tab[]> {
  const [marker] = (currentMarkers ??= [startMarker(useMarking.getState().marking as Marking)]);
  await marker.total;
  return marker.worker.run((remote) => remote.filesOfRow(row));
}

export function sortBy(column: number): void {
  useMarking.setState(({ sort }) => ({
    sort: { column, isReversed: sort?.column === column && !sort.isReversed },
  }));
}

export const filterBy = (filter: string): void => useMarking.setState({ filter });
