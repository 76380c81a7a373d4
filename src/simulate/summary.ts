import type { Outcome } from '../engine/ending';

/** Lengths in rounds, over the games that ended. */
export interface Lengths {
  mean: number;
  median: number;
  p99: number;
  min: number;
  max: number;
}

/** What the endings of many games add up to. */
export interface Summary {
  games: number;
  ended: number;
  outcomes: Record<Outcome, number>;
  rounds: Lengths | null;
  /** Games won, and games lost, by the player who was dealt the best card. */
  bestCard: { won: number; lost: number };
}
