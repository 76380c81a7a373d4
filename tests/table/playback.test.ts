import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pictureOf, startGame } from '../../src/engine/game';
import { playRound } from '../../src/engine/round';
import { writeLink } from '../../src/input/link';
import { MOMENTS } from '../../src/replay/history';
import { narrate } from '../../src/table/game/narration';
import { msPerRound } from '../../src/table/game/pace';
import { isAtEnd, replayOf } from '../../src/table/game/tableState';
import { anySetup } from '../support/games';
import { open, settle, state, tick } from '../support/table';

const {
  startSetup,
  pause,
  finishBlock,
  play,
  setBy,
  setSpeed,
  step,
  stepBack,
  jumpTo,
  restart,
  seek,
  seekEnd,
  showEnding,
  walkTheDeal,
} = state();

const round = () => state().frame.position.round;

test('the speed runs from three seconds a round, by a steady factor', () => {
  expect(msPerRound(0)).toBe(3000);
  expect(msPerRound(10) / msPerRound(20)).toBeCloseTo(msPerRound(70) / msPerRound(80));
});

test('a round takes about as long as the speed says, and redraws the page twice', () => {
  open('?seed=1');
  state().setSpeed(0);
  state().step();
  const piles = new Set();
  let elapsed = 0;
  for (; round() === 0; elapsed += 20) {
    piles.add(state().frame.felt.piles.join());
    tick(20);
  }
  // Both lay together, and then the winner's pile takes both.
  expect(piles.size).toBe(2);
  expect(Math.abs(elapsed - 3000)).toBeLessThan(100);
});

test('each Step in mid-flight lands the cards and plays one more round', () => {
  open('?seed=1');
  for (let press = 0; press < 7; press++) state().step();
  settle();
  expect(round()).toBe(7);
});

test('Pause by round falls between rounds', () => {
  open('?seed=1');
  state().play();
  tick(100);
  state().pause();
  expect(state().frame.position).toEqual({ round: 1, step: 0 });
});

test('a change of speed applies to the round in flight', () => {
  open('?seed=1');
  state().setSpeed(0);
  state().play();
  state().setSpeed(100);
  tick(16);
  expect(state().frame.ending).toBeDefined();
});

test('a tab that was hidden for an hour comes back where it was', () => {
  open('?seed=1');
  state().play();
  tick(3_600_000);
  expect(round()).toBe(0);
});

test('Restart gives the same deal, and a preset drops the overrides', () => {
  open('?seed=1&ranks=5');
  const dealt = state().frame.picture;
  state().step();
  state().restart();
  expect(state().frame.picture).toEqual(dealt);
  state().choosePreset('card-wars');
  expect(writeLink(state())).toBe('?rules=card-wars&seed=469');
});

test('no order of presses loses, doubles or strands a card', () => {
  const simple = [play, pause, step, stepBack, restart, seekEnd, finishBlock, walkTheDeal, showEnding];
  const anyPress = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...simple).map((action) => [action]) },
    { weight: 6, arbitrary: fc.nat(120).map((ms) => [tick, ms]) },
    fc.nat(100).map((speed) => [setSpeed, speed]),
    fc.constantFrom('round', 'line').map((by) => [setBy, by]),
    fc.constantFrom(...MOMENTS).map((moment) => [jumpTo, moment]),
    anySetup.map((setup) => [startSetup, setup]),
    fc.record({ round: fc.nat(90), step: fc.nat(70) }).map((position) => [seek, position]),
  );
  fc.assert(
    fc.property(anySetup, fc.array(anyPress, { minLength: 30, maxLength: 60 }), (setup, presses) => {
      open(writeLink({ setup }));
      for (const [press, argument] of presses) {
        press(argument);
        expect(isAtEnd(state())).toBe(replayOf(state()).isEnd(state().frame.position));
        const { position, picture, felt } = state().frame;
        expect(narrate(state())[0]).toMatch(/\w/);
        if (position.round < 0) continue;
        const game = startGame(state().setup);
        while (game.rounds < position.round) playRound(game);
        const counts = game.hands.map((hand) => hand.count);
        if (position.step === 0) expect([picture, felt.piles]).toEqual([pictureOf(game), counts]);
        else
          expect(
            felt.piles[0] +
              felt.piles[1] +
              felt.cards.filter(({ place, aside }) => aside || typeof place === 'string').length,
          ).toBe(counts[0] + counts[1]);
      }
    }),
    { numRuns: 60 },
  );
});
