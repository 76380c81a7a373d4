#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../input/schema';
import { addCensus } from './census';
import { addCheck } from './check';
import { examples, refuseFlagsAsValues } from './flags';
import { endQuietlyOnClosedPipe, tell } from './output';
import { addPlay } from './play';
import { addRun } from './run';
import { addServe } from './serve';
import { addSimulate } from './simulate';
import { addTest } from './test';

const REFUSED = 2;

const program = new Command('war-table')
  .description(`${description}.\nWith no command, it serves the page and prints its address.`)
  .version(version)
  .helpCommand(true)
  .enablePositionalOptions()
  .exitOverride()
  .hook('preAction', (_, command) => refuseFlagsAsValues(command))
  .configureOutput({ outputError: (text) => tell(`war-table: ${text.replace(/^error: /, '').trim()}`) })
  .addHelpText(
    'after',
    examples(
      'war-table --port 8080',
      'war-table play --deal "AC 3C | 4C 2C" --pickup winner-first',
      'war-table simulate --rules classic --games 1000000',
      'war-table census --suits 1 --ranks 7 --pickup winner-first',
      'war-table test War.pde',
      'war-table check output.txt',
    ),
  );

for (const add of [addPlay, addSimulate, addCensus, addCheck, addTest, addRun, addServe]) add(program);
endQuietlyOnClosedPipe();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) tell(`war-table: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : REFUSED;
}
