import { wrap } from 'comlink';
import { deckSize } from '../engine/rules';
import type { Setup } from '../engine/setup';
import { type Plan, planFor } from '../input/plan';
import { playInChunks } from '../simulate/chunks';
import { dealAt, factorial } from '../simulate/kernel/ranking';
import { addTally, copyOf, emptyTally, type Tally } from '../simulate/tally';
import type { LabCounter } from './labCounter';
import labWorker from './labWorker?worker&url';
import { startWorker, whyNoWorker } from './startWorker';
import type { Stores } from './stores';

/** A plan that has been run, and what has been counted for each of its sets. */
export interface Study {
  plan: Plan;
  tallies: Tally[];
  total: number;
  status: 'running' | 'done' | 'cancelled';
  seconds: number;
  /** WebAssembly cannot run here, so the readable engine plays the games. */
  lacksKernel?: boolean;
  failure?: string;
}

export interface LabState {
  study?: Study;
}

/** A study while it runs. Its tallies change in place, so the state gets copies. */
export interface Run {
  plan: Plan;
  tallies: Tally[];
  began: number;
  workers: Worker[];
  lacksKernel?: boolean;
  timer: ReturnType<typeof setInterval>;
}

/** Sets that are played on the same games. */
interface Batch {
  sets: number[];
  count: number;
}

const REDRAW_MS = 250;

/** Changes what the Lab is set to. That is no longer the run that its link repeats, unless `run` says so. */
export function changePlan({ table }: Stores, changes: Partial<Plan>): void {
  table.setState(({ plan, setup }) => ({
    plan: { ...(plan ?? planFor(setup)), run: undefined, ...changes },
  }));
}

function batchesOf({ sets, games, run }: Plan): Batch[] {
  if (run !== 'census') return [{ sets: [...sets.keys()], count: games }];
  return sets.map(({ rules }, set) => ({ sets: [set], count: factorial(deckSize(rules)) }));
}

async function playBatches(run: Run, take: (set: number, tally: Tally) => void): Promise<void> {
  const { plan, workers } = run;
  const remotes = workers.map((worker) => wrap<LabCounter>(worker));
  for (const { sets, count } of batchesOf(plan)) {
    const jobs = sets.map((set) => ({
      ...plan.sets[set],
      seed: plan.run === 'census' ? undefined : plan.seed,
    }));
    const prepared = await Promise.all(remotes.map((remote) => remote.prepare(jobs)));
    run.lacksKernel ||= prepared.some(({ lacksKernel }) => lacksKernel);
    const players = remotes.map((remote) => remote.play);
    await playInChunks(players, { first: 0, count }, ({ tallies }) =>
      sets.forEach((set, at) => take(set, tallies[at])),
    );
  }
}

function show(
  { lab }: Stores,
  { plan, tallies, began, lacksKernel }: Run,
  status: Study['status'],
  failure?: string,
): void {
  const total = batchesOf(plan).reduce((sum, { sets, count }) => sum + sets.length * count, 0);
  const seconds = (performance.now() - began) / 1000;
  lab.setState({
    study: { plan, tallies: tallies.map(copyOf), total, status, seconds, lacksKernel, failure },
  });
}

function endRun(stores: Stores, run: Run, status: Study['status'], failure?: string): void {
  if (stores.run !== run) return;
  stores.run = undefined;
  clearInterval(run.timer);
  for (const worker of run.workers) worker.terminate();
  show(stores, run, status, failure);
}

export function cancelStudy(stores: Stores): void {
  if (stores.run) endRun(stores, stores.run, 'cancelled');
}

export function startStudy(stores: Stores, plan: Plan): void {
  cancelStudy(stores);
  const run: Run = {
    plan,
    began: performance.now(),
    tallies: plan.sets.map(emptyTally),
    workers: Array.from({ length: navigator.hardwareConcurrency || 2 }, () => startWorker(labWorker)),
    timer: setInterval(() => show(stores, run, 'running'), REDRAW_MS),
  };
  stores.run = run;
  show(stores, run, 'running');
  for (const worker of run.workers) worker.onerror = () => endRun(stores, run, 'cancelled', whyNoWorker());
  playBatches(run, (set, tally) => stores.run === run && addTally(run.tallies[set], tally)).then(
    () => endRun(stores, run, 'done'),
    (error: Error) => endRun(stores, run, 'cancelled', error.message),
  );
}

/** Starts a study, unless it is the one already on show. */
export function ensureStudy(stores: Stores, plan: Plan): void {
  if (JSON.stringify(stores.lab.getState().study?.plan) !== JSON.stringify(plan)) startStudy(stores, plan);
}

/** The game with this number in a study, for the table. */
export function setupInStudy({ sets, seed, run }: Plan, set: number, game: number): Setup {
  const ruleSet = sets[set];
  return run === 'census'
    ? { ...ruleSet, seed, game: 0, deal: dealAt(ruleSet.rules, game) }
    : { ...ruleSet, seed, game };
}
