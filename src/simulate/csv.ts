import { csvFormat } from 'd3-dsv';
import { OUTCOMES } from '../engine/ending';
import { writeDeal } from '../input/deal/deal';
import { interval } from './findings';
import { gamesIn, isSettled, type StudyPlan } from './studyPlan';
import type { Summary } from './summary';
import { sortedLengths, type Tally } from './tally';

export const setLetter = (set: number): string => 'ABCD'[set];

/** One row for each set of rules. Every cell is a number or a word of ours, so none can be a formula. */
export function summaryCsv(plan: StudyPlan, summaries: Summary[]): string {
  const { sets, seed, run, deal } = plan;
  const rows = summaries.map(({ games, outcomes, rounds, bestCard }, set) => {
    // Columns added since the first release go last, so that the older ones keep their places.
    const { atLimit, ...options } = sets[set].rules;
    const shares = OUTCOMES.flatMap((outcome) => {
      const bounds =
        run === 'census' || isSettled(plan, set) || games === 0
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
      partial: games < gamesIn(plan, set),
      gamesPlanned: gamesIn(plan, set),
      deal: deal && writeDeal(deal),
    };
  });
  return `${csvFormat(rows)}\n`;
}

/** How many games of each set ended after each number of rounds. */
export function lengthsCsv(plan: StudyPlan, tallies: Tally[]): string {
  const rows = tallies.flatMap((tally, set) =>
    sortedLengths(tally).map(([rounds, { games }]) => ({
      set: setLetter(set),
      rounds,
      games,
      partial: tally.games < gamesIn(plan, set),
    })),
  );
  return `${csvFormat(rows, ['set', 'rounds', 'games', 'partial'])}\n`;
}
