import type { Command } from 'commander';
import { dealAt, factorial } from '../analysis/kernel/ranking';
import { summarise } from '../analysis/study/tally';
import { deckSize } from '../engine/rules';
import { writeDeal } from '../formats/deal/deal';
import { findingLines } from '../formats/findings';
import { checkCensus, LARGEST_CENSUS } from '../formats/plan';
import { variantTitle } from '../formats/ruleText';
import { addRuleFlags, examples, flagOf, type Flags, readFlag, readVariant, threadsOption } from './flags';
import { print, printJson } from './output';

async function census(flags: Flags): Promise<void> {
  const variant = readVariant(flags);
  const { rules } = variant;
  checkCensus(rules, flagOf);
  const range = { first: 0, count: factorial(deckSize(rules)) };
  const { countOnThreads } = await import('./threads');
  const tally = await countOnThreads(variant, { range, threads: readFlag(flags, 'threads') });

  const summary = summarise(tally);
  const longest = summary.rounds?.max ?? null;
  const example = tally.lengths.get(longest ?? 0)?.example;
  const longestDeal = example === undefined ? null : writeDeal(dealAt(rules, example), ' | ');
  if (flags.json)
    return printJson({ deals: summary.games, outcomes: summary.outcomes, longest, longestDeal });
  return print([
    `${variantTitle(variant)}.`,
    ...findingLines(summary, variant.maxRounds, true),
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
