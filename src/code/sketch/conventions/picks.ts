// Where the hands and pointers cannot be found, the student says which globals they are.

import { forBoth, PLAYERS } from '../../../engine/cards';
import type { Machine } from '../../../processing/run/machine';
import { handHolders, type Holder, holdersOf } from './holders';
import { type Role, ROLES, type Roles, type Seat } from './roles';

/** The sketch's names by ours, as in `{ top1: 'front[0]' }`. */
export type Picks = Partial<Record<string, string>>;

/** One role, with the variable that has it and those that could. */
export interface RoleChoice {
  key: string;
  label: string;
  chosen?: string;
  names: string[];
}

const MOST_OFFERED = 100;

const candidatesFor = (role: Role, machine: Machine): Holder[] =>
  role === 'hand' ? handHolders(machine) : holdersOf(machine, /^(byte|short|int|float|double)$/);

/** A pick of a name that the sketch no longer has is passed over. */
export function withPicks(roles: Roles, picks: Picks, machine: Machine): Roles {
  const picked = Object.values(picks);
  const seats = forBoth((player): Seat => {
    const holders = ROLES.map((role) => {
      const found = roles.seats[player][role];
      const pick = candidatesFor(role, machine).find(({ name }) => name === picks[`${role}${player + 1}`]);
      return [role, pick ?? (found && picked.includes(found.name) ? undefined : found)];
    });
    return Object.fromEntries(holders) as Seat;
  });
  return { ...roles, seats };
}

export const namesOf = (seats: Roles['seats']): Picks =>
  Object.fromEntries(
    PLAYERS.flatMap((player) => ROLES.map((role) => [`${role}${player + 1}`, seats[player][role]?.name])),
  ) as Picks;

export const choicesOf = ({ seats }: Roles, machine: Machine): RoleChoice[] =>
  PLAYERS.flatMap((player) =>
    ROLES.map((role) => ({
      key: `${role}${player + 1}`,
      label: `Player ${player + 1}’s ${role}`,
      chosen: seats[player][role]?.name,
      names: candidatesFor(role, machine)
        .slice(0, MOST_OFFERED)
        .map(({ name }) => name),
    })),
  );
