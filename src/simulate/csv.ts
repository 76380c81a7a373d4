import { csvFormat } from 'd3-dsv';
import { OUTCOMES } from '../engine/ending';
import type { Plan } from '../input/plan';
import { interval } from './findings';
import type { Summary } from './summary';

export const setLetter = (set: number): string => 'ABCD'[set];

/** One row for each set of rules. Every cell is a number or a word of ours, so none can be a formula. */
export function summaryCsv({ sets, seed, run }: Plan, summaries: Summary[]): string {
  const rows = summaries.map(({ games, outcomes, rounds, bestCard }, set) => {
    // Columns added since the first release go last, so that the older ones keep their places.
    const { atLimit, ...options } = sets[set].rules;
    const shares = OUTCOMES.flatMap((outcome) => {
      const bounds =
        run === 'census' || games === 0
          ? []
          : interval(outcomes[outcome], games).map((bound) => bound.toFixed(9));
      return [
        [outcome, outcomes[outcome]],
        [`${outcome}Low95`, bounds[0]],
        [`${outcome}High95`, bounds[1]],
      ];
    });
    return {
      set: setLetter(set),
      rules: sets[set].preset,
      ...options,
      maxRounds: sets[set].maxRounds,
      seed: run === 'census' ? undefined : seed,
      games,
      ...(Object.fromEntries(shares) as object),
      meanRounds: rounds?.mean,
      medianRounds: rounds?.median,
      p99Rounds: rounds?.p99,
      shortest: rounds?.min,
      longest: rounds?.max,
      bestCardWon: bestCard.won,
      bestCardLost: bestCard.lost,
      atLimit,
    };
  });
  return `${csvFormat(rows)}\n`;
}

/** How many games of each set ended after each number of rounds. */
export function lengthsCsv(sets: [rounds: number, { games: number }][][]): string {
  const rows = sets.flatMap((lengths, set) =>
    lengths.map(([rounds, { games }]) => ({ set: setLetter(set), rounds, games })),
  );
  return `${csvFormat(rows, ['set', 'rounds', 'games'])}\n`;
}
