import { SUITS } from '../engine/cards';
import { type Outcome, OUTCOMES } from '../engine/ending';
import type { Lengths, Summary, TopCardGames } from './summary';

/** Some games, and the number of the first of them, so that it can be watched. */
export interface Group {
  games: number;
  example: number;
}

/** Counts that can be added up in any order, and whose size does not grow with the number of games. */
export interface Tally {
  games: number;
  battles: number;
  wars: number;
  outcomes: Record<Outcome, Group>;
  /** The games that ended, by their length in rounds. */
  lengths: Map<number, Group>;
  bestCardWins: number;
  /** An entry for each number of top-ranked cards, from none to four. */
  byTopCards: TopCardGames[];
}

export const noGames = (): Group => ({ games: 0, example: Infinity });

const byOutcome = <Value>(make: (outcome: Outcome, index: number) => Value): Record<Outcome, Value> =>
  Object.fromEntries(OUTCOMES.map((outcome, index) => [outcome, make(outcome, index)])) as Record<
    Outcome,
    Value
  >;

export const emptyTally = (): Tally => ({
  games: 0,
  battles: 0,
  wars: 0,
  outcomes: byOutcome(noGames),
  lengths: new Map(),
  bestCardWins: 0,
  byTopCards: Array.from({ length: SUITS + 1 }, (_, cards) => ({ cards, games: 0, won: 0, lost: 0 })),
});

export function addGroup(to: Group, { games, example }: Group): void {
  to.games += games;
  to.example = Math.min(to.example, example);
}

export function addTally(to: Tally, more: Tally): void {
  to.games += more.games;
  to.battles += more.battles;
  to.wars += more.wars;
  to.bestCardWins += more.bestCardWins;
  for (const { cards, games, won, lost } of more.byTopCards) {
    to.byTopCards[cards].games += games;
    to.byTopCards[cards].won += won;
    to.byTopCards[cards].lost += lost;
  }
  for (const outcome of OUTCOMES) addGroup(to.outcomes[outcome], more.outcomes[outcome]);
  for (const [rounds, group] of more.lengths) {
    const known = to.lengths.get(rounds);
    if (known) addGroup(known, group);
    else to.lengths.set(rounds, { ...group });
  }
}

export function copyOf(tally: Tally): Tally {
  const copy = emptyTally();
  addTally(copy, tally);
  return copy;
}

export const sortedLengths = ({ lengths }: Tally): [rounds: number, group: Group][] =>
  [...lengths].sort(([one], [other]) => one - other);

/** The least length within which this percentage of the ended games are over. For 50 that is the lower middle. */
export function percentile(lengths: [number, Group][], percent: number): number {
  let left = Math.ceil((lengths.reduce((sum, [, { games }]) => sum + games, 0) * percent) / 100);
  return lengths.find(([, { games }]) => (left -= games) <= 0)?.[0] ?? 0;
}

function lengthsOf(tally: Tally, ended: number): Lengths {
  const lengths = sortedLengths(tally);
  const [min, median, p99, max] = [0, 50, 99, 100].map((percent) => percentile(lengths, percent));
  return {
    mean: lengths.reduce((sum, [rounds, { games }]) => sum + rounds * games, 0) / ended,
    median,
    p99,
    min,
    max,
  };
}

export function summarise(tally: Tally): Summary {
  const outcomes = byOutcome((outcome) => tally.outcomes[outcome].games);
  const ended = outcomes.p1 + outcomes.p2 + outcomes.draw;
  return {
    games: tally.games,
    ended,
    outcomes,
    rounds: ended === 0 ? null : lengthsOf(tally, ended),
    bestCard: { won: tally.bestCardWins, lost: outcomes.p1 + outcomes.p2 - tally.bestCardWins },
    byTopCards: tally.byTopCards.filter(({ games }) => games > 0).map((entry) => ({ ...entry })),
  };
}
