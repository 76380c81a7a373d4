import { type Command, Option } from 'commander';
import { checkLog } from '../check/checkLog';
import { LOG_LIMIT } from '../check/read/readLog';
import { resultOf } from '../check/result';
import { readText } from '../node/files';
import { reportLines } from './checkText';
import { addRuleFlags, examples, type Flags, readerOf } from './flags';
import { print, printJson } from './output';

const DEPARTED = 1;

async function check(file: string, flags: Flags): Promise<void> {
  // Bad flags are refused before the log is read, which from a pipe may take long.
  const rules = readerOf(flags).checkRules();
  const report = checkLog(await readText(file, LOG_LIMIT), rules);
  const result = resultOf(report);
  if (!result.ok) process.exitCode = DEPARTED;
  return flags.json ? printJson(result) : print(reportLines(report));
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('hold what a program printed to the rules, and find the first thing that is wrong')
    .argument('<file>', 'the log; - is standard input')
    .addOption(new Option('--max-rounds <number>', 'the round after which the program stops its game'))
    .addHelpText(
      'after',
      examples(
        'war-table check output.txt',
        'war-table check output.txt --rules auto',
        './cardwars | war-table check - --rules card-wars',
        'war-table check output.txt --ace high --json',
      ),
    );
  addRuleFlags(command, 'auto, to work them out from the log').action(check);
}
