import { wrap } from 'comlink';
import { create } from 'zustand';
import { deckSize } from '../engine/rules';
import type { Setup } from '../engine/setup';
import { type Plan, planFor } from '../input/plan';
import { playInChunks } from '../simulate/chunks';
import { dealAt, factorial } from '../simulate/kernel/ranking';
import { addTally, copyOf, emptyTally, type Tally } from '../simulate/tally';
import type { LabWorker } from './labWorker';
import { useTable } from './state';

/** A plan that has been run, and what has been counted for each of its sets. */
export interface Study {
  plan: Plan;
  tallies: Tally[];
  total: number;
  status: 'running' | 'done' | 'cancelled';
  seconds: number;
  failure?: string;
}

/** Sets that are played on the same games. */
interface Leg {
  sets: number[];
  count: number;
}

const REDRAW_MS = 250;

export const useLab = create<{ study?: Study }>(() => ({}));

let stop: ((status: Study['status'], failure?: string) => void) | undefined;

export const cancelStudy = (): void => stop?.('cancelled');

/** Changes what the Lab is set to. That is no longer the run that its link repeats, unless `run` says so. */
export function changePlan(changes: Partial<Plan>): void {
  useTable.setState(({ plan, setup }) => ({
    plan: { ...(plan ?? planFor(setup)), run: undefined, ...changes },
  }));
}

function legsOf({ sets, games, run }: Plan): Leg[] {
  if (run !== 'census') return [{ sets: [...sets.keys()], count: games }];
  return sets.map(({ rules }, set) => ({ sets: [set], count: factorial(deckSize(rules)) }));
}

async function playLegs(
  plan: Plan,
  workers: Worker[],
  take: (set: number, tally: Tally) => void,
): Promise<void> {
  const remotes = workers.map((worker) => wrap<LabWorker>(worker));
  for (const { sets, count } of legsOf(plan)) {
    const jobs = sets.map((set) => ({
      ...plan.sets[set],
      seed: plan.run === 'census' ? undefined : plan.seed,
    }));
    await Promise.all(remotes.map((remote) => remote.prepare(jobs)));
    const players = remotes.map((remote) => remote.play);
    await playInChunks(players, { first: 0, count }, ({ tallies }) =>
      sets.forEach((set, at) => take(set, tallies[at])),
    );
  }
}

export function startStudy(plan: Plan): void {
  cancelStudy();
  const began = performance.now();
  const tallies = plan.sets.map(emptyTally);
  const total = legsOf(plan).reduce((sum, { sets, count }) => sum + sets.length * count, 0);
  const show = (status: Study['status'], failure?: string): void => {
    const study = { plan, tallies: tallies.map(copyOf), total, status, failure };
    useLab.setState({ study: { ...study, seconds: (performance.now() - began) / 1000 } });
  };
  const workers = Array.from(
    { length: navigator.hardwareConcurrency || 2 },
    () => new Worker(new URL('./labWorker.ts', import.meta.url), { type: 'module' }),
  );
  const timer = setInterval(() => show('running'), REDRAW_MS);

  const end: typeof stop = (status, failure) => {
    if (stop !== end) return;
    stop = undefined;
    clearInterval(timer);
    for (const worker of workers) worker.terminate();
    show(status, failure);
  };
  stop = end;
  show('running');
  for (const worker of workers)
    worker.onerror = () => end('cancelled', 'Its worker could not be loaded. Reload the page.');
  playLegs(plan, workers, (set, tally) => stop === end && addTally(tallies[set], tally)).then(
    () => end('done'),
    (error: Error) => end('cancelled', error.message),
  );
}

/** The game with this number in a study, for the table. */
export function setupInStudy({ sets, seed, run }: Plan, set: number, game: number): Setup {
  const ruleSet = sets[set];
  return run === 'census'
    ? { ...ruleSet, seed, game: 0, deal: dealAt(ruleSet.rules, game) }
    : { ...ruleSet, seed, game };
}
