import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { presetRuleSet } from '../../src/input/ruleSet';
import { usePage } from '../../src/page/store';
import { playOut } from '../../src/replay/recording';
import { Counter } from '../../src/simulate/counter';
import { summarise } from '../../src/simulate/tally';
import { LabCounter } from '../../src/views/lab/counter';
import {
  cancelStudy,
  changeForm,
  ensureStudy,
  setupInStudy,
  startStudy,
  useLab,
} from '../../src/views/lab/store';
import { open, reset } from '../support/table';
import { stubWorkers } from '../support/worker';

const PLAN = {
  sets: [presetRuleSet('card-wars'), presetRuleSet('classic')],
  seed: 7,
  games: 300,
  run: 'games',
};

let workers;

const study = () => useLab.getState().study;
const running = () => workers.filter(({ terminate }) => terminate.mock.calls.length === 0);

const finished = () =>
  new Promise((resolve) =>
    useLab.subscribe(({ study }) => study && study.status !== 'running' && resolve(study)),
  );

beforeEach(() => {
  workers = stubWorkers(() => new LabCounter());
  vi.stubGlobal('navigator', { hardwareConcurrency: 2 });
  open('?seed=1');
  reset(useLab);
});

afterEach(() => {
  cancelStudy();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('a study counts the same games under each set, and ends its workers', async () => {
  startStudy(PLAN);
  const atStart = study();
  expect(atStart).toMatchObject({ status: 'running', total: 600 });
  const { status, tallies } = await finished();
  expect(status).toBe('done');
  expect(tallies.map(summarise)).toEqual(
    PLAN.sets.map((set) => summarise(new Counter({ ...set, seed: 7 }).count(0, 300))),
  );
  expect(atStart.tallies.map((tally) => summarise(tally).games)).toEqual([0, 0]);
  expect([workers.length, running()]).toEqual([2, []]);
});

test('a census plays every deal of each deck, and each can be watched', async () => {
  const sets = [3, 4].map((ranks) => presetRuleSet('suit-war', { ranks, suits: 1, pickup: 'winner-first' }));
  const plan = { ...PLAN, sets, run: 'census' };
  startStudy(plan);
  const { total, tallies } = await finished();
  expect([total, tallies.map((tally) => summarise(tally).games)]).toEqual([30, [6, 24]]);
  const outcomes = Array.from(
    { length: 24 },
    (_, game) => playOut(setupInStudy(plan, 1, game)).ending.outcome,
  );
  expect(outcomes.filter((outcome) => outcome === 'p1')).toHaveLength(tallies[1].outcomes.p1.games);
});

test('Cancel ends the workers', () => {
  startStudy(PLAN);
  cancelStudy();
  expect([study().status, study().failure, running()]).toEqual(['cancelled', undefined, []]);
});

test('a new study replaces the one that is running, whose late errors are ignored', async () => {
  startStudy(PLAN);
  startStudy({ ...PLAN, games: 40 });
  expect(running()).toEqual(workers.slice(2));
  workers[0].onerror();
  const { status, tallies } = await finished();
  expect([status, summarise(tallies[0]).games]).toEqual(['done', 40]);
});

test('a link does not run again the study that is on show', () => {
  ensureStudy(PLAN);
  ensureStudy(structuredClone(PLAN));
  expect(workers).toHaveLength(2);
  ensureStudy({ ...PLAN, seed: 8 });
  expect(study().plan.seed).toBe(8);
});

test('a worker that cannot load, or that throws, stops the study with the reason', async () => {
  startStudy(PLAN);
  workers[0].onerror();
  expect(await finished()).toMatchObject({
    status: 'cancelled',
    failure: expect.stringMatching(/could not be loaded/),
  });
  vi.spyOn(LabCounter.prototype, 'play').mockImplementation(() => {
    throw new Error('Out of memory.');
  });
  startStudy(PLAN);
  expect(await finished()).toMatchObject({ status: 'cancelled', failure: 'The Lab stopped. Out of memory.' });
  expect(running()).toEqual([]);
});

test("a changed plan starts from the table's rules, and has not been run", () => {
  changeForm({ replays: true });
  expect(usePage.getState().plan).toEqual({
    sets: [presetRuleSet('suit-war')],
    replays: true,
    seed: 1,
    games: 100_000,
  });
});
