import { isCheckView, type Link, readLink, type View } from '../../input/link';
import { practicePlanFor } from '../../input/practicePlan';
import { setTyped } from '../lab/typed';
import type { Stores } from '../stores';
import { loadGame } from '../table/games';
import { pauseUnlessSeeking } from '../table/move';
import { seek } from '../table/seeking';
import type { Unwritten } from './entries';
import type { PageState } from './state';

export function setView(stores: Stores, view: View): void {
  const { sketch } = stores.table.getState();
  if (sketch) openLink(stores, sketch.leftAt);
  pauseUnlessSeeking(stores);
  stores.page.setState(({ practice }) => ({
    view,
    practice: practice ?? (view === 'practice' ? practicePlanFor() : undefined),
  }));
}

export const showMore = ({ page }: Stores, showsMore: boolean): void => page.setState({ showsMore });

/** What a link says of its own view. */
function settingsIn({ view, plan, practice, checking }: Link, isFresh?: boolean): Partial<PageState> {
  if (view === 'lab') return { plan };
  if (practice) return { practice: isFresh ? { ...practice, isFresh } : practice };
  return checking ? { checking } : {};
}

/** After a reload, gives the other views their settings back. After Back they still have newer ones. */
export function restoreOtherViews({ page }: Stores, { otherViews, isFresh }: Unwritten): void {
  for (const query of otherViews) page.setState(settingsIn(readLink(query).link, isFresh));
}

export function openLink(stores: Stores, query: string, unwritten?: Unwritten): void {
  const { link, problems: linkProblems } = readLink(query);
  const { names, view, by, laps, ask = false, arrays } = link;
  const setup = unwritten && view === 'practice' ? { ...link.setup, seed: unwritten.tableSeed } : link.setup;
  // A link that is followed afresh shows its own numbers.
  if (view === 'lab' && !unwritten) setTyped(stores.lab, {});
  const shown = { showArrays: arrays !== 'hidden', showTable: link.table === 'shown' };
  const table = {
    names,
    by,
    laps,
    ask,
    linkProblems,
    ...shown,
    ...(arrays !== 'hidden' && { arrayShape: arrays }),
  };
  loadGame(stores, setup, table, {
    view,
    ...(link.embed && { embed: true }),
    ...(isCheckView(view) && { student: link.student }),
    ...settingsIn(link, unwritten?.isFresh),
  });
  seek(stores, link.position, { proof: link.proof, answer: ask && link.answer });
}
