import type { Command } from 'commander';
import { open } from 'node:fs/promises';
import { ruleSetTitle } from '../explain/ruleText';
import { DEFAULT_GAMES } from '../input/plan';
import { InputError, LAST_SEED } from '../input/schema';
import { CSV_HEADER } from '../node/counting';
import { fileError } from '../node/files';
import { findingLines } from '../simulate/findings';
import { summarise } from '../simulate/tally';
import { grouped } from '../words/numbers';
import {
  addRuleFlags,
  examples,
  type Flags,
  maxRoundsOption,
  readFlag,
  readSeed,
  readRuleSet,
  seedOption,
  threadsOption,
} from './flags';
import { print, printJson } from './output';

function readRange(flags: Flags): { first: number; count: number } {
  const first = readFlag(flags, 'game', 'firstGame') ?? 0;
  const count = readFlag(flags, 'games') ?? DEFAULT_GAMES;
  if (first + count - 1 > LAST_SEED) {
    throw new InputError(
      `A seed's games end at number ${grouped(LAST_SEED)}. Lower --first-game or --games.`,
    );
  }
  return { first, count };
}

async function openCsv(
  path: string,
): Promise<{ write: (rows: string) => Promise<void>; close: () => Promise<void> }> {
  if (path === '-')
    throw new InputError('--csv takes the name of a file, since the results go to standard output.');
  const refuse = (error: unknown): never => {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
    throw fileError(error, 'write', path);
  };
  const file = await open(path, 'w').catch(refuse);
  const write = (rows: string): Promise<void> => file.writeFile(rows).catch(refuse);
  await write(CSV_HEADER);
  return { write, close: () => file.close() };
}

async function simulate(flags: Flags): Promise<void> {
  const ruleSet = readRuleSet(flags);
  const [seed, range, threads] = [readSeed(flags, ruleSet), readRange(flags), readFlag(flags, 'threads')];
  const csv = flags.csv === undefined ? undefined : await openCsv(String(flags.csv));
  if (!flags.json) {
    await print([
      `${ruleSetTitle(ruleSet)}. Seed ${seed}, games ${range.first} to ${range.first + range.count - 1}.`,
    ]);
  }
  const { countOnThreads } = await import('../node/threads');
  const tally = await countOnThreads({ ...ruleSet, seed }, { range, threads, writeRows: csv?.write });
  await csv?.close();

  const summary = summarise(tally);
  if (!flags.json) return print(findingLines(summary, ruleSet.maxRounds, false));
  const { games, outcomes, rounds, bestCard } = summary;
  return printJson({
    games,
    battles: tally.battles,
    wars: tally.wars,
    outcomes,
    rounds,
    bestCard,
    seed,
    firstGame: range.first,
  });
}

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('play many games')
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
        'war-table simulate --pickup p1-first --csv games.csv',
        'war-table simulate --seed 1 --first-game 500000 --games 500000 --json',
      ),
    );
  addRuleFlags(command).action(simulate);
}
