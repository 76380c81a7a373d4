// Sets and reads the sketch's own hands and pointers.

import { type Card, forBoth, FULL_DECK, type Pair, type Player, PLAYERS } from '../../../engine/cards';
import { lastOfKind, type RunStep } from '../../../processing/run/steps';
import { isNumeric } from '../../../processing/types';
import type { ArrayState } from '../../checklist';
import type { PointerKind } from '../conventions/evidence';
import { type Holder, isAt, makeMissingArrays, read, write } from '../conventions/holders';
import { POINTER_KINDS, type Role, type Roles } from '../conventions/roles';
import type { Exam } from '../exam';
import { droppedPointer, hiddenGlobal } from '../hints';
import { wrapped } from './hands';

export class SketchTable {
  constructor(
    private readonly exam: Exam,
    private readonly roles: Roles,
  ) {}

  holder(player: Player, role: Role): Holder | undefined {
    return this.roles.seats[player][role];
  }

  get holders(): Holder[] {
    return this.roles.seats.flatMap((seat) => Object.values(seat)).filter(Boolean);
  }

  nameOf(player: Player): string {
    return this.holder(player, 'hand')?.name ?? `hand ${player + 1}`;
  }

  /** The array itself. */
  bins(player: Player): Card[] {
    const hand = this.holder(player, 'hand');
    return ((hand && read(this.exam.machine, hand)) ?? []) as Card[];
  }

  pointer(player: Player, kind: PointerKind): number | undefined {
    const holder = this.holder(player, kind);
    return holder && (read(this.exam.machine, holder) as number);
  }

  pictures(): Pair<ArrayState> {
    return forBoth((player) => ({
      bins: this.bins(player).slice(),
      top: this.pointer(player, 'top'),
      bottom: this.pointer(player, 'bottom'),
    }));
  }

  show(before: Pair<ArrayState>, expected?: () => Pair<ArrayState>): void {
    this.exam.arrays = () =>
      this.pictures().map((found, player) => ({
        name: this.nameOf(player as Player),
        before: before[player],
        expected: expected?.()[player],
        found,
      }));
  }

  /** Each player's cards, top first, and the bin in which they start. */
  arrange(cards: Pair<Card[]>, tops: Pair<number>): void {
    const { machine, conventions } = this.exam;
    if (this.bins(0).length * this.bins(1).length === 0) makeMissingArrays(machine, conventions.size);
    for (const player of PLAYERS) {
      const { hand, top, bottom } = this.roles.seats[player];
      // The array is kept if it can be, since the sketch may have two names for it.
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

  private lastSetting(holder: Holder): RunStep | undefined {
    const { exam } = this;
    if (holder.path.length === 0)
      return lastOfKind(exam.steps, 'assign', ({ variable }) => variable === holder.variable);
    return lastOfKind(exam.steps, 'write', ({ array, bin }) => isAt(exam.machine, holder, array, bin));
  }

  hintOn(player: Player, kind: PointerKind): string | undefined {
    const holder = this.holder(player, kind);
    const callee = kind === 'top' ? 'removeTopCard' : 'addCardToBottom';
    return (
      (holder && hiddenGlobal(this.exam, holder.variable)) ??
      droppedPointer(this.exam, callee, this.bins(player), holder && this.lastSetting(holder))
    );
  }

  expectPointers(call: string, expected: Pair<Omit<ArrayState, 'bins'>>): void {
    for (const player of PLAYERS)
      for (const kind of POINTER_KINDS) {
        const holder = this.holder(player, kind);
        const [found, wanted] = [this.pointer(player, kind), expected[player][kind]];
        if (!holder || found === wanted) continue;
        const at = this.lastSetting(holder)?.at;
        const deed =
          at === undefined
            ? `left ${holder.name} at ${found}`
            : `set ${holder.name} to ${found}${this.exam.on(at)}`;
        const reason = found === this.bins(player).length ? ': after the last bin comes bin 0' : '';
        this.exam.fail(
          `${call} ${deed}. As the ${kind} of ${this.nameOf(player)}, it should be ${wanted}${reason}.`,
          at,
          this.hintOn(player, kind),
        );
      }
  }

  /** Whether the function keeps numbers in globals of a kind that we do not search for hands and pointers. */
  get mayHideRoles(): boolean {
    const { uses } = this.exam.sketch.reach[this.exam.name];
    return [...uses].some(({ type, constant, at }) => {
      const isSearched = /^int(\[\]){0,2}$/.test(type);
      return at >= 0 && constant === undefined && !isSearched && isNumeric(type.replaceAll('[]', ''));
    });
  }

  giveUp(): never {
    const lacking = this.roles.seats.some(({ hand }) => !hand)
      ? 'the two hands'
      : "the hands' tops and bottoms";
    return this.exam.giveUp(
      `It could not be told which global variables are ${lacking}. The handout has an int array for each hand, with two ints as its top and bottom.`,
    );
  }
}
