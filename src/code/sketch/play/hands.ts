// The hands and pointers of a sketch's game: its own globals, and ours for those that it does not use yet.

import { type Card, forBoth, type Pair, type Player, PLAYERS } from '../../../engine/cards';
import type { Picture } from '../../../engine/game';
import type { HandPicture } from '../../../engine/hand';
import { drawnCards, type Notation } from '../../../explain/notation';
import type { Machine } from '../../../processing/run/machine';
import type { RunStep } from '../../../processing/run/steps';
import type { Value } from '../../../processing/values';
import type { ArrayState } from '../../checklist';
import type { PointerKind } from '../conventions/evidence';
import { type Global, isAt, read, write } from '../conventions/globals';
import { namesOf } from '../conventions/picks';
import { POINTER_KINDS, type Role, ROLES, type Roles } from '../conventions/roles';
import { type Conventions, isCard } from '../standIns';

export class SketchHands {
  readonly globals: Pair<Record<Role, Global>>;
  readonly borrowed: Global[] = [];
  /** While the cards are being dealt, the array that they come from. */
  deck: Card[] = [];

  constructor(
    private readonly machine: Machine,
    { players }: Roles,
    readonly conventions: Conventions,
  ) {
    this.globals = forBoth((player) => {
      const found = ROLES.map((role) => [role, players[player][role] ?? this.borrow(role, player)]);
      return Object.fromEntries(found) as Record<Role, Global>;
    });
  }

  private borrow(role: Role, player: Player): Global {
    const name = `${role}${player + 1}`;
    const isHand = role === 'hand';
    const slot = this.machine.globals.push(isHand ? Array(this.conventions.size).fill(0) : 0) - 1;
    const variable = { name, type: isHand ? 'int[]' : 'int', at: -1, isGlobal: true, slot };
    const global = { name, variable, path: [] };
    this.borrowed.push(global);
    return global;
  }

  get notation(): Notation {
    const { noCard, suits } = this.conventions;
    return { noCard, suits, names: namesOf(this.globals) };
  }

  /** The array itself. */
  bins(player: Player): Card[] {
    return (read(this.machine, this.globals[player].hand) ?? []) as Card[];
  }

  pointer(player: Player, kind: PointerKind): number {
    return read(this.machine, this.globals[player][kind]) as number;
  }

  /** As a line of the sketch would, so that it is recorded. */
  setPointer(player: Player, kind: PointerKind, value: Value): void {
    const global = this.globals[player][kind];
    const variable = { ...global.variable, name: global.name, type: 'int' };
    this.machine.record({ kind: 'assign', at: 0, variable, before: this.pointer(player, kind), value });
    write(this.machine, global, value);
  }

  ownerOf(array: Value): Player | undefined {
    return PLAYERS.find((player) => this.bins(player) === array);
  }

  pointerSetBy(step: RunStep): { player: Player; kind: PointerKind } | undefined {
    const isSet = (global: Global): boolean =>
      step.kind === 'write'
        ? isAt(this.machine, global, step.array, step.bin)
        : step.kind === 'assign' && step.variable.isGlobal && step.variable.name === global.name;
    for (const player of PLAYERS)
      for (const kind of POINTER_KINDS) if (isSet(this.globals[player][kind])) return { player, kind };
    return undefined;
  }

  states(): Pair<Required<ArrayState>> {
    return forBoth((player) => ({
      bins: this.bins(player).slice(),
      top: this.pointer(player, 'top'),
      bottom: this.pointer(player, 'bottom'),
    }));
  }

  picture(): Picture {
    const { conventions } = this;
    const hands = forBoth((player): HandPicture => {
      const bins = this.bins(player);
      const top = this.pointer(player, 'top');
      const bottom = this.pointer(player, 'bottom');
      // The count is what the pointers span, so that a card outside them shows as left over.
      const isFull = new Set(bins.filter(isCard)).size > bins.length / 2 && this.deck.length === 0;
      const count = (bottom - top + bins.length) % bins.length || (isFull ? bins.length : 0);
      return { layout: 'ring', bins: drawnCards(bins, conventions), top, bottom, count };
    });
    return { hands, deck: drawnCards(this.deck, conventions), aside: [[], []] };
  }
}
