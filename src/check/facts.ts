// What is wrong under any rules of War, and so needs no search.

import type { Seen, Series } from './observations';
import type { Run } from './solve/follow';
import { type Script, showsTie } from './solve/script';
import { dealTable } from './solve/table';
import type { Theory } from './solve/theory';

/** A total that is missing from this many prints in a row is not merely on the table. */
const FEWEST_TO_MISS = 4;

/** Whether two counts keep one total for a while and then never have it again, as in 25 + 25, 24 + 26, 18 + 26. */
export function stopsAddingUp({ observations, has }: Script, series: Series): boolean {
  const counts = observations.filter(
    (seen): seen is Seen<'count'> => seen.kind === 'count' && seen.series === series,
  );
  const [ones, twos] = [0, 1].map((player) => counts.filter((seen) => seen.player === player));
  const totals = twos.slice(0, ones.length).map(({ value }, at) => value + ones[at].value);
  const kept = totals.lastIndexOf(totals[0]) + 1;
  const staysAgain = totals.some((total, at) => at > kept && total === totals[at - 1]);
  return kept > 1 && totals.length - kept >= FEWEST_TO_MISS && staysAgain && !has.has('destroyed');
}

/** A run that knows only that the program crashed, for a game that could not be followed. */
export function crashedRun(theory: Theory, script: Script): Run {
  const { battles, faces, has, observations } = script;
  const table = dealTable(theory);
  for (let battle = 0; battle < battles; battle++)
    if (!(has.has('war') && battle > 0 && showsTie(faces, battle - 1))) table.rounds++;
  const at = observations.findLastIndex(({ kind }) => kind === 'crash');
  const failure = { kind: 'crash', at, battle: battles - 1, table } as const;
  return { theory, failure, tables: [table], consulted: new Map() };
}
