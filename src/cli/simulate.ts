import type { Command } from 'commander';
import { ruleSetTitle } from '../explain/ruleText';
import { DEAL_LIMIT, writeDeal } from '../input/deal/deal';
import { DEFAULT_GAMES } from '../input/plan';
import { readText } from '../node/files';
import { readSimulation, runSimulation, type Simulation } from '../node/simulate';
import { GAME_ROWS_HEADER } from '../simulate/gameRows';
import { leavesAnythingToChance } from '../simulate/studyPlan';
import { checkCsvPath, withCsv } from './csvFile';
import {
  addDealFlags,
  addRuleFlags,
  examples,
  type Flags,
  maxRoundsOption,
  readerOf,
  seedOption,
  threadsOption,
} from './flags';
import { asLongRun } from './longRun';
import { print, printJson, tell } from './output';
import { summaryLines } from './summaryText';

type SimulateFlags = Flags & { csv?: string; dealFile?: string };

const PLAYED_ONCE = 'With this deal and a fixed pickup nothing is left to chance, so it is played once.';

function headingLines({ ruleSet, deal, seed, range: { first, count } }: Simulation): string[] {
  const games = count === 1 ? `game ${first}` : `games ${first} to ${first + count - 1}`;
  const title = `${ruleSetTitle(ruleSet)}. Seed ${seed}, ${games}.`;
  if (!deal) return [title];
  const replay = leavesAnythingToChance({ ...ruleSet, deal })
    ? 'Every game starts from this deal, and only the luck of the pickup differs.'
    : PLAYED_ONCE;
  return [title, `Deal: ${writeDeal(deal, ' | ')}`, replay];
}

async function simulate(flags: SimulateFlags): Promise<void> {
  checkCsvPath(flags.csv, [flags.dealFile]);
  const typed = flags.dealFile === undefined ? flags.deal : await readText(flags.dealFile, DEAL_LIMIT);
  const asked = readSimulation(readerOf({ ...flags, deal: typed }), (note) => tell(`Note: ${note}`));
  const { ruleSet, deal, range } = asked;
  const exact = !leavesAnythingToChance({ ...ruleSet, deal });
  const { summary, result } = await withCsv(flags.csv, async (writeRows) => {
    if (!flags.json) await print(headingLines(asked));
    else if (exact) tell(`Note: ${PLAYED_ONCE}`);
    await writeRows?.(GAME_ROWS_HEADER);
    return asLongRun(range.count, (onProgress) => runSimulation(asked, { onProgress, writeRows }));
  });
  return flags.json ? printJson(result) : print(summaryLines(summary, ruleSet, { exact, deal }));
}

export function addCommand(program: Command): void {
  const command = program
    .command('simulate')
    .description('play many games: shuffles, or one deal with fresh coins');
  addDealFlags(command, 'replay these two hands instead of shuffling')
    .option('--games <number>', `how many, up to a billion (default: ${DEFAULT_GAMES})`)
    .option('--first-game <number>', 'the number of the first, to split a run between machines (default: 0)')
    .addOption(seedOption())
    .addOption(threadsOption())
    .option('--csv <file>', 'write one row for each game to this file')
    .addOption(maxRoundsOption())
    .addHelpText(
      'after',
      examples(
        'war-table simulate --games 1000000 --seed 1',
        'war-table simulate --rules classic --deal-file deal.txt',
        'war-table simulate --pickup p1-first --csv games.csv',
        'war-table simulate --seed 1 --first-game 500000 --games 500000 --json',
      ),
    );
  addRuleFlags(command).action(simulate);
}
