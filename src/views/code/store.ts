// The code view's state. What changes it is in actions/.

import { create } from 'zustand';
import type { Picks } from '../../code/sketch/conventions/picks';
import type { FunctionName } from '../../code/sketch/handout';
import type { CallLine } from '../../code/sketch/play/call';
import type { SketchReport } from '../../code/sketch/testTabs';
import type { Tab } from '../../processing/source';
import type { ClassesTest } from './worker/opening';

/** It is replaced and never changed, so a result can tell which draft it is about. */
export interface Draft {
  tabs: Tab[];
  picks?: Picks;
}

export interface StoredDraft extends Draft {
  id: string;
  savedAt: number;
}

export type Testing = { kind: 'report'; report: SketchReport } | { kind: 'refused'; message: string };

/** What has just been done to the draft, or could not be. */
export type Notice =
  | { kind: 'replaced'; message: string; before: Draft }
  | { kind: 'refused'; message: string }
  /** What a program printed has been pasted, into or over `before`. */
  | { kind: 'log'; log: string; before: Draft };

export interface CodeState {
  draft: Draft;
  /** The one in the editor. */
  tab: number;
  /** The stored draft that this window writes to, as it last wrote it. */
  own?: StoredDraft;
  /** Missing until the browser's storage has been read. */
  stored?: StoredDraft[];
  isUnsaved?: boolean;
  /** Earlier drafts that the browser could not store. They last until the page is closed. */
  unstored?: StoredDraft[];
  /** About this very draft, and so missing from each edit until it has been tested. */
  testing?: Testing;
  /** The part that was next at the last test, and one that the student has opened instead. */
  next?: string;
  opened?: string;
  notice?: Notice;
  /** The line that the editor is to go to. */
  wantedLine?: number;
  /** What is being made ready to watch. */
  preparing?: 'game' | FunctionName;
  call?: { name: FunctionName; lines: CallLine[] };
  /** While the draft is that of a class's student. */
  visit?: { row: number; ownDraft: Draft };
  /** Card Wars' files, and what their test printed. */
  classes?: { test: ClassesTest; printed: string };
  /** What the game on the table has from War Table. */
  borrowed?: string[];
}

export const useCode = create<CodeState>()(() => ({ draft: { tabs: [] }, tab: 0 }));
