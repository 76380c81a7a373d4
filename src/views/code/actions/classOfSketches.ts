// A teacher's look at one student of a class. The student's sketch takes the editor, and is never stored.

import { type PickedFile, reasonOf } from '../../../marking/source';
import { backToClass, closeClass, filesOfRow, markClass, openedIn, useMarking } from '../../marking/store';
import { useCode } from '../store';
import { editDraft } from './drafts';

export async function markSketches(
  files: PickedFile[] | Promise<PickedFile[]>,
  isOneStudent?: boolean,
): Promise<void> {
  useCode.setState({ notice: undefined });
  const message = await markClass({ view: 'code', rules: 'auto' }, files, isOneStudent);
  if (message) useCode.setState({ notice: { kind: 'refused', message } });
}

/** Gives the editor back to the draft. */
export function closeSketches(): void {
  if (useMarking.getState().marking?.view === 'code') closeClass();
  void followOpenedSketch();
}

export async function followOpenedSketch(): Promise<void> {
  const row = openedIn('code');
  const { visit } = useCode.getState();
  if (row === visit?.row) return;
  if (visit) {
    editDraft(visit.ownDraft, { tab: 0, opened: undefined });
    useCode.setState({ visit: undefined });
  }
  if (row === undefined) return;
  try {
    const tabs = await filesOfRow(row);
    if (openedIn('code') !== row || useCode.getState().visit) return;
    editDraft({ tabs }, { tab: 0, opened: undefined, visit: { row, ownDraft: useCode.getState().draft } });
  } catch (error) {
    useCode.setState({ notice: { kind: 'refused', message: reasonOf(error) } });
    backToClass();
  }
}
