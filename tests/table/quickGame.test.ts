import { expect, test } from 'vitest';
import { wordingOf } from '../../src/table/game/narration';
import { FASTEST } from '../../src/table/game/pace';
import { QUICK_SPEED } from '../../src/table/game/quickGame';
import { currentDisplay, currentQuery, openLink, startQuickGame } from '../../src/table/links';
import { open, settle, state } from '../support/table';

function start(query) {
  open(query);
  state().setSpeed(FASTEST);
  startQuickGame();
}

test.each([
  ['', 'You'],
  ['Ada', 'Ada'],
])('a quick game seats "%s" against the computer, at its own pace', (typed, seated) => {
  start(`?seed=1&by=line&ask=true&p1=${typed}`);
  expect(state()).toMatchObject({
    paused: false,
    speed: QUICK_SPEED,
    by: 'round',
    ask: false,
    showArrays: false,
  });
  expect(wordingOf(state()).names).toEqual([seated, 'Computer']);
});

test.each([
  ['New game', () => state().newGame()],
  ['a preset', () => state().choosePreset('card-wars')],
  ['a link', () => openLink('?rules=card-wars&p2=Grace')],
])('%s leaves nothing of it behind, also after Play again', (_, leave) => {
  start('?rules=card-wars&p2=Grace');
  settle();
  const { seed } = state().setup;
  state().playAgain();
  expect(state().setup.seed).not.toBe(seed);
  expect(wordingOf(state()).names[1]).toBe('Computer');
  leave();
  expect(state()).toMatchObject({ speed: FASTEST, showArrays: true, setup: { preset: 'card-wars' } });
  expect(wordingOf(state()).names).toEqual(['Defender', 'Grace']);
  expect(currentQuery()).not.toMatch(/quick|Computer|arrays/);
});

test('its link opens it again, and an example does not inherit it', () => {
  start('?seed=1');
  const link = currentQuery();
  open(link);
  expect([currentQuery(), wordingOf(state()).names]).toEqual([link, ['You', 'Computer']]);
  expect(currentDisplay()).toMatchObject({ arrays: 'rows', names: ['', ''] });
});
