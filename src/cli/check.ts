import { type Command, Option } from 'commander';
import { setImmediate } from 'node:timers/promises';
import { checkLog } from '../check/checkLog';
import type { Report } from '../check/findings';
import { LOG_LIMIT } from '../check/read/readLog';
import { resultOf } from '../check/result';
import { DEAL_LIMIT } from '../input/deal/deal';
import { InputError } from '../input/error';
import { csvOf } from '../marking/csv';
import { gradescopeOn, gradescopeOnRefusal } from '../marking/gradescope';
import { listLogs, textOf } from '../marking/listLogs';
import { type MarkedFile, markLogs, rowOf } from '../marking/rows';
import { isZip } from '../marking/source';
import { summaryOf } from '../marking/summary';
import { type Assignment, readAssignment } from '../node/check';
import { readText } from '../node/files';
import { isCollection, sourcesAt } from '../node/submissions';
import { reportLines } from './checkText';
import { classLines } from './classText';
import { checkCsvPath, withCsv } from './csvFile';
import { addDealFlags, addRuleFlags, examples, type Flags, readerOf } from './flags';
import { withProgress } from './longRun';
import { print, printJson, tell } from './output';

type CheckFlags = Flags & { csv?: string; dealFile?: string; excel?: boolean };

const DEPARTED = 1;

async function reportOnFile(path: string, { rules, deal }: Assignment, flags: CheckFlags): Promise<Report> {
  try {
    return checkLog(await readText(path, LOG_LIMIT), rules, deal);
  } catch (error) {
    // With no results, Gradescope would tell the student only that the autograder failed.
    if (flags.gradescope && error instanceof InputError) await printJson(gradescopeOnRefusal(error.message));
    throw error;
  }
}

async function checkOne(path: string, assignment: Assignment, flags: CheckFlags): Promise<void> {
  const report = await reportOnFile(path, assignment, flags);
  const result = resultOf(report);
  await withCsv(flags.csv, async (write) => write?.(csvOf([rowOf(path, report)], flags.excel)));
  if (!result.ok) process.exitCode = DEPARTED;
  if (flags.gradescope) return printJson(gradescopeOn(report, reportLines(report).join('\n')));
  return flags.json ? printJson(result) : print(reportLines(report));
}

async function checkClass(paths: string[], { rules, deal }: Assignment, flags: CheckFlags): Promise<void> {
  if (flags.gradescope)
    throw new InputError('--gradescope takes one log, not several, a folder or a zip file.');
  const logs = await listLogs(sourcesAt(paths, flags.csv));
  // A lone zip file that cannot be opened is refused, as a lone log is.
  if (paths.length === 1 && isZip(logs[0].name) && logs[0].name === paths[0]) await textOf(logs[0]);
  const files: MarkedFile[] = [];
  await withCsv(flags.csv, async (write) => {
    await withProgress(logs.length, async (onProgress) => {
      for await (const row of markLogs(logs, rules, deal)) {
        onProgress(files.push(row));
        // Logs in a zip file need no waiting, and Ctrl+C is heard only between turns of the event loop.
        await setImmediate();
      }
    });
    await write?.(csvOf(files, flags.excel));
  });
  if (files.some(({ ok }) => !ok)) process.exitCode = DEPARTED;
  return flags.json ? printJson({ files, summary: summaryOf(files) }) : print(classLines(files));
}

function refuseClashes(paths: string[], { csv, dealFile, excel }: CheckFlags): void {
  if (excel && csv === undefined) throw new InputError('--excel goes with --csv, which names the file.');
  if (dealFile === '-' && paths.includes('-'))
    throw new InputError('Standard input cannot hold both the log and the deal of --deal-file.');
  checkCsvPath(csv, [...paths, dealFile]);
}

async function check(paths: string[], flags: CheckFlags): Promise<void> {
  // Bad flags are refused before a log is read, which from a pipe may take long.
  refuseClashes(paths, flags);
  const deal = flags.dealFile === undefined ? flags.deal : await readText(flags.dealFile, DEAL_LIMIT);
  const assignment = readAssignment(readerOf({ ...flags, deal }), (note) => tell(`Note: ${note}`));
  const isClass = paths.length > 1 || (await isCollection(paths[0]));
  return isClass ? checkClass(paths, assignment, flags) : checkOne(paths[0], assignment, flags);
}

export function addCommand(program: Command): void {
  const command = program
    .command('check')
    .description('hold what a program printed to the rules, and find the first thing that is wrong')
    .argument('<path...>', 'logs, folders or zip files; - is standard input');
  addDealFlags(command, 'the deal that was set')
    .option('--csv <file>', 'write one row for each log to this file')
    .option('--excel', 'start that file with a byte order mark, without which Excel garbles names')
    .addOption(
      new Option('--gradescope', "print one log's marks as Gradescope's results.json").conflicts('json'),
    )
    .addOption(new Option('--max-rounds <number>', 'the round after which the program stops its game'))
    .addHelpText(
      'after',
      examples(
        'war-table check output.txt',
        'war-table check output.txt --rules auto',
        './cardwars | war-table check - --rules card-wars',
        'war-table check output.txt --ace high --json',
        'war-table check submissions.zip --csv marks.csv',
        'war-table check output.txt --deal-file deal.txt --gradescope',
      ),
    );
  addRuleFlags(command, 'auto, to work them out from the log').action(check);
}
