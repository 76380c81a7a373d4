import type { Command } from 'commander';
import { ruleSetTitle } from '../explain/ruleText';
import { LARGEST_CENSUS } from '../input/plan';
import { readCensus, runCensus } from '../node/census';
import { addRuleFlags, examples, type Flags, readerOf, threadsOption } from './flags';
import { asLongRun } from './longRun';
import { print, printJson, tell } from './output';
import { summaryLines } from './summaryText';

async function census(flags: Flags): Promise<void> {
  const asked = readCensus(readerOf(flags));
  if (asked.ruleSet.rules.shuffle === 'naive') {
    tell(
      'Note: A census does not shuffle. It plays every deal once, so the bias of --shuffle naive does not show. Use simulate to see it.',
    );
  }
  const { summary, result } = await asLongRun(asked.range.count, (onProgress) =>
    runCensus(asked, { onProgress }),
  );
  if (flags.json) return printJson(result);
  return print([
    `${ruleSetTitle(asked.ruleSet)}.`,
    ...summaryLines(summary, asked.ruleSet, { exact: true }),
    ...(result.longestDeal ? [`A longest deal: ${result.longestDeal}`] : []),
  ]);
}

export function addCommand(program: Command): void {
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
