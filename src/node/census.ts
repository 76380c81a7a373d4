import { deckSize } from '../engine/rules';
import type { RuleSet } from '../engine/setup';
import { writeDeal } from '../input/deal/deal';
import type { OptionReader } from '../input/optionReader';
import { checkCensus } from '../input/plan';
import { dealAt, factorial } from '../simulate/kernel/ranking';
import type { Summary } from '../simulate/summary';
import { summarise } from '../simulate/tally';
import type { CensusResult } from './results';
import type { Listeners } from './threads';

interface Census {
  ruleSet: RuleSet;
  range: { first: number; count: number };
  threads?: number;
}

export function readCensus(options: OptionReader): Census {
  const ruleSet = options.ruleSet();
  checkCensus(ruleSet.rules, options.label);
  return {
    ruleSet,
    range: { first: 0, count: factorial(deckSize(ruleSet.rules)) },
    threads: options.field('threads'),
  };
}

export async function runCensus(
  { ruleSet, range, threads }: Census,
  listeners?: Listeners,
): Promise<{ summary: Summary; result: CensusResult }> {
  const { countOnThreads } = await import('./threads');
  const tally = await countOnThreads(ruleSet, { range, threads, ...listeners });
  const summary = summarise(tally);
  const longest = summary.rounds?.max ?? null;
  const example = tally.lengths.get(longest ?? 0)?.example;
  const longestDeal = example === undefined ? null : writeDeal(dealAt(ruleSet.rules, example), ' | ');
  return { summary, result: { deals: summary.games, outcomes: summary.outcomes, longest, longestDeal } };
}
