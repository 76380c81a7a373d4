import type { Random } from '../../engine/random';
import type { Variant } from '../games';
import type { Question } from '../question';

/** 0 and 1 lead up to the hard case; 2 has it on a small deck, and 3 on all 52 cards. */
export type Level = 0 | 1 | 2 | 3;

export interface Draw {
  level: Level;
  /** Counts the topic's earlier questions at this level, so that its kinds of question can take turns. */
  turn: number;
  random: Random;
  /** The link's rules. */
  variant: Variant;
}

export type Maker = (draw: Draw) => Omit<Question, 'topic'>;

/** Every other turn, for a topic whose hard case would otherwise be known by its place in the set. */
export const isHardTurn = ({ level, turn }: Draw): boolean => level >= 2 && turn % 2 === 0;

export const oneOf = <Item>(items: readonly Item[], random: Random): Item =>
  items[random.below(items.length)];
