import { create } from 'zustand';
import { forBoth } from '../../engine/cards';
import { startGame } from '../../engine/game';
import { cardsOf } from '../../engine/hand';
import type { Deal, Setup } from '../../engine/setup';
import { InputError } from '../../input/error';
import { type Choices, formOf, type Plan, planFor, ruleSetOf, sameRun, withForm } from '../../input/plan';
import { typeInLab, usePage } from '../../page/store';
import { WorkerHandle } from '../../page/worker';
import { playInChunks } from '../../simulate/chunks';
import { dealAt } from '../../simulate/kernel/ranking';
import { gamesIn, type StudyPlan, totalGames } from '../../simulate/studyPlan';
import { addTally, copyOf, emptyTally, type Tally } from '../../simulate/tally';
import { setView } from '../../table/links';
import { useTable } from '../../table/store';
import type { LabCounter } from './counter';
import labWorker from './worker?worker&url';

/** A plan that has been run, and what has been counted for each of its sets. */
export interface Study {
  plan: StudyPlan;
  tallies: Tally[];
  total: number;
  status: 'running' | 'done' | 'cancelled';
  seconds: number;
  /** WebAssembly cannot run here, so the readable engine plays the games. */
  lacksKernel?: boolean;
  failure?: string;
}

interface LabState {
  study?: Study;
  /** A small run that nobody asked for, on show until there is a study. It is in no link. */
  firstLook?: Study;
}

export const useLab = create<LabState>()(() => ({}));

/** A study while it runs. Its tallies change in place, so the state gets copies. */
interface RunningStudy {
  shownAs: keyof LabState;
  plan: StudyPlan;
  tallies: Tally[];
  began: number;
  workers: WorkerHandle<LabCounter>[];
  lacksKernel?: boolean;
  timer: ReturnType<typeof setInterval>;
}

/** Sets that are played on the same games. */
interface Batch {
  sets: number[];
  count: number;
}

const REDRAW_MS = 250;
const FIRST_LOOK = { games: 5000, mostMs: 2000 };

let running: RunningStudy | undefined;

const planOf = (): Plan => usePage.getState().plan ?? planFor(useTable.getState().setup);

/** The hands that a game starts with, whether typed or shuffled. */
export function dealOf(setup: Setup): Deal {
  const { hands } = startGame(setup);
  return setup.deal ?? forBoth((player) => cardsOf(hands[player]));
}

const dealFor = ({ replays }: Choices): Deal | undefined => replays && dealOf(useTable.getState().setup);

export const hasDeal = ({ plan }: Study, deal: Deal | undefined): boolean =>
  JSON.stringify(plan.deal) === JSON.stringify(deal);

export function changeForm(changes: Partial<Choices>): void {
  const plan = planOf();
  usePage.setState({ plan: withForm(plan, { ...formOf(plan), ...changes }) });
}

/** Takes a set out of the form and of the results, so that each letter still means one thing. */
export function removeSet(set: number): void {
  const without = <Item>(items: Item[]): Item[] => (items.length > 1 ? items.toSpliced(set, 1) : items);
  const plan = planOf();
  const form = formOf(plan);
  const { study } = useLab.getState();
  // A study that is still running starts again from the changed plan.
  if (study && study.status !== 'running') {
    const rest = { ...study.plan, sets: without(study.plan.sets) };
    useLab.setState({
      study: { ...study, plan: rest, tallies: without(study.tallies), total: totalGames(rest) },
    });
  }
  usePage.setState({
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
  for (const { sets, count } of batchesOf(plan)) {
    const jobs = sets.map((set) => ({
      ...plan.sets[set],
      seed: plan.run === 'census' ? undefined : plan.seed,
      deal: plan.deal,
    }));
    const prepared = await Promise.all(workers.map((worker) => worker.run((remote) => remote.prepare(jobs))));
    run.lacksKernel ||= prepared.some(({ lacksKernel }) => lacksKernel);
    const players = workers.map(
      (worker) => (first: number, games: number) => worker.run((remote) => remote.play(first, games)),
    );
    await playInChunks(players, { first: 0, count }, ({ tallies }) =>
      sets.forEach((set, at) => take(set, tallies[at])),
    );
  }
}

function show(
  { shownAs, plan, tallies, began, lacksKernel }: RunningStudy,
  status: Study['status'],
  failure?: string,
): void {
  const total = totalGames(plan);
  const seconds = (performance.now() - began) / 1000;
  useLab.setState({
    [shownAs]: { plan, tallies: tallies.map(copyOf), total, status, seconds, lacksKernel, failure },
  });
}

function endRun(run: RunningStudy, status: Study['status'], failure?: string): void {
  if (running !== run) return;
  running = undefined;
  clearInterval(run.timer);
  for (const worker of run.workers) worker.stop();
  show(run, status, failure);
}

function stopRun(): void {
  if (running) endRun(running, 'cancelled');
}

/** Takes the run out of the link, so that a reload does not start it again. */
function forgetRun(): void {
  const plan = planOf();
  usePage.setState({ plan: withForm({ ...plan, run: undefined }, formOf(plan)) });
}

export function cancelStudy(): void {
  if (!running) return;
  stopRun();
  forgetRun();
}

export function startStudy(asked: Plan, shownAs: keyof LabState = 'study'): void {
  stopRun();
  const plan = { ...asked, next: undefined, deal: dealFor(asked) };
  const run: RunningStudy = {
    shownAs,
    plan,
    began: performance.now(),
    tallies: plan.sets.map(emptyTally),
    workers: Array.from(
      { length: shownAs === 'study' ? navigator.hardwareConcurrency || 2 : 1 },
      () => new WorkerHandle(labWorker, 'The Lab stopped.'),
    ),
    timer: setInterval(() => show(run, 'running'), REDRAW_MS),
  };
  running = run;
  show(run, 'running');
  playBatches(run, (set, tally) => running === run && addTally(run.tallies[set], tally)).then(
    () => endRun(run, 'done'),
    (error: Error) =>
      endRun(
        run,
        'cancelled',
        error instanceof InputError ? error.message : `The Lab stopped. ${error.message}`,
      ),
  );
}

/** Returns its off switch. */
export function takeFirstLook(plan: Plan): () => void {
  startStudy({ ...plan, games: FIRST_LOOK.games, run: 'games' }, 'firstLook');
  const stop = (): void => {
    clearTimeout(timer);
    if (running?.shownAs === 'firstLook') stopRun();
  };
  const timer = setTimeout(stop, FIRST_LOOK.mostMs);
  return stop;
}

/** Runs a plan, and makes it the link's. */
export function runPlan(plan: Plan): void {
  typeInLab({});
  startStudy(plan);
  usePage.setState({ plan });
}

/** Keeps the results and the link in step: the link's run starts, unless it is the one already on show. */
export function ensureStudy(plan: Plan): void {
  const { study } = useLab.getState();
  if (!plan.run) {
    if (study && study.status !== 'cancelled' && hasDeal(study, dealFor(study.plan)))
      usePage.setState({ plan: withForm(study.plan, plan) });
  } else if (!study || !sameRun(study.plan, plan) || !hasDeal(study, dealFor(plan))) {
    startStudy(plan);
  } else if (study.status === 'cancelled' && !study.failure) forgetRun();
}

/** Opens the Lab, to replay the deal that is on the table under the table's rules. */
export function askOddsOfDeal(): void {
  const { setup } = useTable.getState();
  if (useLab.getState().study?.status === 'cancelled') useLab.setState({ study: undefined });
  usePage.setState({
    plan: { ...planFor(setup), sets: [ruleSetOf(setup, setup.deal)], replays: true, run: 'games' },
  });
  setView('lab');
}

/** The game with this number in a study, for the table. */
export function setupInStudy({ sets, seed, run, deal }: StudyPlan, set: number, game: number): Setup {
  const ruleSet = sets[set];
  return run === 'census'
    ? { ...ruleSet, seed, game: 0, deal: dealAt(ruleSet.rules, game) }
    : { ...ruleSet, seed, game, deal };
}
