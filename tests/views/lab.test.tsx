// @vitest-environment jsdom
import '../../src/views/lab/LabView';
import '../../src/views/lab/RunElsewhere';
import { act, cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { currentQuery, openLink, setView } from '../../src/table/links';
import { LabCounter } from '../../src/views/lab/counter';
import { askOddsOfDeal, cancelStudy, dealOf, useLab } from '../../src/views/lab/store';
import { showPage } from '../support/page';
import { reset, state } from '../support/table';
import { stubWorkers } from '../support/worker';

const DEAL = 'deal=AS+7D+2C+9H|KC+2H+QD+3S';

const study = () => useLab.getState().study;
const results = () => screen.getByLabelText('Results').textContent;
const press = (name) => fireEvent.click(screen.getByText(name));
const finished = () => screen.findByText('Save as CSV');
const letters = (within) => [...document.querySelectorAll(within)].map((each) => each.textContent.trim());

async function showLab(query) {
  cleanup();
  showPage(query);
  await screen.findByText('Run');
}

beforeEach(() => {
  stubWorkers(() => new LabCounter());
  cancelStudy();
  reset(useLab);
});

afterEach(() => {
  cleanup();
  cancelStudy();
  vi.unstubAllGlobals();
});

test('a result leads with plain words, keeps its intervals folded, and charts the aces', async () => {
  await showLab('?view=lab&rules=classic&seed=3&games=300&run=games');
  await finished();
  expect(results()).toMatch(/^All 300 games ended; a typical one takes about \d+ minutes at a real table/);
  expect(screen.getByText('95% interval').closest('details').open).toBe(false);
  expect(results()).toContain('Aces dealt to player 1');
  expect(document.querySelectorAll('[title^=Won]')).toHaveLength(5);
});

test('a link with a deal shuffles and says so, until its replay is asked for', async () => {
  await showLab(`?view=lab&seed=1&${DEAL}&games=50&run=games`);
  await finished();
  expect(study().plan.deal).toBeUndefined();
  expect(document.body.textContent).toContain('The typed deal is not used');
  press(/Replay the table/);
  press('Run');
  await finished();
  expect(currentQuery()).toContain('labDeal=true&games=50&run=games');
  expect(screen.getByText(/^the longest/).getAttribute('href')).toContain('deal=AS+7D');
});

test('a shuffled deal with nothing left to chance is played once', async () => {
  showPage('?rules=card-wars');
  act(() => askOddsOfDeal());
  await finished();
  expect(results()).toMatch(/^This game .* Nothing is left to chance/);
  expect([study().tallies[0].games, study().plan.deal]).toEqual([1, dealOf(state().setup)]);
});

test('a changed form marks the results as old, and its link shows both again', async () => {
  await showLab('?view=lab&seed=1&games=50&run=games');
  await finished();
  const counted = study().tallies;
  fireEvent.click(screen.getByRole('radio', { name: 'Classic' }));
  expect(results()).toMatch(/^Old results/);
  await showLab(currentQuery());
  await finished();
  expect([study().tallies, letters('main li > p')]).toEqual([counted, ['Classic']]);
  expect(results()).toMatch(/^Old results/);
});

test('a typed number of games makes the results old', async () => {
  await showLab('?view=lab&seed=1&games=50&run=games');
  await finished();
  fireEvent.change(screen.getByLabelText('Games'), { target: { value: '60' } });
  expect(results()).toMatch(/^Old results/);
});

test('letters stay in step after Remove, and sets that differ in their limit are told apart', async () => {
  await showLab('?view=lab&set=card-wars&set=classic&set=classic+maxRounds:50&games=20&run=games');
  await finished();
  press('Remove A');
  expect(letters('main li > p')).toEqual(['A Classic', 'B Classic, where the limit is 50 rounds']);
  expect(letters('[aria-label=Results] h3')).toEqual(letters('main li > p'));
  expect([study().status, results().includes('Old results')]).toEqual(['done', false]);
});

test('a census says that it does not shuffle, and its refusal uses the words of the form', async () => {
  await showLab('?view=lab&ranks=4&suits=1&shuffle=naive&pickup=winner-first&run=census');
  await finished();
  expect(results()).toMatch(/A census does not shuffle.*press Run/);
  await showLab('?view=lab&ranks=4&suits=1&run=census');
  expect(screen.getByRole('alert').textContent).toContain("“The winner's card goes under first”");
});

test('a run shows behind another view, and once cancelled is in no link, even after Back', async () => {
  const query = '?view=lab&seed=1&games=1e9&run=games';
  vi.stubGlobal('Worker', function SilentWorker() {
    return { addEventListener: vi.fn(), postMessage: vi.fn(), terminate: vi.fn() };
  });
  await showLab(query);
  act(() => setView('table'));
  await screen.findByText(/The Lab has played 0 of 1,000,000,000 games/);
  press('Cancel');
  expect(screen.queryByText(/The Lab has played/)).toBeNull();
  act(() => openLink(query));
  expect(results()).toMatch(/^Partial results/);
  expect(currentQuery()).not.toContain('run=');
});

test('the Lab opens on a first look, which is in no link and gives way to a run', async () => {
  await showLab('?view=lab&rules=card-wars&games=20');
  const link = currentQuery();
  await screen.findByText(/^All 5,000 games ended/);
  expect([currentQuery(), study(), link.includes('run=')]).toEqual([link, undefined, false]);
  press('Run');
  await finished();
  expect(results()).toMatch(/^All 20 games ended/);
});

test.each([
  ['ranks=4', true, true],
  ['ranks=6&suits=1', true, false],
  ['ranks=6&suits=1&pickup=p1-first', false, false],
])('under %s, one card decides it: %s', async (rules, decides, hasSeveral) => {
  await showLab(`?view=lab&seed=1&${rules}&games=200&run=games`);
  await finished();
  expect([results().includes('One card decides it'), /More \w+ only/.test(results())]).toEqual([
    decides,
    hasSeveral,
  ]);
});

test('part of a census does not say that one card decides it', async () => {
  await showLab('?view=lab&ranks=4&suits=1&pickup=winner-first&run=census');
  await finished();
  expect(results()).toContain('One card decides it');
  const plan = {
    ...study().plan,
    sets: study().plan.sets.map((set) => ({ ...set, rules: { ...set.rules, ranks: 6 } })),
  };
  act(() => useLab.setState({ study: { ...study(), plan, total: 720, status: 'cancelled' } }));
  expect(results()).toContain('Partial results');
  expect(results()).not.toContain('One card decides it');
});
