import { wrap } from 'comlink';
import { forBoth } from '../../engine/cards';
import { startGame } from '../../engine/game';
import { cardsOf } from '../../engine/hand';
import type { Deal, Setup } from '../../engine/setup';
import { type Choices, formOf, type Plan, planFor, sameRun, withForm } from '../../input/plan';
import { playInChunks } from '../../simulate/chunks';
import { dealAt } from '../../simulate/kernel/ranking';
import { gamesIn, type StudyPlan, totalGames } from '../../simulate/studyPlan';
import { addTally, copyOf, emptyTally, type Tally } from '../../simulate/tally';
import { startWorker, whyNoWorker } from '../startWorker';
import type { Stores } from '../stores';
import type { LabCounter } from './counter';
import type { RunningStudy, Study } from './state';
import { setTyped } from './typed';
import labWorker from './worker?worker&url';

/** Sets that are played on the same games. */
interface Batch {
  sets: number[];
  count: number;
}

const REDRAW_MS = 250;

const planOf = ({ page, table }: Stores): Plan => page.getState().plan ?? planFor(table.getState().setup);

/** The hands that a game starts with, whether typed or shuffled. */
export function dealOf(setup: Setup): Deal {
  const { hands } = startGame(setup);
  return setup.deal ?? forBoth((player) => cardsOf(hands[player]));
}

const dealFor = ({ table }: Stores, { replays }: Choices): Deal | undefined =>
  replays && dealOf(table.getState().setup);

export const hasDeal = ({ plan }: Study, deal: Deal | undefined): boolean =>
  JSON.stringify(plan.deal) === JSON.stringify(deal);

export function changeForm(stores: Stores, changes: Partial<Choices>): void {
  const plan = planOf(stores);
  stores.page.setState({ plan: withForm(plan, { ...formOf(plan), ...changes }) });
}

/** Takes a set out of the form and of the results, so that each letter still means one thing. */
export function removeSet(stores: Stores, set: number): void {
  const without = <Item>(items: Item[]): Item[] => (items.length > 1 ? items.toSpliced(set, 1) : items);
  const plan = planOf(stores);
  const form = formOf(plan);
  const { study } = stores.lab.getState();
  // A study that is still running starts again from the changed plan.
  if (study && study.status !== 'running') {
    const rest = { ...study.plan, sets: without(study.plan.sets) };
    stores.lab.setState({
      study: { ...study, plan: rest, tallies: without(study.tallies), total: totalGames(rest) },
    });
  }
  stores.page.setState({
    plan: withForm({ ...plan, sets: without(plan.sets) }, { ...form, sets: without(form.sets) }),
  });
}

function batchesOf(plan: StudyPlan): Batch[] {
  const sets = [...plan.sets.keys()];
  const counts = new Set(sets.map((set) => gamesIn(plan, set)));
  return [...counts].map((count) => ({ sets: sets.filter((set) => gamesIn(plan, set) === count), count }));
}

async function playBatches(run: RunningStudy, take: (set: number, tally: Tally) => void): Promise<void> {
  const { plan, workers } = run;
  const remotes = workers.map((worker) => wrap<LabCounter>(worker));
  for (const { sets, count } of batchesOf(plan)) {
    const jobs = sets.map((set) => ({
      ...plan.sets[set],
      seed: plan.run === 'census' ? undefined : plan.seed,
      deal: plan.deal,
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
  { plan, tallies, began, lacksKernel }: RunningStudy,
  status: Study['status'],
  failure?: string,
): void {
  const total = totalGames(plan);
  const seconds = (performance.now() - began) / 1000;
  lab.setState({
    study: { plan, tallies: tallies.map(copyOf), total, status, seconds, lacksKernel, failure },
  });
}

function endRun(stores: Stores, run: RunningStudy, status: Study['status'], failure?: string): void {
  if (stores.run !== run) return;
  stores.run = undefined;
  clearInterval(run.timer);
  for (const worker of run.workers) worker.terminate();
  show(stores, run, status, failure);
}

function stopRun(stores: Stores): void {
  if (stores.run) endRun(stores, stores.run, 'cancelled');
}

/** Takes the run out of the link, so that a reload does not start it again. */
function forgetRun(stores: Stores): void {
  const plan = planOf(stores);
  stores.page.setState({ plan: withForm({ ...plan, run: undefined }, formOf(plan)) });
}

export function cancelStudy(stores: Stores): void {
  if (!stores.run) return;
  stopRun(stores);
  forgetRun(stores);
}

export function startStudy(stores: Stores, asked: Plan): void {
  stopRun(stores);
  const plan = { ...asked, next: undefined, deal: dealFor(stores, asked) };
  const run: RunningStudy = {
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

/** Runs a plan, and makes it the link's. */
export function runPlan(stores: Stores, plan: Plan): void {
  setTyped(stores.lab, {});
  startStudy(stores, plan);
  stores.page.setState({ plan });
}

/** Keeps the results and the link in step: the link's run starts, unless it is the one already on show. */
export function ensureStudy(stores: Stores, plan: Plan): void {
  const { study } = stores.lab.getState();
  if (!plan.run) {
    if (study && study.status !== 'cancelled' && hasDeal(study, dealFor(stores, study.plan)))
      stores.page.setState({ plan: withForm(study.plan, plan) });
  } else if (!study || !sameRun(study.plan, plan) || !hasDeal(study, dealFor(stores, plan))) {
    startStudy(stores, plan);
  } else if (study.status === 'cancelled' && !study.failure) forgetRun(stores);
}

/** The game with this number in a study, for the table. */
export function setupInStudy({ sets, seed, run, deal }: StudyPlan, set: number, game: number): Setup {
  const ruleSet = sets[set];
  return run === 'census'
    ? { ...ruleSet, seed, game: 0, deal: dealAt(ruleSet.rules, game) }
    : { ...ruleSet, seed, game, deal };
}
