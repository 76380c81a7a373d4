// Drafts in the browser's storage, each under a key of its own, so that two windows never write over each other.
// The functions here throw if the browser has no storage, or no room.

import * as v from 'valibot';
import { recall, remember } from '../../../page/tabStorage';
import type { StoredDraft } from '../store';

const PREFIX = 'war-table draft ';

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

/** The draft that this window had open, for a reload. */
export const idOfOpenDraft = (): string | undefined => recall('open draft', v.number())?.toString();

export const noteOpenDraft = (id: string): void => remember('open draft', Number(id));
