import type { Outcome } from '../engine/ending';

/** Lengths in rounds, over the games that ended. */
export interface Lengths {
  mean: number;
  median: number;
  p99: number;
  min: number;
  max: number;
}

/** The games in which player 1 was dealt so many top-ranked cards, and how many of them player 1 won and lost. */
export interface TopCardGames {
  cards: number;
  games: number;
  won: number;
  lost: number;
}

/** What the endings of many games add up to. */
export interface Summary {
  games: number;
  ended: number;
  outcomes: Record<Outcome, number>;
  rounds: Lengths | null;
  /** Games won, and games lost, by the player who was dealt the best card. */
  bestCard: { won: number; lost: number };
  /** From the fewest cards up, leaving out any number that was never dealt. */
  byTopCards: TopCardGames[];
}
