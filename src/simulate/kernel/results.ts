import { type Ending, type Loop, type Outcome, OUTCOMES } from '../../engine/ending';
import {
  BATTLES,
  BEST_CARD_HOLDER,
  DRAW,
  ENDLESS,
  LOOP_START,
  OUTCOME,
  P1,
  P2,
  RESULT_WORDS,
  ROUNDS,
  TOP_CARDS,
  UNDECIDED,
  WARS,
} from './codes';

export const OUTCOME_CODES: Record<Outcome, number> = {
  p1: P1,
  p2: P2,
  draw: DRAW,
  endless: ENDLESS,
  undecided: UNDECIDED,
};

const OUTCOMES_BY_CODE: Outcome[] = [];
for (const outcome of OUTCOMES) OUTCOMES_BY_CODE[OUTCOME_CODES[outcome]] = outcome;

export const hasEnded = (outcomeCode: number): boolean => outcomeCode <= DRAW;

/** The results are overwritten after it returns. */
export type ResultReader = (results: Results) => void;

/** Plays many games under one set of rules, and hands over their results in order. */
export interface Engine {
  playGames(seed: number, first: number, count: number, read: ResultReader): void;
  /** Plays the deals of a census. Their outcomes are exact, but an endless game's counts need not be. */
  playOrders(first: number, count: number, read: ResultReader): void;
}

/** A batch of games from number `first` on. They are read where they lie, since an object for each costs more than a short game. */
export class Results {
  readonly games: number;

  constructor(
    private readonly words: Int32Array,
    readonly first: number,
  ) {
    this.games = words.length / RESULT_WORDS;
  }

  /** A batch of one game that was played outside the kernel. */
  static ofGame(game: number, ending: Ending, bestCardHolder: number, topCards: number): Results {
    const words = new Int32Array(RESULT_WORDS);
    words[OUTCOME] = OUTCOME_CODES[ending.outcome];
    words[ROUNDS] = ending.rounds;
    words[BATTLES] = ending.battles;
    words[WARS] = ending.wars;
    words[LOOP_START] = ending.loop?.start ?? 0;
    words[BEST_CARD_HOLDER] = bestCardHolder;
    words[TOP_CARDS] = topCards;
    return new Results(words, game);
  }

  outcomeCode(index: number): number {
    return this.words[index * RESULT_WORDS + OUTCOME];
  }

  outcome(index: number): Outcome {
    return OUTCOMES_BY_CODE[this.outcomeCode(index)];
  }

  rounds(index: number): number {
    return this.words[index * RESULT_WORDS + ROUNDS];
  }

  battles(index: number): number {
    return this.words[index * RESULT_WORDS + BATTLES];
  }

  wars(index: number): number {
    return this.words[index * RESULT_WORDS + WARS];
  }

  loop(index: number): Loop | undefined {
    if (this.outcomeCode(index) !== ENDLESS) return undefined;
    const start = this.words[index * RESULT_WORDS + LOOP_START];
    return { start, period: this.rounds(index) - start };
  }

  /** The player who was dealt the best card, which is also the code of that player's win. */
  bestCardHolder(index: number): number {
    return this.words[index * RESULT_WORDS + BEST_CARD_HOLDER];
  }

  /** How many top-ranked cards player 1 was dealt. */
  topCards(index: number): number {
    return this.words[index * RESULT_WORDS + TOP_CARDS];
  }
}
