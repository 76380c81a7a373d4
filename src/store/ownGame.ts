import type { Departure, OwnGame } from '../check/findings';
import { startSetup } from './games';
import { seek } from './seeking';
import type { Stores } from './stores';

/** Puts a log's own game on the table, paused just before it departs from the rules, or at the log's end. */
export function watchOwnGame(
  stores: Stores,
  { ruleSet, deal, rounds }: OwnGame,
  departure?: Pick<Departure, 'round' | 'expected' | 'found'>,
): void {
  startSetup(stores, { ...ruleSet, deal, seed: 0, game: 0 });
  stores.table.setState({ view: 'table' });
  seek(stores, { round: departure ? departure.round - 1 : rounds, step: 0 });
}
