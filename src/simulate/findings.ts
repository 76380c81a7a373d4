import { type Outcome, OUTCOMES } from '../engine/ending';
import type { RuleSet } from '../engine/setup';
import { counted, grouped } from '../words/numbers';
import type { Summary } from './summary';

const SECONDS_A_ROUND = 5;
const Z_95 = 1.959964;

export const OUTCOME_TITLES: Record<Outcome, string> = {
  p1: 'Player 1 wins',
  p2: 'Player 2 wins',
  draw: 'Draws',
  endless: 'Never end',
  undecided: 'Undecided',
};

/** Wilson's 95% interval for a share, which holds for counts near none and near all too. */
export function interval(count: number, games: number): [low: number, high: number] {
  const centre = count + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((count * (games - count)) / games + Z_95 ** 2 / 4);
  const share = (bound: number): number => bound / (games + Z_95 ** 2);
  return [count === 0 ? 0 : share(centre - spread), count === games ? 1 : share(centre + spread)];
}

/** With as many places as it takes for a few never to read as none, nor nearly all as all. */
export function percent(share: number): string {
  if (share === 0 || share === 1) return `${share * 100}%`;
  const places = Math.max(2, Math.ceil(-Math.log10(Math.min(share, 1 - share) * 100)));
  return `${(share * 100).toFixed(places)}%`;
}

export const intervalText = (count: number, games: number): string =>
  interval(count, games).map(percent).join(' to ');

const meanText = (mean: number): string => mean.toFixed(1).replace(/^\d+/, (whole) => grouped(Number(whole)));

export function timeAtTable(rounds: number): string {
  const seconds = rounds * SECONDS_A_ROUND;
  if (seconds < 90) return counted(Math.round(seconds), 'second');
  return seconds < 3600 ? counted(Math.round(seconds / 60), 'minute') : `${meanText(seconds / 3600)} hours`;
}

/** The answer to "does it end?". `noun` is game, or deal in a census. */
export function tellAnswer(
  { games, ended, outcomes }: Summary,
  { rules, maxRounds }: RuleSet,
  noun: string,
): string {
  if (rules.atLimit === 'most-cards')
    return `Of ${counted(games, noun)}, ${grouped(ended)} ended; any that reached the limit of ${counted(maxRounds, 'round')} went by who had more cards.`;
  const { endless, undecided } = outcomes;
  return (
    `Of ${counted(games, noun)}, ${grouped(ended)} ended, ${grouped(endless)} provably never end${endless === 1 ? 's' : ''}, ` +
    `and ${grouped(undecided)} hit the limit of ${counted(maxRounds, 'round')}.`
  );
}

export function tellLengths({ rounds }: Summary): string {
  if (!rounds) return 'No game ended, so there are no lengths to give.';
  return (
    `Games that ended took ${meanText(rounds.mean)} rounds on average; the median is ${grouped(rounds.median)}, and 99% are over within ${grouped(rounds.p99)}. ` +
    `At a real table, with ${SECONDS_A_ROUND} seconds a round, the average game takes ${timeAtTable(rounds.mean)} and the longest ${timeAtTable(rounds.max)}.`
  );
}

export function tellBestCard({ bestCard, games }: Summary, card: string): string {
  const losses = bestCard.lost === 0 ? 'never lost' : `lost ${percent(bestCard.lost / games)}`;
  return `The player dealt the best card, the ${card}, won ${percent(bestCard.won / games)} of the games and ${losses}.`;
}

/** The findings as lines for a terminal. A census is exact, so it has no intervals. */
export function findingLines(summary: Summary, ruleSet: RuleSet, exact: boolean): string[] {
  const { games, outcomes, rounds } = summary;
  const row = (outcome: Outcome): string =>
    `  ${OUTCOME_TITLES[outcome].padEnd(14)}${grouped(outcomes[outcome]).padStart(14)}${percent(outcomes[outcome] / games).padStart(12)}` +
    (exact ? '' : `   (95% interval: ${intervalText(outcomes[outcome], games)})`);
  return [
    tellAnswer(summary, ruleSet, exact ? 'deal' : 'game'),
    '',
    ...OUTCOMES.map(row),
    '',
    ...tellLengths(summary).split(/(?<=\.) /),
    ...(rounds
      ? [`The shortest took ${counted(rounds.min, 'round')} and the longest ${grouped(rounds.max)}.`]
      : []),
  ];
}
