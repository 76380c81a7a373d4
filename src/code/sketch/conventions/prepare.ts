import { FULL_DECK, NO_CARD } from '../../../engine/cards';
import { settingUp } from '../../../processing/run/lifecycle';
import { Machine } from '../../../processing/run/machine';
import type { Variable } from '../../../processing/tree';
import { declarationOf, type Sketch } from '../sketch';
import { type Conventions, HANDOUT_SUITS, type Harness } from '../standIns';
import { withAllArrays } from './globals';
import { findHandConventions, LONGEST_HAND, noCardGuesses, sizeGuesses } from './noCard';
import { type Picks, withPicks } from './picks';
import { withRoundAllowed } from './preconditions';
import { findRoles, type Roles } from './roles';
import { type Start, startUp } from './startUp';
import { findSuitOrders, type SuitOrders } from './suits';

export interface Prepared {
  harness: Harness;
  start: Start;
  roles: Roles;
  suits: SuitOrders;
  /** Its arrays are so large that the functions which work on hands cannot be called often enough. */
  isTooLarge: boolean;
}

/** The most steps that restoring the globals may cost: about a million bins, or a thousand arrays. */
const MOST_COST = 30_000;
const NO_ROLES: Roles = { players: [{}, {}], isRoundUnusual: false };

function areHandsMadeInSetup(sketch: Sketch, { players }: Roles): boolean {
  const reaches = settingUp(sketch.program).map((procedure) => sketch.reachOf(procedure));
  const isMade = (variable: Variable): boolean =>
    reaches.some(({ makes, nodes }) => makes.has(variable) || declarationOf(variable.name, nodes));
  return players.some(({ hand }) => hand && isMade(hand.variable));
}

/** Works out all that the handout leaves open. */
export function prepare(sketch: Sketch, picks: Picks = {}): Prepared {
  const machine = new Machine(sketch.program);
  const blank = machine.checkpoint();
  let conventions: Conventions = { noCard: NO_CARD, size: FULL_DECK, suits: HANDOUT_SUITS };
  const started = (): Start => {
    const found = startUp({ sketch, machine, conventions, ready: blank });
    if (found.isDealt || found.ready.cost > MOST_COST) return found;
    return { ...found, ready: withRoundAllowed({ sketch, machine, conventions, ready: found.ready }) };
  };
  let start = started();
  const harness = (): Harness => ({ sketch, machine, conventions, ready: start.ready });
  // Our stand-ins have emptied the hands with the value that was assumed, so a new one means starting again.
  const adopt = (found: Conventions): void => {
    const isNew = found.noCard !== conventions.noCard;
    conventions = found;
    if (isNew) start = started();
  };

  const castRoles = (): Roles => {
    const found = findRoles(harness(), start.undealt);
    withAllArrays(machine, start.ready);
    return withPicks(found, picks, machine);
  };

  const noCards = noCardGuesses(harness());
  adopt({ ...conventions, noCard: noCards[0] });
  const isHeavy = start.ready.cost > MOST_COST;
  let roles = isHeavy ? NO_ROLES : castRoles();
  const sizes = sizeGuesses(harness(), roles);
  const isTooLarge = isHeavy || sizes.some((size) => size > LONGEST_HAND);
  if (!isTooLarge) adopt(findHandConventions(harness(), sizes, noCards));
  if (conventions.noCard !== noCards[0]) roles = castRoles();
  const suits = findSuitOrders(harness());
  conventions = { ...conventions, suits: suits.isBetter };

  // It is no fault of resetDecks if other code is meant to make the hands, and has not done so in time.
  if (!start.isSetUp || start.unset.length > 0 || areHandsMadeInSetup(sketch, roles))
    start = { ...start, undealt: withAllArrays(machine, start.undealt, conventions.size) };
  return { harness: harness(), start, roles, suits, isTooLarge };
}
