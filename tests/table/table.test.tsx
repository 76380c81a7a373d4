// @vitest-environment jsdom
import { act, fireEvent, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { DEFAULT_SPEED } from '../../src/table/game/pace';
import { useTable } from '../../src/table/store';
import { showPage } from '../support/page';
import { settle, state } from '../support/table';

const table = () => screen.getByRole('region', { name: 'Table' });
const narration = () => screen.getByRole('status', { name: 'Narration' }).textContent;
const hand = (player) => document.querySelector(`[data-hand="${player}"]`);
const bin = (player, index) => hand(player).querySelector(`[data-bin="${index}"]`);

async function press(name) {
  await userEvent.click(screen.getByRole('button', { name }));
  act(settle);
}

test('it opens paused, with both whole arrays and their pointers', () => {
  showPage('?seed=1');
  expect(screen.getByRole('button', { name: 'Play' })).toBeDefined();
  expect(table().dataset).toMatchObject({ round: '0' });
  expect(hand(1).querySelectorAll('[data-bin]')).toHaveLength(52);
  expect({ ...hand(2).dataset }).toMatchObject({ hand: '2', top: '0', bottom: '26' });
  expect(within(hand(1)).getByRole('option', { name: 'Bin 26: empty, bottom' })).toBe(bin(1, 26));
});

test('a Step lights the four bins that it wrote, and Step back undoes it', async () => {
  showPage('?seed=1');
  const before = hand(1).textContent;
  await press('Step');
  expect(table().dataset.round).toBe('1');
  expect(document.querySelectorAll('[data-mark="written"]')).toHaveLength(4);
  expect(narration()).toMatch(/beats .*: /);
  await press('Step back');
  expect(hand(1).textContent).toBe(before);
});

test('the felt and the keys step, pause and change the speed', async () => {
  showPage('?seed=1');
  await userEvent.click(table());
  await userEvent.keyboard('{ArrowRight}{ArrowRight}{ArrowLeft}');
  act(settle);
  expect(table().dataset.round).toBe('2');
  fireEvent.contextMenu(table());
  expect(state().paused).toBe(false);
  await userEvent.keyboard(' ');
  expect(state().paused).toBe(true);
  const { speed } = state();
  await userEvent.keyboard('++-');
  expect(state().speed).toBe(speed + 5);
});

test('shortcuts do not fire while a name is typed, or once they are switched off', async () => {
  showPage('?rules=card-wars');
  await userEvent.type(screen.getByRole('textbox', { name: "Defender's name" }), '<b>A - B</b>{ArrowRight}');
  expect(narration()).toContain('This is war! <b>A - B</b> defends');
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  await userEvent.click(screen.getByRole('checkbox', { name: 'Keys on' }));
  await userEvent.keyboard('{ArrowRight}+');
  expect(state()).toMatchObject({
    paused: true,
    pending: undefined,
    speed: DEFAULT_SPEED,
  });
});

test('after a click on a radio the arrow steps, and does not change the choice', async () => {
  showPage('?seed=1');
  await userEvent.click(screen.getByRole('radio', { name: 'line' }));
  await userEvent.keyboard('{ArrowRight}');
  expect([state().by, state().frame.position.step]).toEqual(['line', 1]);
});

test('Card Wars plays to its story ending, with flagged cards and a cursor', async () => {
  showPage('?rules=card-wars&p1=North&p2=South');
  fireEvent.change(screen.getByRole('slider', { name: 'Speed' }), { target: { value: 100 } });
  await press('Play');
  const winner = { p1: 'North', p2: 'South' }[table().dataset.outcome];
  expect(narration()).toMatch(new RegExp(`^Game over. ${winner} wins .*Congratulations`));
  expect(hand(1).dataset.cursor).toMatch(/^\d+$/);
  expect(document.querySelector('[data-destroyed="true"]')).not.toBeNull();
});

test('the end of Suit War explains top == bottom', () => {
  showPage('?seed=1&round=999999');
  expect(screen.getByRole('region', { name: 'Arrays' }).textContent).toContain('top == bottom in full hand');
});

test('switching the rules starts a clean game, and the arrays can be hidden', async () => {
  showPage('?seed=1&round=9');
  await userEvent.click(
    within(screen.getByRole('radiogroup', { name: 'Rules' })).getByRole('radio', { name: 'Classic' }),
  );
  expect(table().dataset.round).toBe('0');
  await press('The rules');
  await userEvent.click(await screen.findByText(/Equal numbers start a war/));
  await press('Close');
  expect(table().dataset.round).toBe('0');
  await userEvent.click(screen.getByRole('switch', { name: 'Show arrays' }));
  expect(screen.queryByRole('region', { name: 'Arrays' })).toBeNull();
});

test('pointing at a card decodes it and lights its bin', () => {
  showPage('?rules=card-wars&by=line&step=6');
  fireEvent.mouseEnter(within(table()).getAllByRole('img')[0]);
  expect(bin(1, 0).getAttribute('aria-selected')).toBe('true');
  expect(screen.getByText(new RegExp(`${bin(1, 0).dataset.value} % 13 = `))).toBeDefined();
});

test("the Timeline's scale gives nothing away until the ending is asked for", async () => {
  showPage('?rules=card-wars');
  const timeline = screen.getByRole('slider', { name: 'Timeline' });
  expect(timeline.max).toBe('200');
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  await press('Show the ending');
  expect([timeline.max, timeline.value]).toEqual([String(state().end.ending.rounds), '0']);
  fireEvent.keyDown(timeline, { key: 'End' });
  expect(table().dataset.outcome).toBeDefined();
});

test('a loop flips between two rounds that hold the same cards', async () => {
  showPage('?seed=1&pickup=p1-first&round=999999');
  const listed = () =>
    within(screen.getByRole('group', { name: 'The proof' }))
      .getAllByText(/^hand\d$/)
      .map((name) => name.parentElement.textContent);
  const atProof = listed();
  await press(/^Flip to round/);
  expect(table().dataset.round).toBe(String(state().end.ending.loop.start));
  expect([atProof.length, listed()]).toEqual([2, atProof]);
});

test('the lesson on the coin is one click away, with both halves', async () => {
  showPage('?seed=1');
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  await press('Why flip a coin?');
  const halves = await within(screen.getByRole('dialog')).findAllByRole('listitem');
  expect(halves[0].textContent).toMatch(/almost never ends.*this game never ends/);
  expect(halves[1].textContent).toMatch(/almost always ends.*wins after/);
});

test('the list of rounds copies as text', async () => {
  const user = userEvent.setup();
  showPage('?seed=1&round=3');
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  // Browsers take a promise of the text, and the stand-in for their clipboard does not.
  vi.stubGlobal('ClipboardItem', Object);
  const write = vi.spyOn(navigator.clipboard, 'write').mockResolvedValue();
  await user.click(screen.getByRole('button', { name: 'List of rounds' }));
  await user.click(await screen.findByRole('button', { name: 'Copy as text' }));
  const [[item]] = write.mock.lastCall;
  expect(await (await item['text/plain']).text()).toMatch(/^(Round \d: \w\w vs \w\w\..*\n){3}$/);
});

test.each([
  ['', false],
  ['&laps=true', true],
])('at the proof of a loop%s, the list offers more rounds: %s', async (laps, offered) => {
  showPage(`?seed=3&pickup=p1-first&round=2143${laps}`);
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  await press('List of rounds');
  await screen.findByText(/2,143 rounds seen/);
  expect(screen.queryByText('List them to the end') !== null).toBe(offered);
});

test('a bad link gets an alert, on a page that works', async () => {
  showPage('?seed=banana');
  expect(screen.getByRole('alert').textContent).toContain('seed must be a whole number');
  await press('Step');
  expect(table().dataset.round).toBe('1');
});

test('an unexpected error shows the link that reproduces it', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  showPage('?seed=77&round=4');
  act(() => useTable.setState({ frame: { ...state().frame, felt: undefined } }));
  expect(within(screen.getByRole('alert')).getByRole('link').href).toContain('seed=77&round=4');
});

test('choosing a bug keeps the place, and the arrow then steps', async () => {
  showPage('?seed=1&round=20');
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  await userEvent.selectOptions(screen.getByLabelText('Break it'), 'bin-not-cleared');
  expect(table().dataset.round).toBe('20');
  await userEvent.keyboard('{ArrowLeft}');
  expect([state().setup.slip, table().dataset.round]).toEqual(['bin-not-cleared', '19']);
});

test('a bug that stops the game before the place says so', async () => {
  showPage('?seed=1&round=20');
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  await userEvent.selectOptions(screen.getByLabelText('Break it'), 'pointer-not-stored');
  expect(narration()).toMatch(/^With this bug the game stops in round 1, before round 20.*addCardToBottom/);
});

test('walking through every bug and back keeps the round, though one of them stops the game before it', async () => {
  showPage('?seed=1&round=20');
  await press('More');
  const list = await screen.findByLabelText('Break it');
  const rounds = [];
  for (const slip of ['no-mod', 'pointer-not-stored', 'bin-not-cleared', 'pointer-not-stored', '']) {
    await userEvent.selectOptions(list, slip);
    rounds.push(table().dataset.round);
  }
  expect(rounds).toEqual(['20', '0', '20', '0', '20']);
});

test('Enter leaves a name field, and the Timeline takes the name', async () => {
  showPage('?seed=1');
  await userEvent.type(screen.getByRole('textbox', { name: "Player 1's name" }), 'North{Enter}');
  await userEvent.keyboard('{ArrowRight}');
  act(settle);
  expect(table().dataset.round).toBe('1');
  expect(screen.getByText(/share of the cards/).textContent).toMatch(/^North's/);
});

test('the array tools go when the arrays do', async () => {
  showPage('?seed=1');
  await press('More');
  await screen.findByRole('group', { name: 'More tools' });
  const tools = () => screen.queryAllByText(/^(Break it|Walk through the deal|a pointer wraps|Ring)$/);
  expect(tools()).toHaveLength(4);
  await userEvent.click(screen.getByRole('switch', { name: 'Show arrays' }));
  expect(tools()).toEqual([]);
});

test('with the table hidden, the narration and the pseudocode stay', async () => {
  showPage('?seed=1&table=hidden');
  await press('Step');
  expect(screen.queryByRole('region', { name: 'Table' })).toBeNull();
  expect(screen.getByRole('region', { name: 'Pseudocode' })).toBeDefined();
  expect(narration()).toContain('beats');
});
