// What an entry of the browser's history holds beside its address, so that Reload and Back lose nothing.

import * as v from 'valibot';
import { type Link, readLink, writeLink } from '../input/link';
import { type PageState, usePage } from '../page/store';
import { recall, remember } from '../page/tabStorage';
import { settingsIn } from '../table/links';

/** An address names one view. This is what it leaves out. */
const UNWRITTEN = v.object({
  /** In Practice, the address has the seed of the questions instead. */
  tableSeed: v.number(),
  /** Whether nobody chose the seed of the questions. */
  isFresh: v.boolean(),
  /** A link to each other view that has been given settings of its own. */
  otherViews: v.array(v.string()),
});

export type Unwritten = v.InferOutput<typeof UNWRITTEN>;

export function unwrittenOf(link: Link, { plan, practice, checking }: PageState): Unwritten {
  const hasSettings = { lab: plan, practice, check: checking !== 'auto' };
  // A log's coins may be many, and only the table needs them.
  const setup = { ...link.setup, logged: undefined };
  return {
    tableSeed: setup.seed,
    isFresh: practice?.isFresh === true,
    otherViews: (['lab', 'practice', 'check'] as const)
      .filter((view) => view !== link.view && hasSettings[view])
      .map((view) => writeLink({ ...link, setup, view })),
  };
}

const ENTRY = v.object({ entry: v.number(), unwritten: v.fallback(v.optional(UNWRITTEN), undefined) });

export type Entry = v.InferOutput<typeof ENTRY>;

export function entryOnShow(): Entry | undefined {
  const { success, output } = v.safeParse(ENTRY, history.state);
  return success ? output : undefined;
}

/** By the time that Back or Reload is heard of, the entry being left can no longer be rewritten. So its place waits here. */
export const leavePlace = (entry: number, query: string): void => remember(`place ${entry}`, query);

/** A place is handed back once: from then on the address keeps it. */
export function takePlace(entry: number): string | undefined {
  const query = recall(`place ${entry}`, v.string());
  remember(`place ${entry}`, undefined);
  return query;
}

/** After a reload, gives the other views their settings back. After Back they still have newer ones. */
export function restoreOtherViews({ otherViews, isFresh }: Unwritten): void {
  for (const query of otherViews) usePage.setState(settingsIn(readLink(query).link, isFresh));
}
