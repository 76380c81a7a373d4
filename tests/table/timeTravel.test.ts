import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finishOf, pictureOf, startGame } from '../../src/engine/game';
import { playRound } from '../../src/engine/round';
import { writeLink } from '../../src/input/link';
import { narrate } from '../../src/table/game/narration';
import { anySetup } from '../support/games';
import { open, settle, state, tick } from '../support/table';

const position = () => state().frame.position;
const lastStep = () => state().frame.steps.at(-1);

test('seeking to any round equals playing to it', () => {
  fc.assert(
    fc.property(anySetup, fc.nat(700), (setup, round) => {
      open(writeLink({ setup }));
      state().seekEnd();
      settle();
      const target = Math.min(round, position().round);
      state().seek({ round, step: 0 });
      const game = startGame(setup);
      while (game.rounds < target && !finishOf(game)) playRound(game);
      expect(state().frame.picture).toEqual(pictureOf(game));
    }),
  );
});

test('stepping by line ends where stepping by round does, and stepping back retraces every line', () => {
  fc.assert(
    fc.property(anySetup, fc.nat(30), (setup, round) => {
      open(writeLink({ setup, position: { round, step: 0 } }));
      state().step();
      settle();
      const byRound = state().frame;

      open(writeLink({ setup, position: { round, step: 0 }, by: 'line' }));
      const frames = [];
      while (position().round < byRound.position.round) {
        frames.push(state().frame);
        state().step();
      }
      expect(state().frame.picture).toEqual(byRound.picture);
      for (const { position, picture, felt } of frames.reverse()) {
        state().stepBack();
        expect(state().frame).toMatchObject({ position, picture, felt });
      }
    }),
    { numRuns: 40 },
  );
});

test('a pointer moves only on the line where the caller stores it', () => {
  open('?seed=1&by=line');
  const movers = new Set();
  while (position().round === 0) {
    const pointers = () =>
      state()
        .frame.picture.hands.map(({ top, bottom }) => [top, bottom])
        .join();
    const before = pointers();
    state().step();
    if (pointers() !== before) movers.add(`${lastStep().kind} in ${lastStep().routine}`);
  }
  expect([...movers]).toEqual(['assign in doRound']);
});

test('the deal is walked through its functions, a long loop in one press, with the deck shown until it is dealt', () => {
  open('?seed=1');
  const dealt = state().frame.picture;
  state().walkTheDeal();
  const visited = new Set();
  let presses = 0;
  for (; position().round < 0; presses++) {
    visited.add(lastStep().routine);
    if (lastStep().routine === 'shuffleDeck') expect(state().frame.picture.deck).toHaveLength(52);
    if (state().frame.inLongLoop) state().finishBlock();
    else state().step();
  }
  expect([...visited]).toEqual(['main', 'resetDecks', 'generateDeck', 'shuffleDeck', 'resetHand']);
  expect(presses).toBeLessThan(15);
  expect(state().frame.picture).toEqual(dealt);
});

test('a round past the end opens the end, and a step past the round opens the next', () => {
  open('?rules=card-wars&round=99999999999999999999');
  expect(position().round).toBe(state().frame.ending.rounds);
  open('?seed=1&round=3&step=999');
  expect(position()).toEqual({ round: 4, step: 0 });
});

test('an endless game stops on its proof, and Play then goes on round the loop', () => {
  open('?seed=1&pickup=p1-first');
  state().setSpeed(100);
  state().play();
  settle();
  const { rounds, loop } = state().frame.ending;
  expect(position().round).toBe(loop.start + loop.period);
  expect(narrate(state())[0]).toMatch(/repeats round .* never ends/);
  state().play();
  tick(16);
  state().pause();
  expect(position().round).toBeGreaterThan(rounds);
  state().seekEnd();
  expect(position().round).toBe(rounds);
});

describe('jumping', () => {
  test.each([
    ['?seed=1', 'wrap', { kind: 'assign', value: 0 }],
    ['?seed=1', 'tie', { kind: 'judge', judgement: { reason: 'same-number' } }],
    ['?seed=1&rules=classic', 'war', { kind: 'judge', judgement: { verdict: 'war' } }],
    ['?rules=card-wars', 'destroy', { kind: 'destroy' }],
    ['?rules=card-wars', 'skip', { kind: 'skip' }],
  ])('%s: by line, a jump to %s lands on the first such line', (query, moment, line) => {
    open(`${query}&by=line`);
    state().jumpTo(moment);
    settle();
    const found = position();
    expect(lastStep()).toMatchObject(line);
    while (position().round > 0 || position().step > 1) {
      state().stepBack();
      if (lastStep().callee !== 'getTopCard') expect(lastStep()).not.toMatchObject(line);
    }
    open(query);
    state().jumpTo(moment);
    settle();
    expect(position()).toEqual({ round: found.round + 1, step: 0 });
  });

  test('the lead changes when the other player gets ahead', () => {
    open('?seed=2');
    state().step();
    settle();
    const lead = () => Math.sign(state().frame.felt.piles[0] - state().frame.felt.piles[1]);
    const before = lead();
    state().jumpTo('lead');
    settle();
    expect(lead()).toBe(-before);
  });

  test('with no such moment left, it says so and stays put', () => {
    open('?seed=1&round=5');
    state().jumpTo('war');
    settle();
    expect([position().round, narrate(state())[0]]).toEqual([5, 'There is no war in the rest of this game.']);
  });
});

test.each([
  ['no-mod', /bound stops addCardToBottom .* bottom is 52.* Without mod/],
  ['pointer-not-stored', /guard stops addCardToBottom .* already holds.* never stored/],
  ['bin-not-cleared', /guard stops addCardToBottom .* bottom is 0.* never wrote NO_CARD/],
])('the slip %s stops on the guard that catches it', (slip, words) => {
  open(`?seed=1&slip=${slip}`);
  state().play();
  settle();
  expect(lastStep()).toMatchObject({ kind: 'guard', passed: false });
  expect(narrate(state()).join(' ')).toMatch(words);
  expect(state().frame.ending).toBeUndefined();
});
