import type { Random } from '../../engine/random';
import type { Variant } from '../games';
import type { Question } from '../question';

/** 0 is the easiest. From 2 on, a question is its topic's hard case. */
export type Level = 0 | 1 | 2 | 3;

/** `turn` counts the topic's earlier questions at this level, so that its kinds of question can take turns. */
export type Maker = (draw: {
  level: Level;
  turn: number;
  random: Random;
  variant: Variant;
}) => Pick<Question, 'setting' | 'asks'>;

export const isHard = (level: Level): boolean => level >= 2;
