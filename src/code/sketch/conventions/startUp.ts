// Brings a sketch to the state in which its functions are called, however many of them are faulty.

import { settingUp } from '../../../processing/run/lifecycle';
import type { Checkpoint, StandIn } from '../../../processing/run/machine';
import type { Procedure, Variable } from '../../../processing/tree';
import { partSharedPointers } from './globals';
import { halt, type Harness, installStandIns } from '../standIns';

const STEPS = 1_000_000;

export interface Start {
  /** As `setup` leaves things for its first call of resetDecks. */
  undealt: Checkpoint;
  /** After all of `setup` up to its first round, and a deal. */
  ready: Checkpoint;
  /** Whether `setup` could be run that far. */
  isSetUp: boolean;
  /** Whether resetDecks is written, and could be run to its end. */
  isDealt: boolean;
  /** The globals that did not get their first values. */
  unset: Variable[];
}

/** From a harness whose `ready` is the state of a new machine. */
export function startUp(harness: Harness): Start {
  const { sketch, machine, ready: blank } = harness;
  const { program, callees } = sketch;
  let stuck = 0;
  const finishes = (procedure: Procedure): boolean => {
    // A hundred globals that each get stuck would take too long.
    const { stop } = machine.call(procedure, [], stuck < 5 ? STEPS : STEPS / 100);
    if (stop?.kind === 'endless' || stop?.kind === 'slow') stuck++;
    return !stop || stop.kind === 'exit';
  };
  installStandIns(harness, 'forgiving');
  machine.restore(blank);
  const unset = [...program.initializers].flatMap(([variable, procedure]) =>
    finishes(procedure) ? [] : variable,
  );
  const declared = machine.checkpoint();

  const setUp = (resetDecks?: StandIn): boolean => {
    machine.restore(declared);
    machine.replace(callees.resetDecks, resetDecks);
    return settingUp(program).every(finishes);
  };
  setUp(halt);
  const undealt = machine.checkpoint();
  const isSetUp = setUp() || setUp(() => 0);
  machine.replace(callees.resetDecks);
  const isDealt = finishes(callees.resetDecks) && sketch.isWritten('resetDecks');
  partSharedPointers(machine);
  return { undealt, ready: machine.checkpoint(), isSetUp, isDealt, unset };
}
