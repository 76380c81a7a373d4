import { isBroken, playBattle } from './battle';
import { holdEnding, showsBreak } from './ending';
import { holdOpening } from './remarks';
import type { Script } from './script';
import { cloneTable, dealTable, finishOf, mergeTables, type Table } from './table';
import type { Open, Theory } from './theory';
import { type Checkpoint, type Failure, Trial } from './trial';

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

/** Plays the trial's battle at each table. Returns the ways in which the game can then stand. */
function playAtEach(trial: Trial, tables: Table[], budget = { left: Infinity }): Table[] {
  const next: Table[] = [];
  trial.failure = undefined;
  trial.effort = 0;
  for (const table of tables) playBattle(trial, table, next);
  if ((budget.left -= Math.max(trial.effort, 1)) < 0) {
    trial.crash(tables[0]);
    return [];
  }
  if (trial.theory.fault || next.length <= MOST_APART) return next;
  budget.left -= next.length * MERGE_EFFORT;
  return mergeTables(next, trial.theory.pickup === 'aside');
}

/** Plays on from these tables. Returns the ways in which the game can stand, and whether it was played to the log's end. */
function playOn(
  trial: Trial,
  start: Table[],
  { from, until = Infinity, budget }: Stretch,
): [Table[], boolean] {
  const { theory, script } = trial;
  let tables = start;
  for (trial.battle = from?.battle ?? 0; trial.battle < script.battles && tables.length > 0; trial.battle++) {
    if (trial.battle >= until || tables[0].hands[0].count > MOST_CARDS) return [tables, false];
    if (!theory.fault && !from) keepCheckpoint(trial, tables);
    tables = playAtEach(trial, tables, budget);
    if (!theory.fault) continue;
    const broken = tables.find(isBroken);
    // What a program does once it is broken depends on its language, and is not modelled.
    if (broken && showsBreak(trial)) return [[broken], false];
    if (broken) trial.crash(broken);
    tables = tables.filter((table) => !isBroken(table)).slice(0, MOST_APART);
  }
  return [tables, tables.length > 0];
}

function keepCheckpoint(trial: Trial, tables: Table[]): void {
  const { battle, checkpoints } = trial;
  if (battle >= LONG_IN_ORDER * 2 && battle % LONG_IN_ORDER === 0)
    trial.checkpoints = [checkpoints[1], { battle, tables: tables.map(cloneTable) }];
}

/** The tables that the log's ending holds at, the unfinished ones first. */
function endEach(trial: Trial, tables: Table[]): Table[] {
  const isOpen = (table: Table): number => Number(!finishOf(table, trial.theory));
  trial.battle = trial.script.battles - 1;
  trial.failure = undefined;
  return tables
    .flatMap((table) => holdEnding(trial, table) || [])
    .sort((one, other) => isOpen(other) - isOpen(one));
}

export function follow(theory: Theory, script: Script, stretch: Stretch = {}): Run {
  const trial = new Trial(theory, script);
  if (stretch.budget) stretch.budget.left -= DEAL_EFFORT;
  const start =
    stretch.from?.tables.map(cloneTable) ?? [dealTable(theory)].filter((table) => holdOpening(trial, table));
  const [played, isAtEnd] = playOn(trial, start, stretch);
  const tables = isAtEnd ? endEach(trial, played) : played;
  const { consulted, failure, checkpoints } = trial;
  if (tables.length > 0) return { theory, tables, consulted };
  return { theory, failure, tables: [(failure as Failure).table], consulted, checkpoint: checkpoints[0] };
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
