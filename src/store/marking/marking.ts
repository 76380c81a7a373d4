import type { MarkedCode } from '../../marking/codeRows';
import { markInTurn } from '../../marking/inTurn';
import { type MarkedLog, sameGameFinder } from '../../marking/logRows';
import { type PickedFile, reasonOf } from '../../marking/source';
import type { Tab } from '../../processing/source';
import type { Stores } from '../stores';
import { startMarker } from './markers';
import type { Marker, Marking } from './state';

/** The page is redrawn only a few times a second. */
const BATCH_MS = 150;
const [MOST_WORKERS, FEWEST_ROWS_EACH] = [8, 6];

function update({ marking }: Stores, change: Partial<Marking>): void {
  marking.setState((state) => ({ marking: state.marking && { ...state.marking, ...change } }));
}

export function stopMarking(stores: Stores): void {
  for (const marker of stores.markers ?? []) marker.end();
  stores.markers = undefined;
  if (stores.marking.getState().marking?.status === 'marking') update(stores, { status: 'stopped' });
}

async function markRows(stores: Stores, marking: Marking, markers: Marker[]): Promise<void> {
  const total = await markers[0].total;
  if (stores.markers !== markers) return;
  update(stores, { total });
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
    return marker.ask<MarkedLog | MarkedCode>((remote) =>
      remote.markRow(first + row, marking.rules, marking.deal),
    );
  });
  await markInTurn(total - first, marks, (marked) => {
    rows.push('row' in marked ? withSameGame(marked) : marked);
    if (performance.now() < shownAt + BATCH_MS) return;
    shownAt = performance.now();
    update(stores, { rows: [...rows] });
  });
  update(stores, { rows, status: 'done' });
  // The first stays, to read the files of a row that is opened.
  for (const marker of markers.splice(1)) marker.end();
}

/** Resolves to why the files were refused as a whole, if they were. An earlier class then stays. */
async function mark(
  stores: Stores,
  view: Marking['view'],
  batches: Marking['batches'],
  rows: Marking['rows'] = [],
): Promise<string | undefined> {
  stopMarking(stores);
  const earlier = stores.marking.getState().marking;
  const [rules, { deal }] = [stores.page.getState().checking, stores.check.getState()];
  const marking: Marking = { view, batches, rules, deal, status: 'marking', rows };
  const markers = (stores.markers = [startMarker(marking)]);
  stores.marking.setState({ marking });
  try {
    await markRows(stores, marking, markers);
    return undefined;
  } catch (error) {
    if (stores.markers !== markers) return undefined;
    stopMarking(stores);
    if (stores.marking.getState().marking?.total === undefined) stores.marking.setState({ marking: earlier });
    return reasonOf(error);
  }
}

/** Marks these files, after any class that the view already has. */
export function markClass(
  stores: Stores,
  view: Marking['view'],
  files: PickedFile[] | Promise<PickedFile[]>,
  isOneStudent = false,
): Promise<string | undefined> {
  const { marking } = stores.marking.getState();
  const earlier = marking?.view === view ? marking : undefined;
  backToClass(stores);
  stores.marking.setState({ sort: undefined, filter: '', lastOpened: undefined });
  const batches = Promise.all([earlier?.batches, files]).then(([before = [], added]) => [
    ...before,
    { files: added, isOneStudent },
  ]);
  // Logs are all marked again, since a new one may be the same game as any other.
  return mark(stores, view, batches, view === 'code' ? earlier?.rows : undefined);
}

export function markAgain(stores: Stores): void {
  const { marking } = stores.marking.getState();
  if (marking) void mark(stores, marking.view, marking.batches);
}

export function closeClass(stores: Stores): void {
  stopMarking(stores);
  stores.marking.setState({ marking: undefined });
}

/** The open row is part of the address, so the browser's Back returns to the class. */
export function openRow({ page, marking }: Stores, row: number): void {
  marking.setState({ lastOpened: row });
  page.setState({ student: row + 1 });
}

export const backToClass = ({ page }: Stores): void => page.setState({ student: undefined });

/** The row that the address names, if this view has it. */
export function openedIn({ page, marking: store }: Stores, view: Marking['view']): number | undefined {
  const [{ student = 0 }, { marking }] = [page.getState(), store.getState()];
  return marking?.view === view && student > 0 && student <= (marking.total ?? Infinity)
    ? student - 1
    : undefined;
}

export async function filesOfRow(stores: Stores, row: number): Promise<Tab[]> {
  const [marker] = (stores.markers ??= [startMarker(stores.marking.getState().marking as Marking)]);
  await marker.total;
  return marker.ask((remote) => remote.filesOfRow(row));
}

export function sortBy({ marking }: Stores, column: number): void {
  marking.setState(({ sort }) => ({
    sort: { column, isReversed: sort?.column === column && !sort.isReversed },
  }));
}

export const filterBy = ({ marking }: Stores, filter: string): void => marking.setState({ filter });
