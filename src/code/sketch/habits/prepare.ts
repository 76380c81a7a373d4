import { FULL_DECK, NO_CARD } from '../../../engine/cards';
import { Machine } from '../../../processing/run/machine';
import type { Rig } from '../exam';
import type { Sketch } from '../sketch';
import { type Habits, HANDOUT_SUITS } from '../standIns';
import { makeMissingArrays } from './holders';
import { findHandHabits, noCardGuesses } from './noCard';
import { findRoles, type Roles } from './roles';
import { type Start, startUp } from './startUp';
import { findSuitOrders, type SuitOrders } from './suits';

export interface Prepared {
  rig: Rig;
  start: Start;
  roles: Roles;
  suits: SuitOrders;
}

/** Works out all that the handout leaves open. */
export function prepare(sketch: Sketch): Prepared {
  const machine = new Machine(sketch.program);
  const blank = machine.checkpoint();
  let habits: Habits = { noCard: NO_CARD, size: FULL_DECK, suits: HANDOUT_SUITS };
  let start = startUp(sketch, machine, blank, habits);
  const rig = (): Rig => ({ sketch, machine, habits, ready: start.ready });
  // Our stand-ins have emptied the hands with the value that was assumed, so a new one means starting again.
  const adopt = (found: Habits): void => {
    const isNew = found.noCard !== habits.noCard;
    habits = found;
    if (isNew) start = startUp(sketch, machine, blank, habits);
  };

  const noCards = noCardGuesses(rig());
  adopt({ ...habits, noCard: noCards[0] });
  let roles = findRoles(rig(), start.undealt);
  adopt(findHandHabits(rig(), roles, noCards));
  if (habits.noCard !== noCards[0]) roles = findRoles(rig(), start.undealt);
  const suits = findSuitOrders(rig());
  habits = { ...habits, suits: suits.isBetter };

  if (!start.isSetUp) {
    // The hands may be made in the part of `setup` that could not be run.
    machine.restore(start.undealt);
    makeMissingArrays(machine, habits.size);
    start = { ...start, undealt: machine.checkpoint() };
  }
  return { rig: rig(), start, roles, suits };
}
