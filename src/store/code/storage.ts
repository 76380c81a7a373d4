// Drafts in the browser's storage, each under a key of its own, so that two windows never write over each other.
// The functions here throw if the browser has no storage, or no room.

import * as v from 'valibot';
import type { StoredDraft } from './state';

const PREFIX = 'war-table draft ';
/** In the window's own storage: the draft that it had open, for a reload. */
const OPEN_DRAFT = 'war-table open draft';

const VERSION_1 = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(1),
    savedAt: v.number(),
    tabs: v.pipe(v.array(v.object({ file: v.string(), text: v.string() })), v.minLength(1)),
    picks: v.optional(v.record(v.string(), v.string())),
  }),
);

const allIds = (): string[] =>
  Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));

/** One that cannot be read, such as a later version's, is left where it is. */
export function readDraft(id: string): StoredDraft | undefined {
  const read = v.safeParse(VERSION_1, localStorage.getItem(PREFIX + id));
  if (!read.success) return undefined;
  const { savedAt, tabs, picks } = read.output;
  return { id, savedAt, tabs, picks };
}

/** The newest comes first. */
export const readDrafts = (): StoredDraft[] =>
  allIds()
    .flatMap((id) => readDraft(id) ?? [])
    .sort((one, other) => other.savedAt - one.savedAt);

export function writeDraft({ id, savedAt, tabs, picks }: StoredDraft): void {
  localStorage.setItem(PREFIX + id, JSON.stringify({ version: 1, savedAt, tabs, picks }));
}

export const removeDraft = (id: string): void => localStorage.removeItem(PREFIX + id);

export const idOfOpenDraft = (): string | null => sessionStorage.getItem(OPEN_DRAFT);

export const noteOpenDraft = (id: string): void => sessionStorage.setItem(OPEN_DRAFT, id);
