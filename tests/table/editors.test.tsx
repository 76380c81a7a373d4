// @vitest-environment jsdom
import { act, cleanup, fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { PRESETS } from '../../src/engine/rules';
import { OPTION_TITLES } from '../../src/explain/ruleText';
import { keepDealDraft } from '../../src/table/editor/store';
import { openLink } from '../../src/table/links';
import { deal } from '../support/games';
import { showPage } from '../support/page';
import { state } from '../support/table';

const press = (name) => userEvent.click(screen.getByRole('button', { name }));
const type = (box, value) => fireEvent.change(box, { target: { value } });
const alertText = async () => (await screen.findByRole('alert')).textContent;

async function openEditor() {
  await press('Edit rules or deal');
  return screen.findByRole('textbox', { name: 'Deal' });
}

async function show(query) {
  showPage(query);
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  return openEditor();
}

test('a small deck shrinks the arrays', async () => {
  await show('?seed=1');
  await userEvent.selectOptions(screen.getByLabelText('Cards in each suit'), '2');
  await press('Start this game');
  expect(document.querySelectorAll('[data-hand="1"] [data-bin]')).toHaveLength(8);
});

test('a deal is shown as cards before it is used, and a lower loseAt is offered', async () => {
  type(await show('?rules=card-wars'), '43 8 | 51 1 0');
  const cards = within(screen.getByRole('region', { name: 'How the deal was read' })).getAllByRole(
    'listitem',
  );
  expect(cards.map((card) => card.textContent)).toEqual(['5♥', '9♣', 'K♥', '2♣', 'A♣']);
  expect(state().setup.deal).toBeUndefined();
  await press('Lower it to 1');
  await press('Start this game');
  expect(state().setup).toMatchObject({ deal: deal('5H 9C | KH 2C AC'), rules: { loseAt: 1 } });
});

test('a refusal leaves the game and the text as they were, even after the dialog is closed', async () => {
  type(await show('?seed=1&round=5'), 'AS 1X | KC');
  const { setup } = state();
  expect(await alertText()).toMatch(/"1X" on line 1/);
  await press('Start this game');
  await press('Close');
  expect([state().setup, state().frame.position.round]).toEqual([setup, 5]);
  await press('New game');
  expect((await openEditor()).value).toBe('AS 1X | KC');
});

test('a bad file does not replace typed text, and a good one does', async () => {
  const box = await show('?seed=1');
  type(box, 'AS | KC');
  await userEvent.upload(screen.getByLabelText('Open a file'), new File(['AS | AS'], 'bad.txt'));
  expect(await alertText()).toMatch(/"bad.txt".*twice/);
  expect(box.value).toBe('AS | KC');
  await userEvent.upload(
    screen.getByLabelText('Open a file'),
    new File([Buffer.from('\ufeff2♥ | 3♥', 'utf16le')], 'good.txt'),
  );
  expect(await screen.findByDisplayValue('2♥ | 3♥')).toBe(box);
});

test("the editor opens on a link's deal, and New game drops it", async () => {
  expect((await show('?deal=AC+3C|4C+2C')).value).toBe('AC 3C\n4C 2C');
  await press('Close');
  await press('New game');
  expect((await openEditor()).value).toBe('');
});

test('choosing the preset that is already chosen drops its changes', async () => {
  showPage('?pickup=p1-first');
  await userEvent.click(screen.getByRole('radio', { name: 'Suit War' }));
  expect(state().setup.rules).toEqual(PRESETS['suit-war']);
});

test('options that do not apply are hidden', async () => {
  const box = await show('?seed=1');
  const shown = (option) => screen.queryByLabelText(OPTION_TITLES[option]) !== null;
  expect([shown('faceDown'), shown('ranks')]).toEqual([false, true]);
  await userEvent.selectOptions(screen.getByLabelText(OPTION_TITLES.tie), 'war');
  type(box, 'AS | KC');
  expect([shown('faceDown'), shown('ranks')]).toEqual([true, false]);
});

test('edits of the rules outlast the dialog', async () => {
  await show('?seed=1');
  await userEvent.selectOptions(screen.getByLabelText(OPTION_TITLES.tie), 'war');
  await press('Close');
  expect(state().setup.rules.tie).toBe('suit');
  await openEditor();
  await press('Start this game');
  expect(state().setup.rules.tie).toBe('war');
});

test('text that the current deal or a file replaced can be brought back', async () => {
  const box = await show('?seed=1');
  type(box, 'AS | K');
  await press('Take the current deal');
  await press('Bring back the earlier text');
  expect(box.value).toBe('AS | K');
  await userEvent.upload(screen.getByLabelText('Open a file'), new File(['2H | 3H'], 'deal.txt'));
  await screen.findByDisplayValue('2H | 3H');
  await press('Bring back the earlier text');
  expect(box.value).toBe('AS | K');
});

test('another preset leaves a typed deal in the box', async () => {
  type(await show('?seed=1'), 'as 7d | kc');
  await press('Start this game');
  await userEvent.click(screen.getByRole('radio', { name: /Classic/ }));
  expect((await openEditor()).value).toBe('as 7d | kc');
});

test('New game leaves a typed deal in the box, and a link with a deal leaves it one press away', async () => {
  type(await show('?seed=1'), 'as 7d | kc');
  await press('Start this game');
  await press('New game');
  expect((await openEditor()).value).toBe('as 7d | kc');
  await press('Start this game');
  act(() => openLink('?deal=2C|3C'));
  const box = await openEditor();
  expect(box.value).toBe('2C\n3C');
  await press('Bring back the earlier text');
  expect(box.value).toBe('as 7d | kc');
});

test('a reload keeps the rules and the deal that were being edited', async () => {
  const box = await show('?seed=1');
  const stopKeeping = keepDealDraft();
  type(box, 'AS | K');
  await userEvent.selectOptions(screen.getByLabelText(OPTION_TITLES.tie), 'war');
  dispatchEvent(new Event('pagehide'));
  stopKeeping();
  cleanup();
  const reopened = await show('?seed=1');
  act(() => keepDealDraft()());
  expect([reopened.value, screen.getByLabelText(OPTION_TITLES.tie).value]).toEqual(['AS | K', 'war']);
});

test('one press makes strengths play as typed', async () => {
  type(await show('?rules=classic'), '1 2 3 4 | 5 6 7 8');
  await userEvent.click(screen.getByRole('radio', { name: 'strengths' }));
  await press('Let the higher number win');
  expect(screen.queryByRole('alert')).toBeNull();
  await press('Start this game');
  expect(state().setup.rules).toMatchObject({ ace: 'low', tie: 'suit' });
});
