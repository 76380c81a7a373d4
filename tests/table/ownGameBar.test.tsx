// @vitest-environment jsdom
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { usePage } from '../../src/page/store';
import { showPage } from '../support/page';

const OWN =
  '?deal=KC+7H|3C+QD&seed=0&logRounds=1&coins=B&unknown=7HQD&departs=2&expected=Two+cards.&found=<b>None</b>';

test("the departure is told, as text, under its own round's cards, with a way to the log check", () => {
  const { container } = showPage(`${OWN.replace('&unknown=7HQD', '')}&round=1`);
  expect(screen.getByRole('status', { name: 'Narration' }).textContent).toBe(
    'Expected: Two cards. Found: <b>None</b>',
  );
  expect(screen.getByText(/^Round$/).textContent).toBe('Round 2');
  expect(
    [...container.querySelectorAll('[data-card]')].map((card) => card.getAttribute('aria-label')),
  ).toEqual(['seven of hearts', 'queen of diamonds']);
  fireEvent.click(screen.getByRole('button', { name: 'Check a log' }));
  expect(usePage.getState().view).toBe('check');
});

test('an unknown card is not named on the felt, in its bin or in the decoder', () => {
  const { container } = showPage(`${OWN}&round=1&step=30&by=line`);
  const cards = screen.getAllByRole('img', { name: 'an unknown card' });
  expect(cards).toHaveLength(2);
  fireEvent.mouseEnter(cards[0]);
  expect(container.querySelector('[data-footnote]').textContent).toContain('never showed');
  fireEvent.click(screen.getByRole('button', { name: 'Restart' }));
  expect(screen.getAllByRole('option', { name: /Bin 1: an unknown card/ })).toHaveLength(2);
  expect(container.textContent).not.toMatch(/7♥|Q♦/);
});

test('the cards set aside lie on the table', () => {
  showPage('?pickup=aside&deal=KC+2C+9C|3C+4C+5C&round=2');
  const piles = screen.getAllByRole('group', { name: /Set aside/ });
  expect(piles.map((pile) => pile.textContent.trim())).toEqual(['2 aside K♣ 3♣', '2 aside 2♣ 4♣']);
});
