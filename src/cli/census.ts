import type { Command } from 'commander';
import { deckSize } from '../engine/rules';
import { ruleSetTitle } from '../explain/ruleText';
import { writeDeal } from '../input/deal/deal';
import { checkCensus, LARGEST_CENSUS } from '../input/plan';
import { findingLines } from '../simulate/findings';
import { dealAt, factorial } from '../simulate/kernel/ranking';
import { summarise } from '../simulate/tally';
import { addRuleFlags, examples, flagOf, type Flags, readFlag, readRuleSet, threadsOption } from './flags';
import { print, printJson } from './output';

async function census(flags: Flags): Promise<void> {
  const ruleSet = readRuleSet(flags);
  const { rules } = ruleSet;
  checkCensus(rules, flagOf);
  const range = { first: 0, count: factorial(deckSize(rules)) };
  const { countOnThreads } = await import('../node/threads');
  const tally = await countOnThreads(ruleSet, { range, threads: readFlag(flags, 'threads') });

  const summary = summarise(tally);
  const longest = summary.rounds?.max ?? null;
  const example = tally.lengths.get(longest ?? 0)?.example;
  const longestDeal = example === undefined ? null : writeDeal(dealAt(rules, example), ' | ');
  if (flags.json)
    return printJson({ deals: summary.games, outcomes: summary.outcomes, longest, longestDeal });
  return print([
    `${ruleSetTitle(ruleSet)}.`,
    ...findingLines(summary, ruleSet.maxRounds, true),
    ...(longestDeal ? [`A longest deal: ${longestDeal}`] : []),
  ]);
}

export function addCensus(program: Command): void {
  const command = program
    .command('census')
    .description(`play every deal of a deck of up to ${LARGEST_CENSUS} cards`)
    .addOption(threadsOption())
    .addHelpText(
      'after',
      examples(
        'war-table census --suits 1 --ranks 7 --pickup winner-first',
        'war-table census --rules classic --ranks 3 --face-down 1 --pickup p1-first --json',
      ),
    );
  addRuleFlags(command).action(census);
}
