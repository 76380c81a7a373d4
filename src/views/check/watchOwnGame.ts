import type { Departure, OwnGame } from '../../check/findings';
import type { LoggedGame } from '../../engine/setup';
import { tidySentence } from '../../input/loggedGame';
import { setView } from '../../table/links';
import { useTable } from '../../table/store';

/** Puts a log's own game on the table, paused just before it departs from the rules, or at the log's end. */
export function watchOwnGame(
  { ruleSet, deal, rounds, unknown, secondFirstIn }: OwnGame,
  departure?: Pick<Departure, 'expected' | 'found'>,
): void {
  const { preset, rules, maxRounds } = ruleSet;
  const logged: LoggedGame = {
    rounds,
    secondFirstIn,
    unknown: deal.flat().filter((card) => unknown.includes(card)),
    departure: departure && {
      round: rounds + 1,
      expected: tidySentence(departure.expected),
      found: tidySentence(departure.found),
    },
  };
  useTable.getState().loadLoggedGame({ preset, rules, maxRounds, deal, seed: 0, game: 0 }, logged);
  setView('table');
}
