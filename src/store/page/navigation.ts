import { isCheckView, readLink, type View } from '../../input/link';
import { ruleSetOf } from '../../input/plan';
import { practicePlanFor } from '../../input/practicePlan';
import type { Stores } from '../stores';
import { loadGame } from '../table/games';
import { pauseUnlessSeeking } from '../table/move';
import { seek } from '../table/seeking';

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

export function openLink(stores: Stores, query: string): void {
  const { link, problems: linkProblems } = readLink(query);
  const { setup, names, view, by, laps, ask = false, arrays } = link;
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
    ...(view === 'lab' && { plan: link.plan }),
    ...(view === 'practice' && { practice: link.practice }),
    // A link that gives the log check no rules of its own means the table's.
    ...(view === 'check' && { checking: link.checking ?? ruleSetOf(setup) }),
  });
  seek(stores, link.position, { proof: link.proof, answer: ask && link.answer });
}
