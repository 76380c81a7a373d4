// A doRound may first test globals of its own, as in `if (held1 == 0 || !isPlaying) return;`.

import type { Checkpoint } from '../../../processing/run/machine';
import { nodesIn, type Variable } from '../../../processing/tree';
import { globalsIn, type Sketch } from '../sketch';
import { lend, type Rig } from '../standIns';
import { fillHands, HALF_DECK } from './evidence';
import { handHolders, holdersOf, read, withAllArrays, write } from './holders';

const MOST_GATES = 6;

/** The globals that doRound tests, or that a helper of its returns. */
export function testedInRound({ reach }: Sketch): Variable[] {
  const tests = reach.doRound.nodes.flatMap((node) =>
    node.kind === 'if' ? node.test : node.kind === 'return' ? (node.value ?? []) : [],
  );
  return globalsIn(nodesIn(tests));
}

/** For a sketch with no working deal: `ready`, with as few of those globals set as it takes for a round to be played. */
export function withGatesOpen(rig: Rig): Checkpoint {
  const { sketch, machine, conventions, ready } = rig;
  if (!sketch.isWritten('doRound')) return ready;
  const [tested, made] = [testedInRound(sketch), withAllArrays(machine, ready)];
  const hands = handHolders(machine);
  const gates = holdersOf(machine, /^(int|boolean)$/)
    .filter(({ variable }) => tested.includes(variable))
    .slice(0, MOST_GATES);
  const open = (chosen: typeof gates): void => {
    for (const gate of chosen) {
      const value = read(machine, gate);
      write(machine, gate, typeof value === 'boolean' ? !value : HALF_DECK);
    }
  };
  const choices = gates.reduce<(typeof gates)[]>(
    (all, gate) => [...all, ...all.map((some) => [...some, gate])],
    [[]],
  );
  lend(rig, 'forgiving', 'doRound');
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
