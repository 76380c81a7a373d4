// @vitest-environment jsdom
import { act, fireEvent, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { narrate } from '../../src/table/game/narration';
import { isAtEnd, openQuestion } from '../../src/table/game/tableState';
import { currentQuery } from '../../src/table/links';
import { showPage } from '../support/page';
import { open, settle, state } from '../support/table';

const { play, step, stepBack } = state();

const narration = () => screen.getByRole('status', { name: 'Narration' });
const hands = () => state().frame.picture.hands;
const shown = () => ({ ...state().frame.position, words: narrate(state()) });

function press(action) {
  act(() => {
    action();
    settle();
  });
}

test('the switch is under More, and is kept in the link', async () => {
  showPage('?seed=1');
  expect(screen.queryByRole('switch', { name: 'Ask first' })).toBeNull();
  await userEvent.click(screen.getByRole('button', { name: 'More' }));
  await screen.findByRole('group', { name: 'More tools' });
  await userEvent.click(screen.getByRole('switch', { name: 'Ask first' }));
  expect(currentQuery()).toContain('ask=true');
  press(step);
  expect(narration().textContent).toContain('what does top1 become?');
  await userEvent.click(screen.getByRole('switch', { name: 'Ask first' }));
  expect(currentQuery()).not.toContain('ask');
  expect(narration().textContent).not.toContain('?');
});

test.each(['rows', 'ring'])('the wrap is asked and not given away, then revealed: %s', (arrays) => {
  showPage(`?seed=1&round=20&by=line&ask=true&arrays=${arrays}`);
  for (let presses = 0; presses < 20 && !narration().textContent.includes('is 51.'); presses++) press(play);
  const number = openQuestion(state()).player + 1;
  const hand = document.querySelector(`[data-hand="${number}"]`);
  expect(narration().textContent).toContain(`Which bin is written, and what does bottom${number} become?`);
  expect(narration().getAttribute('aria-live')).toBe('polite');
  expect(narration().getAttribute('aria-busy')).toBe('false');
  expect(hand.textContent).toContain(`bottom${number} = 51`);
  expect(hand.querySelector('[data-pointer="bottom"], [data-mark], [aria-label*="bottom"]')).toBeNull();
  expect(
    [...document.querySelectorAll('[data-line] code + code')].map((value) => value.textContent).join(''),
  ).toBe('');
  press(step);
  expect(narration().textContent).toContain(`Bin 51, and bottom${number} becomes (51 + 1) % 52 = 0.`);
  expect(hand.querySelector('[data-mark="written"]').getAttribute('data-bin')).toBe('51');
  expect(hand.querySelector('[data-pointer="bottom"]')).not.toBeNull();
});

const SMALL = 'ranks=4&suits=2&seed=1&maxRounds=12';
const GAMES = [
  `rules=suit-war&${SMALL}`,
  `rules=card-wars&seed=469&maxRounds=30`,
  'rules=suit-war&tie=war&ranks=6&seed=2&maxRounds=12',
];

test.each(GAMES)('no hand changes unasked, at any pace, and each answer is what happened: %s', (game) => {
  const runs = ['round', 'line'].flatMap((by) =>
    [step, play].flatMap((action) =>
      [8, 60, 100].map((speed) => {
        open(`?${game}&by=${by}&ask=true`);
        state().setSpeed(speed);
        const answers = [];
        while (!isAtEnd(state())) {
          const [before, question] = [hands(), openQuestion(state())];
          action();
          settle();
          if (!question) {
            if (String(Object.values(before[0])) !== String(Object.values(hands()[0])))
              answers.push('unasked');
            if (String(Object.values(before[1])) !== String(Object.values(hands()[1])))
              answers.push('unasked');
            continue;
          }
          const [answer] = narrate(state());
          const [was, now] = [before[question.player], hands()[question.player]];
          if (question.pointer !== 'cursor')
            expect(answer).toMatch(RegExp(`^Bin ${was[question.pointer]},.* = ${now[question.pointer]}\\.$`));
          else if (answer.startsWith('cursor')) expect(answer).toContain(`becomes ${now['cursor']}.`);
          else expect([`Bin ${was['cursor']}.`, `Bin ${was['cursor'] + 1}.`]).toContain(answer);
          answers.push(answer);
        }
        return answers;
      }),
    ),
  );
  expect(runs[0].length).toBeGreaterThan(10);
  expect(runs[0]).not.toContain('unasked');
  for (const run of runs) expect(run).toEqual(runs[0]);
});

test.each(GAMES.flatMap((game) => [`${game}&by=round`, `${game}&by=line`]))(
  'Step back retraces Step: %s',
  (game) => {
    open(`?${game}&round=1&ask=true`);
    const stops = [];
    while (state().frame.position.round < 4 && !isAtEnd(state())) {
      stops.unshift(shown());
      press(step);
    }
    for (const stop of stops) {
      press(stepBack);
      expect(shown()).toEqual(stop);
    }
  },
);

test('a second Step in flight stops at the question', () => {
  open('?seed=1&ask=true');
  for (let presses = 0; presses < 4; presses++) press(step);
  state().step();
  expect(state().pending.kind).toBe('step');
  state().step();
  expect(openQuestion(state()).pointer).toBe('bottom');
});

test('a link opens on its question, step counts the same lines, and the Timeline leaves it', () => {
  open('?seed=1&round=3&ask=true');
  press(step);
  const [asked, { picture }, query] = [shown(), state().frame, currentQuery()];
  open(query.replace('&ask=true', ''));
  expect(state().frame.picture).toEqual(picture);
  showPage(query);
  expect(shown()).toEqual(asked);
  fireEvent.change(screen.getByRole('slider', { name: 'Timeline' }), { target: { value: 9 } });
  expect(state().frame.position).toEqual({ round: 9, step: 0 });
  expect(state().prompt).toBeUndefined();
});

test.each([
  ['slip=no-mod', '7 + 1 = 8'],
  ['slip=pointer-not-stored', 'is never stored'],
  ['slip=bin-not-cleared', 'No bin, and top1'],
  ['dealStep=1', 'Bin 3, and bottom2'],
  ['rules=card-wars&dealStep=1', 'hand2 is dealt'],
])('%s is asked through to its end', (game, words) => {
  open(`?${game}&${SMALL}&ask=true`);
  const told = [];
  while (!isAtEnd(state())) {
    press(step);
    told.push(...narrate(state()));
  }
  expect(told.join(' ')).toContain(words);
});
