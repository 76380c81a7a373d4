// What is known of one player's cards: a queue of groups.

import { type Card, getNumber } from '../engine/cards';
import { type Face, lacksSuit } from './faces';

/** `size` cards that lie together, in no known order. Each of them is one of `cards`. */
export interface Group {
  size: number;
  cards: readonly Card[];
}

export const groupOf = (card: Card): Group => ({ size: 1, cards: [card] });

export const merged = (one: Group, other: Group): Group => ({
  size: one.size + other.size,
  cards: [...one.cards, ...other.cards.filter((card) => !one.cards.includes(card))],
});

/** The card has been seen elsewhere. */
export function ruleOut(card: Card, groups: readonly Group[]): void {
  for (const group of groups)
    if (group.cards.includes(card)) group.cards = group.cards.filter((one) => one !== card);
}

const isShownAs = (card: Card, face: Face): boolean =>
  card === face || (lacksSuit(face) && getNumber(card) === getNumber(face));

export class Hand {
  count: number;
  /** Where the order of the winnings is not tested, they are one group, behind the deal. */
  private winnings?: Group;

  constructor(
    public groups: Group[],
    private readonly mixesWinnings: boolean,
  ) {
    this.count = groups.reduce((sum, { size }) => sum + size, 0);
  }

  /** Takes the next card, as what it may be. With no face it is laid face down. Nothing, if it cannot have this face. */
  lay(face?: Face): Group | undefined {
    const [front] = this.groups;
    const cards = face === undefined ? front.cards : front.cards.filter((card) => isShownAs(card, face));
    if (face !== undefined && cards.length === 0) return undefined;
    this.count--;
    if (--front.size === 0) this.groups.shift();
    return { size: 1, cards };
  }

  add(group: Group): void {
    this.count += group.size;
    if (this.winnings && this.winnings.size > 0) Object.assign(this.winnings, merged(this.winnings, group));
    else this.groups.push(group);
    if (this.mixesWinnings) this.winnings = this.groups.at(-1);
  }

  /** The cards that may lie at each place, top first. */
  places(): Group['cards'][] {
    return this.groups.flatMap(({ size, cards }) => Array.from({ length: size }, () => cards));
  }

  /** Takes these cards, which fit `places`, as the hand. */
  reveal(cards: readonly Card[]): void {
    const mixed = this.winnings?.size ?? 0;
    this.groups = cards.slice(0, cards.length - mixed).map(groupOf);
    this.count -= mixed;
    this.winnings = undefined;
    if (mixed > 0) this.add({ size: mixed, cards: cards.slice(-mixed) });
  }
}
