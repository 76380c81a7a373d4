import type { RuleSet } from '../engine/setup';
import { counted, grouped } from '../words/numbers';
import { listed } from '../words/text';
import { interval, percent, timeAtTable } from './findings';
import type { Summary } from './summary';

/** Odds are called even only when the whole of their interval is this near to a half. */
const NEARLY_EVEN = 0.03;

/** A whole percentage, unless that would read as none or as all. */
const roughly = (share: number): string =>
  share < 0.01 || share > 0.99 ? percent(share) : `${Math.round(share * 100)}%`;

function tellOneGame({ outcomes, rounds }: Summary, { maxRounds }: RuleSet): string {
  if (outcomes.endless > 0) return 'This game never ends: it goes round in a loop, so nobody wins.';
  if (!rounds)
    return `This game was still going at the limit of ${counted(maxRounds, 'round')}, after ${timeAtTable(maxRounds)} at a real table.`;
  const result = outcomes.draw > 0 ? 'It is a draw' : `Player ${outcomes.p1 > 0 ? 1 : 2} wins`;
  return `This game ends after ${counted(rounds.max, 'round')}, about ${timeAtTable(rounds.max)} at a real table. ${result}.`;
}

function tellEnding({ games, ended, outcomes, rounds }: Summary, { rules, maxRounds }: RuleSet): string {
  const all = games === 2 ? 'Both games' : `All ${grouped(games)} games`;
  const limit = `the limit of ${counted(maxRounds, 'round')}`;
  if (outcomes.endless === games) return `${all} go round in a loop for ever`;
  if (outcomes.undecided === games) return `${all} were still going at ${limit}`;
  const byLimit = rules.atLimit === 'most-cards' && rounds?.max === maxRounds;
  if (ended === games) return byLimit ? `${all} ended or were settled at ${limit}` : `${all} ended`;
  const parts = [
    ended > 0 && `${roughly(ended / games)} ended`,
    outcomes.endless > 0 && `${roughly(outcomes.endless / games)} go on for ever`,
    outcomes.undecided > 0 && `${roughly(outcomes.undecided / games)} were still going at ${limit}`,
  ];
  return `Of these games, ${listed(parts.filter((part) => part !== false))}`;
}

function tellWinner({ games, ended, outcomes: { p1, p2, draw } }: Summary, exact: boolean): string {
  if (p1 + p2 === 0) return ended === games ? 'Every one was a draw.' : 'Nobody won.';
  const [leader, most, fewest] = p1 > p2 ? [1, p1, p2] : [2, p2, p1];
  if (most === games) return `Player ${leader} won every one.`;
  const draws = draw / games >= 0.01 ? `, and ${roughly(draw / games)} are draws` : '';
  if (exact && p1 === p2) return `The two players win equally often${draws}.`;
  const [low, high] = exact ? [most / (p1 + p2), most / (p1 + p2)] : interval(most, p1 + p2);
  if (high <= 0.5 + (low > 0.5 ? NEARLY_EVEN / 3 : NEARLY_EVEN))
    return `The two players win about equally often${draws}.`;
  if (low <= 0.5)
    return `Player 1 won ${grouped(p1)} and player 2 won ${grouped(p2)}: too few games to say who has the better chance.`;
  const tell = roughly(most / games) === roughly(fewest / games) ? percent : roughly;
  return `Player ${leader} wins more often, ${tell(most / games)} of games to ${tell(fewest / games)}${draws}.`;
}

/** Whether it ends, how long it takes at a real table, and who wins. `exact` is for a whole census. */
export function tellPlainly(summary: Summary, ruleSet: RuleSet, exact = false): string {
  const { games, ended, rounds } = summary;
  if (games === 0) return 'No game was played.';
  if (games === 1) return tellOneGame(summary, ruleSet);
  const typical = ended === games ? 'a typical one' : 'a typical one that ends';
  const length = rounds ? `; ${typical} takes about ${timeAtTable(rounds.median)} at a real table` : '';
  return `${tellEnding(summary, ruleSet)}${length}. ${tellWinner(summary, exact)}`;
}
