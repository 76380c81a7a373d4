// @vitest-environment jsdom
import { act, fireEvent, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { HandDrawing } from '../../src/table/arrays/HandDrawing';
import { fitRing, isNumbered, pointAt, wayBetween } from '../../src/table/arrays/ringGeometry';
import { fitRows } from '../../src/table/arrays/rowsGeometry';
import { currentQuery } from '../../src/table/links';
import { showPage } from '../support/page';
import { settle, state } from '../support/table';

const hand = (player) => document.querySelector<HTMLElement>(`[data-hand="${player}"]`);
const bin = (player, index) => hand(player).querySelector<HTMLElement>(`[data-bin="${index}"]`);
const footnote = () => document.querySelector('[data-footnote]').textContent;
const flip = (name) => userEvent.click(screen.getByRole('switch', { name }));
const allData = () =>
  [...document.querySelectorAll<HTMLElement>('[data-hand], [data-bin]')].map(({ dataset }) => ({
    ...dataset,
    shape: undefined,
  }));

function stepOn() {
  act(() => {
    state().step();
    settle();
  });
}

test.each(['?seed=1&round=30', '?rules=card-wars&round=30'])(
  'a ring carries what rows do: %s',
  async (query) => {
    showPage(query);
    const inRows = allData();
    await userEvent.click(screen.getByRole('radio', { name: 'Ring' }));
    expect(hand(1).querySelectorAll('svg [data-bin]')).toHaveLength(52);
    expect(allData()).toEqual(inRows);
    expect(currentQuery()).toContain('arrays=ring');
  },
);

test('hidden arrays take their tools with them, and come back as they were', async () => {
  showPage('?seed=1&arrays=ring');
  await flip('Show arrays');
  expect(currentQuery()).toContain('arrays=hidden');
  expect(screen.queryByRole('radio', { name: 'Ring' })).toBeNull();
  await flip('Show arrays');
  expect(currentQuery()).toContain('arrays=ring');
});

test('the table can be hidden while stepping by line', async () => {
  showPage('?seed=1&by=line');
  await flip('Show table');
  expect(currentQuery()).toContain('table=hidden');
});

test('a Card Wars bin prints its card once, as the felt does', () => {
  showPage('?rules=card-wars');
  expect(bin(1, 0).textContent).toBe('0 J♥ ');
});

test('the decoder follows a bin that is emptied', async () => {
  showPage('?seed=1');
  await userEvent.hover(bin(1, 0));
  expect(footnote()).toContain(`${bin(1, 0).dataset.value} % 13`);
  stepOn();
  expect(footnote()).toMatch(/^hand1\[0] = \* .* empty/);
});

test('the decoder forgets a card that has slid away', () => {
  showPage('?rules=card-wars&by=line&step=6');
  fireEvent.mouseEnter(within(screen.getByRole('region', { name: 'Table' })).getAllByRole('img')[0]);
  expect(footnote()).toContain('% 13');
  while (state().frame.position.round === 0) stepOn();
  expect(footnote()).not.toContain('% 13');
});

test('a count that differs from the pile says why', () => {
  showPage('?rules=card-wars&by=line&step=6');
  const [pile] = state().frame.felt.piles;
  expect(hand(1).textContent).toContain(`count = ${pile + 1} (1 in play)`);
  expect(footnote()).toContain(`hand1 counts ${pile + 1} and its pile ${pile}`);
});

test.each(['rows', 'ring'] as const)(
  '%s can be drawn with no store, and give no pointer away',
  async (shape) => {
    const onPick = vi.fn();
    const picture = { layout: 'ring', bins: [7, -1, -1, 20], top: 3, bottom: 1, count: 2 } as const;
    render(<HandDrawing player={0} hand={picture} shape={shape} pointersAs="numbers" onPick={onPick} />);
    expect(hand(1).textContent).toContain('bottom1 = 1');
    expect(screen.queryByText('bottom')).toBeNull();
    expect(screen.queryByRole('option', { name: /top|bottom/ })).toBeNull();
    await userEvent.click(bin(1, 2));
    await userEvent.keyboard('{End}{ArrowRight}{Enter}');
    expect(onPick.mock.calls).toEqual([[2], [shape === 'ring' ? 0 : 3]]);
  },
);

test('52 bins fit a laptop in two rows, and a phone in four', () => {
  expect(fitRows(52, { width: 740, height: 114, rem: 16 }, true)).toMatchObject({
    rows: 2,
    showsCards: true,
  });
  expect(fitRows(52, { width: 328, height: 228, rem: 16 }, true)).toMatchObject({
    rows: 4,
    showsCards: true,
  });
});

test('a ring shows values only where they can be read, and always numbers its seam', () => {
  const laptop = { width: 370, height: 255, rem: 16 };
  expect(fitRing(16, laptop).font).toBeGreaterThanOrEqual(16);
  const full = fitRing(52, laptop);
  expect(full.font).toBe(0);
  expect([0, 50, 51].map((index) => isNumbered(index, full))).toEqual([true, false, true]);
});

test('a ring of 52 stretches to fill a wide panel, and then shows its cards, evenly spaced', () => {
  const ring = fitRing(52, { width: 596, height: 260, rem: 16 });
  expect(ring).toMatchObject({ font: 16, showsCards: true });
  const points = Array.from({ length: 53 }, (_, bin) => pointAt(bin, (ring.outer + ring.inner) / 2, ring));
  const gaps = points.slice(1).map(({ x, y }, bin) => Math.hypot(x - points[bin].x, y - points[bin].y));
  expect(Math.max(...gaps) - Math.min(...gaps)).toBeLessThan(0.5);
  expect(fitRing(8, { width: 596, height: 260, rem: 16 }).straight).toBe(0);
});

test('a pointer crosses the seam the short way', () => {
  expect([wayBetween(355, 5, 360), wayBetween(725, 355, 360)]).toEqual([10, -10]);
});
