// A doRound may first test globals of its own, as in `if (held1 == 0 || !isPlaying) return;`.

import type { Checkpoint } from '../../../processing/run/machine';
import { nodesIn, type Variable } from '../../../processing/tree';
import { globalsIn, type Sketch } from '../sketch';
import { type Harness, installStandIns } from '../standIns';
import { fillHands, HALF_DECK } from './evidence';
import { globalsOfType, possibleHands, read, withAllArrays, write } from './globals';

const MOST_FLAGS = 6;

/** The globals that doRound tests, or that a helper of its returns. */
export function testedInRound({ reach }: Sketch): Variable[] {
  const tests = reach.doRound.nodes.flatMap((node) => {
    if (node.kind === 'if') return node.test;
    return node.kind === 'return' ? (node.value ?? []) : [];
  });
  return globalsIn(nodesIn(tests));
}

/** For a sketch with no working deal: `ready`, with as few of those globals set as it takes for a round to be played. */
export function withRoundAllowed(harness: Harness): Checkpoint {
  const { sketch, machine, conventions, ready } = harness;
  if (!sketch.isWritten('doRound')) return ready;
  const tested = testedInRound(sketch);
  const made = withAllArrays(machine, ready);
  const hands = possibleHands(machine);
  const flags = globalsOfType(machine, /^(int|boolean)$/)
    .filter(({ variable }) => tested.includes(variable))
    .slice(0, MOST_FLAGS);
  const open = (chosen: typeof flags): void => {
    for (const flag of chosen) {
      const value = read(machine, flag);
      write(machine, flag, typeof value === 'boolean' ? !value : HALF_DECK);
    }
  };
  const choices = flags.reduce<(typeof flags)[]>(
    (all, flag) => [...all, ...all.map((some) => [...some, flag])],
    [[]],
  );
  installStandIns(harness, 'forgiving', 'doRound');
  const enough = choices
    .sort((one, other) => one.length - other.length)
    .find((chosen) => {
      machine.restore(made);
      fillHands(machine, hands, conventions.noCard, true);
      open(chosen);
      const cardsHeld = (): string => hands.map((hand) => read(machine, hand)).join();
      const before = cardsHeld();
      machine.call(sketch.procedures.doRound, [], 50_000);
      return cardsHeld() !== before;
    });
  machine.restore(ready);
  open(enough ?? []);
  return machine.checkpoint();
}
