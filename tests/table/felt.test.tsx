// @vitest-environment jsdom
import { act, screen, waitFor } from '@testing-library/react';
import { expect, test } from 'vitest';
import { PILE_LAYER } from '../../src/table/felt/Cards';
import { PILE_X, SLOT_X } from '../../src/table/felt/poses';
import { showPage } from '../support/page';
import { settle, state, tick } from '../support/table';

const all = (selector) => [...document.querySelectorAll(selector)];
const texts = (selector) => all(selector).map(({ textContent }) => textContent);
const narration = () => screen.getByRole('status', { name: 'Narration' }).textContent;
const classic = (deal) => `?rules=classic&deal=${encodeURIComponent(deal)}`;
const ONE_WAR = classic('9S 2C 3C 4C 7S KC|9D 2D 3D 5D 4S KD');

test('the cards just won stay in sight until the next are laid', () => {
  showPage('?seed=1&by=line&round=1');
  const places = () => all('[data-card]').map(({ dataset }) => `${dataset.card} ${dataset.place}`);
  expect(places()).toEqual(['35 pile', '3 pile']);
  act(() => state().step());
  expect(places()).toEqual(['35 pile', '3 pile']);
  while (state().frame.felt.cards.length === 0) act(() => state().step());
  act(() => state().step());
  expect(places()).toEqual(['48 table']);
});

test('the winning card is marked while both lie face up, and a tie marks neither', () => {
  showPage(ONE_WAR);
  act(() => state().step());
  expect([all('[data-card]').length, all('[data-wins]').length]).toEqual([2, 0]);
  while (state().frame.felt.battle.verdict === 'war') act(() => tick(16));
  const seven = screen.getByRole('img', { name: /seven of spades/i });
  expect(all('[data-wins]')).toEqual([seven]);
  act(settle);
  expect(all('[data-wins]')).toEqual([]);
});

test('a card shows its integer, with a label, only beside the arrays', () => {
  showPage(`?deal=${encodeURIComponent('5C|2C')}`);
  act(() => state().step());
  expect(texts('[data-card-id]')).toEqual(['int4', 'int1']);
  act(() => state().setShowArrays(false));
  expect([all('[data-card]').length, all('[data-card-id]').length]).toEqual([2, 0]);
});

const drawn = () => ({
  top: document.querySelector('[data-hand="1"]').dataset.top,
  cards: all('[data-card]').length,
});

test('a move reaches the arrays and the cards together', () => {
  showPage('?seed=1');
  act(() => state().step());
  expect(drawn()).toEqual({ top: '1', cards: 2 });
});

/** How far right of the table's middle a card is, in card widths, and how far it has yet to turn. */
function poseOf({ style }) {
  const [, x, turn] = /^translate\((.+?)%.*rotateY\((.+)deg\)$/.exec(style.transform);
  return { x: x / 100, turn: Math.abs(turn) };
}

/** Every pose that a card is drawn in, until it is at `x`. */
async function flightOf(card, x) {
  const poses = [poseOf(card)];
  const observer = new MutationObserver(() => poses.push(poseOf(card)));
  observer.observe(card, { attributeFilter: ['style'] });
  await waitFor(() => expect(poseOf(card).x).toBeCloseTo(x));
  observer.disconnect();
  return poses;
}

test("a card flips off its pile onto the table, and then flies under the winner's", async () => {
  showPage(`?deal=${encodeURIComponent('2C 3C|5C 6C')}`);
  act(() => state().setSpeed(0));
  act(() => state().step());
  const card = screen.getByRole('img', { name: /two of clubs/ });
  const poses = await flightOf(card, -SLOT_X);
  expect(poses[0]).toEqual({ x: -PILE_X, turn: 180 });
  expect(poses.some(({ turn }) => turn > 0 && turn < 180)).toBe(true);

  while (card.dataset.place === 'table') act(() => tick(16));
  await waitFor(() => expect(poseOf(card).x).toBeGreaterThan(0));
  expect(poseOf(card).x).toBeLessThan(PILE_X - 1);
  await waitFor(() => expect(poseOf(card).x).toBeGreaterThan(PILE_X - 0.6));
  expect(Number(card.style.zIndex)).toBeLessThan(PILE_LAYER);
});

test('the resting table shows and says that there was a war', () => {
  showPage(`${ONE_WAR}&round=1`);
  expect(narration()).toContain('There was a war over 9♠ and 9♦. 7♠ beats 4♠');
  expect(all('[data-card][data-place="pile"]')).toHaveLength(10);
  expect(texts('[data-card] svg')).toEqual(['9', '9', '7', '4']);
});

test.each([
  ['You', 'You win after'],
  ['Ada', 'Ada wins after'],
])('an ending in a war shows its cards, and names %s once', (name, sentence) => {
  showPage(`${classic('9S 2C 3C 4C 7S|9D 2D 3D 5D 4S')}&round=1&p1=${name}`);
  expect(all('[data-card]')).toHaveLength(10);
  expect(narration()).toContain(sentence);
  expect(screen.getByRole('region', { name: 'Table' }).textContent.split(name)).toHaveLength(2);
});

test('a game that ends in a short war says what becomes of the cards on the table', () => {
  showPage(`${classic('9S 2C 3C 4C 7S|9D 2D 3D 5D 7D KD KC KH KS')}&shortWar=lose`);
  act(() => state().seekEnd());
  expect(all('[data-card]')).toHaveLength(10);
  expect(narration()).toContain('Nobody wins the 10 cards on the table');
});
