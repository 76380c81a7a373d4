import type { Command } from 'commander';
import { resolve } from 'node:path';
import { errorLine } from '../code/checklistText';
import { runTabs } from '../code/sketch/runTabs';
import { InputError } from '../input/error';
import { programAmong } from '../marking/codeFiles';
import { filesOfStudent } from '../node/codeFiles';
import { grouped } from '../words/numbers';
import { examples, type Flags, readerOf } from './flags';
import { printAsIs, printJson, tell } from './output';

const FAILED = 1;
const DEFAULT_FRAMES = 10_000;

async function run(paths: string[], flags: Flags): Promise<void> {
  const frames = readerOf(flags).field('frames') ?? DEFAULT_FRAMES;
  const { assignment, files } = await programAmong(await filesOfStudent(paths), resolve);
  if (assignment !== 'suit-war')
    throw new InputError('This is C++, and only Processing sketches can be run.');
  const result = runTabs(files, frames);
  const faults = [...result.errors, ...(result.crash ? [result.crash] : [])];
  if (faults.length > 0) process.exitCode = FAILED;
  if (flags.json) return printJson(result);
  await printAsIs(result.output, process.stdout);
  await printAsIs(result.errorOutput, process.stderr);
  if (result.isOutputCut) tell('Note: the sketch printed more than can be kept, and the rest was dropped.');
  if (result.isCutShort)
    tell(`Note: the sketch was stopped after ${grouped(result.frames)} frames, having used up its steps.`);
  for (const fault of faults) tell(errorLine(fault));
}

export function addCommand(program: Command): void {
  program
    .command('run')
    .description('run a Processing sketch with no window, and print what it prints')
    .argument('<path...>', "the sketch's .pde files, its folder or a zip file; - is standard input")
    .option('--frames <number>', `the most times that draw is called (default: ${grouped(DEFAULT_FRAMES)})`)
    .option('--json', 'print one JSON object')
    .addHelpText('after', examples('war-table run War.pde', 'war-table run War/ --frames 100 > output.txt'))
    .action(run);
}
