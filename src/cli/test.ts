import type { Command } from 'commander';
import { testTabs } from '../code/sketch/testTabs';
import { readSketch } from '../node/sketchFiles';
import { checklistLines } from './codeText';
import { examples, type Flags } from './flags';
import { print, printJson } from './output';

const NOT_ALL_RIGHT = 1;

async function test(paths: string[], flags: Flags): Promise<void> {
  const result = testTabs(await readSketch(paths));
  if (!result.ok) process.exitCode = NOT_ALL_RIGHT;
  return flags.json ? printJson(result) : print(checklistLines(result));
}

export function addCommand(program: Command): void {
  program
    .command('test')
    .description("test each function of a student's Suit War sketch, even a half-written one")
    .argument('<path...>', "the sketch's .pde files, its folder or a zip file; - is standard input")
    .option('--json', 'print one JSON object')
    .addHelpText('after', examples('war-table test War.pde', 'war-table test War/ --json'))
    .action(test);
}
