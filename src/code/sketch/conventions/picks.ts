// Where the hands and pointers cannot be found, the student says which globals they are.

import { forBoth, PLAYERS } from '../../../engine/cards';
import type { Machine } from '../../../processing/run/machine';
import { type Global, globalsOfType, possibleHands } from './globals';
import { type HandGlobals, type Role, ROLES, type Roles } from './roles';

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

const candidatesFor = (role: Role, machine: Machine): Global[] =>
  role === 'hand' ? possibleHands(machine) : globalsOfType(machine, /^(byte|short|int|float|double)$/);

/** A pick of a name that the sketch no longer has is passed over. */
export function withPicks(roles: Roles, picks: Picks, machine: Machine): Roles {
  const picked = Object.values(picks);
  const players = forBoth((player): HandGlobals => {
    const globals = ROLES.map((role) => {
      const found = roles.players[player][role];
      const pick = candidatesFor(role, machine).find(({ name }) => name === picks[`${role}${player + 1}`]);
      return [role, pick ?? (found && picked.includes(found.name) ? undefined : found)];
    });
    return Object.fromEntries(globals) as HandGlobals;
  });
  return { ...roles, players };
}

export const namesOf = (players: Roles['players']): Picks =>
  Object.fromEntries(
    PLAYERS.flatMap((player) => ROLES.map((role) => [`${role}${player + 1}`, players[player][role]?.name])),
  ) as Picks;

export const choicesOf = ({ players }: Roles, machine: Machine): RoleChoice[] =>
  PLAYERS.flatMap((player) =>
    ROLES.map((role) => ({
      key: `${role}${player + 1}`,
      label: `Player ${player + 1}’s ${role}`,
      chosen: players[player][role]?.name,
      names: candidatesFor(role, machine)
        .slice(0, MOST_OFFERED)
        .map(({ name }) => name),
    })),
  );
