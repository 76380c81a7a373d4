// A teacher's look at one student of a class. The student's sketch takes the editor, and is never stored.

import { type PickedFile, reasonOf } from '../../marking/source';
import { backToClass, closeClass, filesOfRow, markClass, openedIn } from '../marking/marking';
import type { Stores } from '../stores';
import { editDraft } from './drafts';

export async function markSketches(
  stores: Stores,
  files: PickedFile[] | Promise<PickedFile[]>,
  isOneStudent?: boolean,
): Promise<void> {
  stores.code.setState({ notice: undefined });
  const message = await markClass(stores, 'code', files, isOneStudent);
  if (message) stores.code.setState({ notice: { kind: 'refused', message } });
}

/** Gives the editor back to the draft. */
export function closeSketches(stores: Stores): void {
  if (stores.marking.getState().marking?.view === 'code') closeClass(stores);
  void followOpenedSketch(stores);
}

export async function followOpenedSketch(stores: Stores): Promise<void> {
  const { code } = stores;
  const [row, { visit }] = [openedIn(stores, 'code'), code.getState()];
  if (row === visit?.row) return;
  if (visit) {
    editDraft(stores, visit.ownDraft, { tab: 0, opened: undefined });
    code.setState({ visit: undefined });
  }
  if (row === undefined) return;
  try {
    const tabs = await filesOfRow(stores, row);
    if (openedIn(stores, 'code') !== row || code.getState().visit) return;
    editDraft(
      stores,
      { tabs },
      { tab: 0, opened: undefined, visit: { row, ownDraft: code.getState().draft } },
    );
  } catch (error) {
    code.setState({ notice: { kind: 'refused', message: reasonOf(error) } });
    backToClass(stores);
  }
}
