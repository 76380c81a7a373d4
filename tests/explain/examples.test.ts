import { expect, test } from 'vitest';
import { EXAMPLES } from '../../src/explain/examples';
import { wrappedPointer } from '../../src/explain/sentences';
import { open, state } from '../support/table';

function show(example) {
  open(EXAMPLES[example].query);
  expect(state().linkProblems).toEqual([]);
  const { replay } = state();
  const { frame } = state();
  const { round, step } = frame.position;
  return { round, step, steps: replay.stepsAfter(round), recording: replay.recording.extendTo(Infinity) };
}

test('the small game has eight cards and is short', () => {
  const { recording } = show('small');
  expect([recording.gameAt(0).hands[0].bins.length, recording.ending.rounds]).toEqual([8, 8]);
});

test("player 1's bottom is two bins from the end, and wraps in the next round", () => {
  const { recording, round, steps } = show('wrap');
  expect(recording.gameAt(round).hands[0].bottom).toBe(50);
  expect(steps.map(wrappedPointer)).toContain('bottom1');
});

test('the shuffle opens on its call', () => {
  const { steps, step } = show('shuffle');
  expect(steps[step - 1]).toMatchObject({ kind: 'call', callee: 'shuffleDeck' });
});

test('the first round holds two wars', () => {
  expect(show('doubleWar').steps.filter(({ kind }) => kind === 'enough-cards')).toHaveLength(2);
});

test('the draw is one round away', () => {
  const { recording, round } = show('draw');
  expect(recording.gameAt(round).hands.map(({ count }) => count)).toEqual([11, 11]);
  expect(recording.ending).toMatchObject({ outcome: 'draw', rounds: round + 1 });
});

test.each(['endlessCardWars', 'loop'])('%s opens on its proof', (example) => {
  const { recording, round } = show(example);
  expect(recording.ending).toMatchObject({ outcome: 'endless', rounds: round });
});
