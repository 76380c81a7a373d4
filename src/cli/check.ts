import type { Command } from 'commander';
import { checkLog } from '../check/check';
import { LOG_LIMIT } from '../check/read/log';
import { checkJudgeable, type Report } from '../check/report';
import { resultOf } from '../check/result';
import { readText } from '../node/files';
import { addRuleFlags, examples, type Flags, readerOf } from './flags';
import { print, printJson } from './output';

const DEPARTED = 1;

function reportLines({ headline, details, quotes, causes, warnings, notes }: Report): string[] {
  const paragraphs = [
    [headline],
    quotes.map(({ line, text }) => `${String(line).padStart(7)} | ${text}`),
    details,
    causes.length > 0 ? ['Likely cause:', ...causes.map((cause) => `- ${cause}`)] : [],
    [...warnings.map((warning) => `Warning: ${warning}`), ...notes.map((note) => `Note: ${note}`)],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

async function check(file: string, flags: Flags): Promise<void> {
  const ruleSet = readerOf(flags).ruleSet();
  // Refused before the log is read, which from a pipe may take long.
  checkJudgeable(ruleSet.rules);
  const checked = checkLog(await readText(file, LOG_LIMIT), ruleSet);
  const result = resultOf(checked);
  if (!result.ok) process.exitCode = DEPARTED;
  return flags.json ? printJson(result) : print(reportLines(checked.report));
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description("find the first wrong round in a program's log")
    .argument('<file>', 'the log; - is standard input')
    .addHelpText(
      'after',
      examples(
        'war-table check output.txt',
        './cardwars | war-table check - --rules card-wars',
        'war-table check output.txt --ace high --json',
      ),
    );
  addRuleFlags(command).action(check);
}
