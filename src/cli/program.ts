import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { InputError } from '../input/error';
import { examples, refuseFlagsAsValues } from './flags';
import { tell, watchOutput } from './output';
import { addServe } from './serve';

const REFUSED = 2;

const COMMANDS = {
  play: () => import('./play'),
  simulate: () => import('./simulate'),
  census: () => import('./census'),
  check: () => import('./check'),
  test: () => import('./test'),
  run: () => import('./run'),
};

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

// A command loads only itself, and serving loads none. Help and mistakes need them all.
const [, , word = '--port'] = process.argv;
const needsAll = !Object.hasOwn(COMMANDS, word) && !word.startsWith('--port');
for (const [name, load] of Object.entries(COMMANDS))
  if (needsAll || name === word) (await load()).addCommand(program);
addServe(program);
watchOutput();

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) tell(`war-table: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : REFUSED;
}
