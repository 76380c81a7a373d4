// The numbers that the kernel and its host agree on. Both compilers read this file.

/** Outcomes. The first two are also verdicts and players, and the games that ended come first. */
export const P1 = 0;
export const P2 = 1;
export const DRAW = 2;
export const ENDLESS = 3;
export const UNDECIDED = 4;

export const WAR = 5;
export const DESTROY = 6;

/** Pickups. */
export const RANDOM = 0;
export const WINNER_FIRST = 1;
export const LOSER_FIRST = 2;
export const P1_FIRST = 3;
export const RESHUFFLE = 4;
export const P2_FIRST = 5;
export const ASIDE = 6;

/** What becomes of a player who is too short of cards for a war. */
export const SHORT_LOSES = 0;
export const LAST_CARD = 1;
export const SHORT_IS_DRAW = 2;

/** The bits of a card's code that hold its suit. */
export const SUIT_BITS = 3;

/** The width of a row in the table of verdicts. */
export const ROW = 64;

/** The words of one game's result. */
export const OUTCOME = 0;
export const ROUNDS = 1;
export const BATTLES = 2;
export const WARS = 3;
export const LOOP_START = 4;
export const BEST_CARD_HOLDER = 5;
export const TOP_CARDS = 6;
export const RESULT_WORDS = 7;

/** The most games in one call. */
export const BATCH = 512;
