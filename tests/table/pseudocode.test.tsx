// @vitest-environment jsdom
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import CoinLesson from '../../src/shell/more/CoinLesson';
import { narrate } from '../../src/table/game/narration';
import { Pseudocode } from '../../src/table/Pseudocode';
import { open, settle, state } from '../support/table';

function show(query, part = <Pseudocode />) {
  open(query);
  settle();
  render(part);
}

const lines = () => [...document.querySelectorAll('[data-line]')];
const lit = () => document.querySelector('[data-line][aria-current]');

afterEach(() => {
  vi.restoreAllMocks();
});

test('a function shows whole, with numbered lines, among the lines of its callers', () => {
  show('?seed=1&by=line&step=8');
  const at = lines().indexOf(lit());
  expect(lines().map(({ dataset }) => dataset.line)).toEqual(lines().map((_, index) => String(index + 1)));
  expect(lit().textContent).toContain('check that hand[top] holds a card');
  expect(
    lines()
      .slice(at - 2, at + 3)
      .map(({ textContent, dataset }) => [textContent.trim(), dataset.role]),
  ).toEqual([
    ['doRound()', 'waiting'],
    ['card1 ← getTopCard(hand1, top1) top 0', 'waiting'],
    [lit().textContent, 'running'],
    ['return hand[top]', 'running'],
    ['top1 ← removeTopCard(hand1, top1)', 'outer'],
  ]);
});

test('the failed test of the loop is lit at the end, and only there', () => {
  show('?deal=KC|2C&by=line&round=1');
  expect(lit().textContent).toMatch(/^while .* 2 > 0 and 0 > 0 is false$/);
  expect(document.querySelector('[data-passed]').textContent).toContain('rounds = 1');
  act(() => state().stepBack());
  expect(lit().textContent).not.toContain('while');
});

test.each([20, 70, 800])(
  'the lit line stays inside a list %i px high, which scrolls only if it must',
  (height) => {
    vi.spyOn(HTMLElement.prototype, 'offsetHeight', 'get').mockReturnValue(20);
    vi.spyOn(Element.prototype, 'clientHeight', 'get').mockReturnValue(height);
    vi.spyOn(HTMLElement.prototype, 'offsetTop', 'get').mockImplementation(function () {
      return (this.dataset.line - 1) * 20;
    });
    show('?seed=1&by=line');
    while (state().frame.position.round === 0) {
      act(() => state().step());
      const { scrollTop } = lit().parentElement;
      expect(lit().offsetTop).toBeGreaterThanOrEqual(scrollTop);
      expect(lit().offsetTop + 20).toBeLessThanOrEqual(scrollTop + height);
      if (height === 800) expect(scrollTop).toBe(0);
    }
  },
);

test("a bug's reason stands by the line that failed", () => {
  show('?seed=1&slip=no-mod&round=99');
  expect(screen.getByRole('region', { name: 'Pseudocode' }).textContent).toContain(
    'Without mod, the pointer ran off',
  );
});

test('a bin that was never cleared is not called a full hand', () => {
  open('?seed=1&slip=bin-not-cleared&round=1000');
  settle();
  expect(narrate(state())[0]).toMatch(/: the bin was never cleared\.$/);
});

test.each([
  [/player 1's card first/, { outcome: 'endless', rounds: 164 }, 161],
  [/the winner's card first/, { outcome: expect.stringMatching(/^p[12]$/) }, 0],
])('the coin lesson opens %s where there is something to see', async (name, ending, round) => {
  show('?seed=1', <CoinLesson close={() => {}} />);
  await userEvent.click(screen.getByRole('link', { name }));
  act(settle);
  expect(state().frame.position).toEqual({ round, step: 0 });
  expect(state().replay.recording.extendTo(Infinity).ending).toMatchObject(ending);
});
