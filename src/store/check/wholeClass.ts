import { InputError } from '../../input/error';
import type { MarkedFile } from '../../marking/rows';
import type { PickedFile } from '../../marking/source';
import type { Stores } from '../stores';
import { ask, dropChecker, isBusy, readyChecker, stopChecking } from './connection';
import type { Marking } from './state';
import type { Submissions } from './worker/classMarker';

let classes = 0;

async function mark(stores: Stores, submissions: Promise<Submissions>, earlier?: Marking): Promise<void> {
  if (isBusy(stores)) dropChecker(stores);
  const { check } = stores;
  const [rules, { deal }] = [stores.page.getState().checking, check.getState()];
  const checker = readyChecker(stores);
  const isCurrent = (): boolean => stores.checker === checker;
  const update = (change: Partial<Marking>): void =>
    check.setState(({ marking }) => ({ marking: marking && { ...marking, ...change } }));
  check.setState({ marking: { submissions, rules, deal, status: 'marking', rows: [] } });
  try {
    const total = await checker.remote.start(await submissions, rules, deal);
    if (typeof total === 'string') throw new InputError(total);
    if (isCurrent()) update({ total });
    let rows: MarkedFile[] = [];
    while (isCurrent() && rows.length < total) {
      rows = rows.concat(await checker.remote.nextRows());
      if (isCurrent()) update({ rows, status: rows.length < total ? 'marking' : 'done' });
    }
  } catch (error) {
    if (!isCurrent()) return;
    dropChecker(stores);
    const isRefusal = error instanceof InputError;
    const message = isRefusal ? error.message : `The marking could not finish. ${String(error)}`;
    // Files that are refused as a whole do not take the place of a class that was marked.
    if (isRefusal) check.setState({ marking: earlier });
    check.setState({ submitted: undefined, opened: undefined, outcome: { kind: 'refused', message } });
  }
}

export function markClass(stores: Stores, files: PickedFile[] | Promise<PickedFile[]>): void {
  if (isBusy(stores)) dropChecker(stores);
  const submissions = Promise.resolve(files).then((found) => ({ id: ++classes, files: found }));
  backToClass(stores);
  void mark(stores, submissions, stores.check.getState().marking);
}

/** A report that is open stays open, and is made again too. */
export function markAgain(stores: Stores): void {
  const { marking, opened } = stores.check.getState();
  if (!marking) return;
  void mark(stores, marking.submissions);
  if (opened) openRow(stores, opened.row, opened.file);
}

export function openRow(stores: Stores, row: number, file: string): void {
  const { marking } = stores.check.getState();
  if (!marking) return;
  const { submissions, rules, deal } = marking;
  ask(stores, async (remote) => remote.answerForRow(await submissions, row, rules, deal));
  stores.check.setState((state) => ({
    submitted: undefined,
    opened: { row, file },
    marking: state.marking && { ...state.marking, lastOpened: row },
  }));
}

export function backToClass(stores: Stores): void {
  stopChecking(stores);
  stores.check.setState({ submitted: undefined, opened: undefined, outcome: undefined });
}
