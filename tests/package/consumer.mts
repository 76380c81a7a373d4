// A program that uses the installed package. An unused @ts-expect-error shows a type that did not resolve.
import { census, check, InputError, play, type PlayResult, simulate, testSketch } from 'war-table';

const game: PlayResult = play({ deal: 'AC 3C | 4C 2C', pickup: 'winner-first' });
// @ts-expect-error An outcome is one of five words.
export const notAnOutcome: typeof game.outcome = 'won';

let refused = false;
try {
  // @ts-expect-error There is no such pickup.
  play({ pickup: 'sorted' });
} catch (error) {
  refused = error instanceof InputError;
}

export default {
  outcome: game.outcome,
  games: (await simulate({ games: 5000, threads: 2 })).games,
  endless: (await census({ suits: 1, ranks: 5, pickup: 'winner-first' })).outcomes.endless,
  ok: check('Round 1: AC vs 4C').ok,
  marks: testSketch('int getSuit(int card) { return card / 13; }').marks,
  refused,
};
