// A link names a game on the table and a view, so reading or writing one takes both stores.

import { isCheckView, type Link, readLink, type View, writeLink } from '../input/link';
import { practicePlanFor } from '../input/practicePlan';
import { type PageState, typeInLab, usePage } from '../page/store';
import { isQuick, leaveQuickGame, QUICK_GAME } from './game/quickGame';
import { placeOf, type TableState } from './game/tableState';
import { useTable } from './store';

/** The link to what is on show. It leaves out `embed`. */
export function linkOf(state: TableState, { view, plan, checking, practice, student }: PageState): Link {
  const { setup, names, by, laps, ask } = state;
  const arrays = state.showArrays ? state.arrayShape : 'hidden';
  const table = state.showTable ? 'shown' : 'hidden';
  return {
    setup,
    names,
    view,
    arrays,
    table,
    by,
    ...placeOf(state),
    laps,
    ask,
    quick: isQuick(state),
    plan,
    checking,
    practice,
    student,
  };
}

export const currentLink = (): Link => linkOf(useTable.getState(), usePage.getState());

/** The names, and what is shown or hidden, for a link to another game. */
export const currentDisplay = (): Pick<Link, 'names' | 'arrays' | 'table' | 'ask'> =>
  linkOf(leaveQuickGame(useTable.getState()), usePage.getState());

export const currentQuery = (embed?: boolean): string => writeLink({ ...currentLink(), embed });

export const absoluteLink = (query: string): string => location.href.replace(/[?#].*/, '') + query;

/** What a link says of its own view. */
export function settingsIn({ view, plan, practice, checking }: Link, isFresh?: boolean): Partial<PageState> {
  if (view === 'lab') return { plan };
  if (practice) return { practice: isFresh ? { ...practice, isFresh } : practice };
  return checking ? { checking } : {};
}

/** What Back and Reload remember, and an address in Practice leaves out. */
interface Remembered {
  tableSeed: number;
  isFresh: boolean;
}

export function openLink(query: string, remembered?: Remembered): void {
  const { link, problems } = readLink(query);
  const { view } = link;
  const setup =
    remembered && view === 'practice' ? { ...link.setup, seed: remembered.tableSeed } : link.setup;
  // A link that is followed afresh shows its own numbers.
  if (view === 'lab' && !remembered) typeInLab({});
  useTable.getState().loadLink({ ...link, setup }, problems);
  usePage.setState({
    view,
    ...(link.embed && { embed: true }),
    ...(isCheckView(view) && { student: link.student }),
    ...settingsIn(link, remembered?.isFresh),
  });
}

export function startQuickGame(): void {
  const { names, loadLink, play } = useTable.getState();
  loadLink({ ...readLink(QUICK_GAME).link, names }, []);
  play();
}

export function setView(view: View): void {
  const { sketch, pauseUnlessSeeking } = useTable.getState();
  if (sketch) openLink(sketch.leftAt);
  pauseUnlessSeeking();
  usePage.setState(({ practice }) => ({
    view,
    practice: practice ?? (view === 'practice' ? practicePlanFor() : undefined),
  }));
}
