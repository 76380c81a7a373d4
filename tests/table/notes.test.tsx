// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { showPage } from '../support/page';
import { state } from '../support/table';

const press = (name) => userEvent.click(screen.getByRole('button', { name }));

async function followFirstLink() {
  const [link] = await within(screen.getByRole('dialog')).findAllByRole('link');
  await userEvent.click(link);
}

test('the coin lesson keeps the names', async () => {
  showPage('?seed=1&p1=North&p2=South');
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  await press('Why flip a coin?');
  await followFirstLink();
  expect(state()).toMatchObject({ names: ['North', 'South'], setup: { rules: { pickup: 'p1-first' } } });
});

test('an example leaves the arrays hidden', async () => {
  showPage('?seed=1&arrays=hidden');
  const { setup } = state();
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  await press('Examples');
  await followFirstLink();
  expect(state().setup).not.toEqual(setup);
  expect(state().showArrays).toBe(false);
});
