// Sets and reads the sketch's own hands and pointers.

import { type Card, forBoth, FULL_DECK, type Pair, type Player, PLAYERS } from '../../../engine/cards';
import { lastOfKind, type RunStep } from '../../../processing/run/steps';
import { isNumeric } from '../../../processing/types';
import type { ArrayState } from '../../checklist';
import type { PointerKind } from '../conventions/evidence';
import { type Global, isAt, makeMissingArrays, read, write } from '../conventions/globals';
import { POINTER_KINDS, type Role, type Roles } from '../conventions/roles';
import { droppedPointer, hiddenGlobal, type Hint } from '../hints';
import type { TestRun } from '../testRun';
import { wrapped } from './hands';

export class SketchTable {
  constructor(
    private readonly run: TestRun,
    private readonly roles: Roles,
  ) {}

  global(player: Player, role: Role): Global | undefined {
    return this.roles.players[player][role];
  }

  get globals(): Global[] {
    return this.roles.players.flatMap((owner) => Object.values(owner)).filter(Boolean);
  }

  nameOf(player: Player): string {
    return this.global(player, 'hand')?.name ?? `hand ${player + 1}`;
  }

  /** The array itself. */
  bins(player: Player): Card[] {
    const hand = this.global(player, 'hand');
    return ((hand && read(this.run.machine, hand)) ?? []) as Card[];
  }

  pointer(player: Player, kind: PointerKind): number | undefined {
    const global = this.global(player, kind);
    return global && (read(this.run.machine, global) as number);
  }

  pictures(): Pair<ArrayState> {
    return forBoth((player) => ({
      bins: this.bins(player).slice(),
      top: this.pointer(player, 'top'),
      bottom: this.pointer(player, 'bottom'),
    }));
  }

  show(before: Pair<ArrayState>, expected?: () => Pair<ArrayState>): void {
    this.run.arrays = () =>
      this.pictures().map((found, player) => ({
        name: this.nameOf(player as Player),
        before: before[player],
        expected: expected?.()[player],
        found,
      }));
  }

  /** Each player's cards, top first, and the bin in which they start. */
  arrange(cards: Pair<Card[]>, tops: Pair<number>): void {
    const { machine, conventions } = this.run;
    if (this.bins(0).length * this.bins(1).length === 0) makeMissingArrays(machine, conventions.size);
    for (const player of PLAYERS) {
      const { hand, top, bottom } = this.roles.players[player];
      // The same array is refilled where possible, since the sketch may refer to it by two names.
      const isFit = this.bins(player).length >= FULL_DECK && this.bins(0) !== this.bins(1);
      if (hand && !isFit) write(machine, hand, Array(conventions.size).fill(0));
      const bins = this.bins(player);
      const size = bins.length || conventions.size;
      bins.fill(conventions.noCard);
      if (hand) cards[player].forEach((card, step) => (bins[wrapped(tops[player] + step, size)] = card));
      if (top) write(machine, top, wrapped(tops[player], size));
      if (bottom) write(machine, bottom, wrapped(tops[player] + cards[player].length, size));
    }
  }

  private lastSetting(global: Global): RunStep | undefined {
    const { run } = this;
    if (global.path.length === 0)
      return lastOfKind(run.steps, 'assign', ({ variable }) => variable === global.variable);
    return lastOfKind(run.steps, 'write', ({ array, bin }) => isAt(run.machine, global, array, bin));
  }

  hintOn(player: Player, kind: PointerKind): Hint | undefined {
    const global = this.global(player, kind);
    const callee = kind === 'top' ? 'removeTopCard' : 'addCardToBottom';
    return (
      (global && hiddenGlobal(this.run, global.variable)) ??
      droppedPointer(this.run, callee, this.bins(player), global && this.lastSetting(global))
    );
  }

  expectPointers(call: string, expected: Pair<Omit<ArrayState, 'bins'>>): void {
    for (const player of PLAYERS)
      for (const kind of POINTER_KINDS) {
        const global = this.global(player, kind);
        const found = this.pointer(player, kind);
        const wanted = expected[player][kind];
        if (!global || found === wanted) continue;
        const hint = this.hintOn(player, kind);
        const at = hint ? undefined : this.lastSetting(global)?.at;
        const what =
          at === undefined
            ? `left ${global.name} at ${found}`
            : `set ${global.name} to ${found}${this.run.on(at)}`;
        const reason = found === this.bins(player).length ? ': after the last bin comes bin 0' : '';
        this.run.fail(
          `${call} ${what}. As the ${kind} of ${this.nameOf(player)}, it should be ${wanted}${reason}.`,
          at,
          hint,
        );
      }
  }

  /** Whether the function keeps numbers in globals of a kind that we do not search for hands and pointers. */
  get mayHideRoles(): boolean {
    const { uses } = this.run.sketch.reach[this.run.name];
    return [...uses].some(({ type, constant, at }) => {
      const isSearched = /^int(\[\]){0,2}$/.test(type);
      return at >= 0 && constant === undefined && !isSearched && isNumeric(type.replaceAll('[]', ''));
    });
  }

  giveUp(): never {
    const lacking = this.roles.players.some(({ hand }) => !hand)
      ? 'the two hands'
      : "the hands' tops and bottoms";
    return this.run.giveUp(
      `It could not be told which global variables are ${lacking}. The handout has an int array for each hand, with two ints as its top and bottom.`,
    );
  }
}
