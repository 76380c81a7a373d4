import type { Command } from 'commander';
import { open } from 'node:fs/promises';
import { ruleSetTitle } from '../explain/ruleText';
import { DEFAULT_GAMES } from '../input/plan';
import { InputError } from '../input/schema';
import { fileError } from '../node/files';
import { readSimulation, runSimulation } from '../node/simulate';
import { findingLines } from '../simulate/findings';
import { GAME_ROWS_HEADER } from '../simulate/gameRows';
import {
  addRuleFlags,
  examples,
  type Flags,
  maxRoundsOption,
  readerOf,
  seedOption,
  threadsOption,
} from './flags';
import { asLongRun } from './longRun';
import { print, printJson } from './output';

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
  await write(GAME_ROWS_HEADER);
  return { write, close: () => file.close() };
}

async function simulate(flags: Flags): Promise<void> {
  const asked = readSimulation(readerOf(flags));
  const { ruleSet, seed, range } = asked;
  const csv = flags.csv === undefined ? undefined : await openCsv(String(flags.csv));
  if (!flags.json) {
    await print([
      `${ruleSetTitle(ruleSet)}. Seed ${seed}, games ${range.first} to ${range.first + range.count - 1}.`,
    ]);
  }
  const { summary, result } = await asLongRun(range.count, (onProgress) =>
    runSimulation(asked, { onProgress, writeRows: csv?.write }),
  );
  await csv?.close();
  return flags.json ? printJson(result) : print(findingLines(summary, ruleSet, false));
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
