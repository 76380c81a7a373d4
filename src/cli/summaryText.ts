import { getNumber } from '../engine/cards';
import type { Deal, RuleSet } from '../engine/setup';
import { findingLines, intervalText, percent, tellBestCard } from '../simulate/findings';
import { bestCardOf } from '../simulate/kernel/ranking';
import { tellPlainly } from '../simulate/plainWords';
import type { Summary } from '../simulate/summary';
import { cardName, NUMBER_NAMES } from '../words/cards';
import { counted } from '../words/numbers';

function topCardLines({ byTopCards }: Summary, rank: string, exact: boolean): string[] {
  const plural = rank === 'six' ? 'sixes' : `${rank}s`;
  return [
    `Player 1's wins, by the ${plural} in that hand at the start:`,
    ...byTopCards.map(
      ({ cards, games, won }) =>
        `  ${`${cards} ${cards === 1 ? rank : plural}`.padEnd(10)}${percent(won / games).padStart(10)} of ${counted(games, exact ? 'deal' : 'game')}` +
        (exact ? '' : `   (95% interval: ${intervalText(won, games)})`),
    ),
  ];
}

/** The answer in plain words, and then its figures. `exact` results are not a sample, and have no intervals. */
export function summaryLines(
  summary: Summary,
  ruleSet: RuleSet,
  { exact, deal }: { exact: boolean; deal?: Deal },
): string[] {
  const answer = ['', ...tellPlainly(summary, ruleSet, exact).split(/(?<=\.) /)];
  if (deal && exact) return answer;
  const figures = [...answer, '', ...findingLines(summary, ruleSet, exact)];
  // One deal always gives the same player the same cards, so these would only repeat the odds.
  if (deal) return figures;
  const best = bestCardOf(ruleSet.rules);
  return [
    ...figures,
    '',
    tellBestCard(summary, cardName(best)),
    ...topCardLines(summary, NUMBER_NAMES[getNumber(best)], exact),
  ];
}
