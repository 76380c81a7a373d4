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
  /** In a long game, how it stood a little before its failure. */
  checkpoint?: Checkpoint;
}

/** The tables as they stood before a battle. */
export interface Checkpoint {
  battle: number;
  tables: readonly Table[];
}

/** A part of a game: from one battle up to another. */
export interface Stretch {
  from?: Checkpoint;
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
  let checkpoints: (Checkpoint | undefined)[] = [];
  const failed = (): Run => ({
    checkpoint: checkpoints[0],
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
    if (!theory.fault && !from && trial.battle >= LONG_IN_ORDER * 2 && trial.battle % LONG_IN_ORDER === 0) {
      checkpoints = [checkpoints[1], { battle: trial.battle, tables: tables.map(cloneTable) }];
    }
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

/** Spares a long log a whole run: a theory is worth one only if it gets past the failure from just before it. */
export function mayMend({ checkpoint, failure }: Run, theory: Theory, open: Open, script: Script): boolean {
  if (!checkpoint || !failure) return true;
  return reachOf(search(theory, open, script, { from: checkpoint, until: failure.battle + 2 })) > failure.at;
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
const reachOf = ({ failure }: Run): number => failure?.at ?? Infinity;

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
      const changed = { ...theory, [keys[index]]: value };
      if (best.checkpoint && !mayMend(best, { ...best.theory, [keys[index]]: value }, rest, script)) continue;
      const run = search(changed, rest, script, stretch);
      if (reachOf(run) > reachOf(best)) best = run;
    }
  }
  return best;
}
