import { isBroken, playBattle } from './battle';
import { holdEnding, showsBreak } from './ending';
import { holdOpening } from './remarks';
import type { Script } from './script';
import { cloneTable, dealTable, finishOf, mergeTables, type Table } from './table';
import type { Open, Theory } from './theory';
import { type Failure, Trial } from './trial';

/** With more ways for the game to stand than this, like ones are merged. */
const MOST_APART = 24;
/** A faulty program that doubles cards can hold any number of them. */
const MOST_CARDS = 400;

/** Merging a table, and dealing one, take about as long as this many battles. */
const MERGE_EFFORT = 20;
const DEAL_EFFORT = 10;
const LONG_IN_ORDER = 200;

/** How far a theory takes a log. */
export interface Run {
  theory: Theory;
  /** Missing if the theory holds throughout. */
  failure?: Failure;
  /** The ways in which the game may stand where the run stopped, likeliest first. */
  tables: Table[];
  consulted: ReadonlyMap<keyof Theory, number>;
}

/** A part of a game: from a battle, with the tables as they stood before it, up to another. */
export interface Stretch {
  from?: { battle: number; tables: readonly Table[] };
  until?: number;
  /** Battles that may still be played, shared by many runs. A run that finds it spent fails where it stands. */
  budget?: { left: number };
}

/** Enough for a few whole runs of any log, and for many of a short one. */
export const budgetFor = ({ observations }: Script): { left: number } => ({
  left: 300_000 + observations.length * 30,
});

export function follow(
  theory: Theory,
  script: Script,
  { from, until = Infinity, budget }: Stretch = {},
): Run {
  const trial = new Trial(theory, script);
  const { consulted } = trial;
  const failed = (): Run => ({
    theory,
    failure: trial.failure,
    tables: [(trial.failure as Failure).table],
    consulted,
  });
  if (budget) budget.left -= DEAL_EFFORT;
  let tables = from ? from.tables.map(cloneTable) : [dealTable(theory)];
  if (!from && !holdOpening(trial, tables[0])) return failed();

  for (trial.battle = from?.battle ?? 0; trial.battle < script.battles; trial.battle++) {
    if (trial.battle >= until || tables[0].hands[0].count > MOST_CARDS) return { theory, tables, consulted };
    let next: Table[] = [];
    trial.failure = undefined;
    trial.effort = 0;
    for (const table of tables) playBattle(trial, table, next);
    if (budget && (budget.left -= Math.max(trial.effort, 1)) < 0) {
      trial.fail(tables[0], script.starts[trial.battle], { kind: 'crash' });
      return failed();
    }
    if (theory.fault) {
      const broken = next.find(isBroken);
      // What a program does once it is broken depends on its language, and is not modelled.
      if (broken && showsBreak(trial)) return { theory, tables: [broken], consulted };
      if (broken) trial.fail(broken, script.starts[trial.battle], { kind: 'crash' });
      next = next.filter((table) => !isBroken(table)).slice(0, MOST_APART);
    } else if (next.length > MOST_APART) {
      if (budget) budget.left -= next.length * MERGE_EFFORT;
      next = mergeTables(next, theory.pickup === 'aside');
    }
    if (next.length === 0) return failed();
    tables = next;
  }
  trial.battle = script.battles - 1;
  trial.failure = undefined;
  const left = tables.flatMap((table) => holdEnding(trial, table) || []);
  if (left.length === 0) return failed();
  return {
    theory,
    tables: left.sort((one, other) => Number(!finishOf(other, theory)) - Number(!finishOf(one, theory))),
    consulted,
  };
}

/** Whether cards came back in order for so long that no reshuffle can have been at work. */
export const keptOrder = ({ theory, failure }: Run): boolean =>
  theory.pickup !== 'reshuffle' && (failure?.battle ?? 0) > LONG_IN_ORDER;

/** Whether a part of the theory was at work shortly before the failure. A mistake in it shows soon, or never. */
export const matteredLately = (key: keyof Theory, { consulted, failure }: Run): boolean =>
  (consulted.get(key) ?? -Infinity) > (failure?.battle ?? 0) - LONG_IN_ORDER;

/** Spares the search the changes that cannot mend this failure. */
function mayHelp(key: keyof Theory, value: unknown, run: Run): boolean {
  const { kind, battle } = run.failure as Failure;
  const isOfOrder = kind === 'card' || kind === 'hand' || run.theory.hidesWars;
  if (battle > LONG_IN_ORDER && run.consulted.has(key) && !matteredLately(key, run)) return false;
  if (key === 'printsTopLast') return battle <= 1 || kind === 'hand';
  return value !== 'reshuffle' || (isOfOrder && !keptOrder(run));
}

/** How far a run got, for comparing runs on one log. */
export const reachOf = ({ failure }: Run): number => failure?.at ?? Infinity;

/**
 * The first run that holds among the open values, or else the first that gets furthest. A value is changed only if
 * the run that failed had consulted it, so each different course of the game is tried once.
 */
export function search(theory: Theory, open: Open, script: Script, stretch?: Stretch): Run {
  let best = follow(theory, script, stretch);
  const keys = [...best.consulted.keys()].filter((key) => key in open);
  // The latest choice is undone first, and those made before it stay as they are.
  for (let index = keys.length - 1; index >= 0; index--) {
    const rest = Object.fromEntries(
      Object.entries(open).filter(([key]) => !keys.slice(0, index + 1).includes(key as keyof Theory)),
    );
    for (const value of open[keys[index]] ?? []) {
      if (!best.failure || (stretch?.budget && stretch.budget.left < 0)) return best;
      if (value === theory[keys[index]] || !mayHelp(keys[index], value, best)) continue;
      const run = search({ ...theory, [keys[index]]: value }, rest, script, stretch);
      if (reachOf(run) > reachOf(best)) best = run;
    }
  }
  return best;
}
