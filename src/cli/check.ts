import { type Command, Option } from 'commander';
import { checkLog, UnjudgedLog } from '../check/checkLog';
import type { Report } from '../check/findings';
import { LOG_LIMIT } from '../check/read/readLog';
import { resultOf } from '../check/result';
import { DEAL_LIMIT } from '../input/deal/deal';
import { InputError } from '../input/error';
import { csvOf } from '../marking/csv';
import { gradescopeOn, gradescopeOnRefusal } from '../marking/gradescope';
import { listFiles } from '../marking/listFiles';
import { type MarkedFile, type MarkedLog, sameGameFinder } from '../marking/logRows';
import { logRowOf, rowOf } from '../marking/markLog';
import type { Source } from '../marking/source';
import { summaryOf } from '../marking/logSummary';
import { type Assignment, readAssignment } from '../node/check';
import { readText } from '../node/files';
import type { OnThread } from '../node/markers';
import { expectReadable, isCollection, sourcesAt } from '../node/sources';
import { readingLines, reportLines } from './checkText';
import { classLines } from './classText';
import { addCsvFlags, checkCsvFlags, type CsvFlags, withCsv } from './csvFile';
import { addDealFlags, addRuleFlags, examples, type Flags, readerOf, threadsOption } from './flags';
import { withProgress } from './longRun';
import { print, printJson, tell } from './output';

type CheckFlags = Flags & CsvFlags & { dealFile?: string };

const DEPARTED = 1;

async function reportOnFile(path: string, { rules, deal }: Assignment, flags: CheckFlags): Promise<Report> {
  try {
    return checkLog(await readText(path, LOG_LIMIT), rules, deal, flags.explain === true);
  } catch (error) {
    if (flags.explain && error instanceof UnjudgedLog) await print(readingLines(error.reading));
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
  if (flags.json) return printJson(result);
  return print([...reportLines(report), ...(flags.explain ? ['', ...readingLines(report.reading)] : [])]);
}

async function checkClass(paths: string[], { rules, deal }: Assignment, flags: CheckFlags): Promise<void> {
  for (const flag of ['gradescope', 'explain'])
    if (flags[flag]) throw new InputError(`--${flag} takes one log, not several, a folder or a zip file.`);
  const threads = readerOf(flags).field('threads');
  const { markOnThreads } = await import('../node/markers');
  const logs = await listFiles(sourcesAt(paths, [flags.csv]));
  await expectReadable(paths, logs);
  const [files, withSameGame] = [[] as MarkedFile[], sameGameFinder()];
  const mark = (log: Source, onThread: OnThread): Promise<MarkedLog> =>
    logRowOf(log, (bytes) => onThread((jobs) => jobs.markLog(log.name, bytes, rules, deal)));
  await withCsv(flags.csv, async (write) => {
    await withProgress(logs.length, (onProgress) =>
      markOnThreads(logs, mark, (marked) => onProgress(files.push(withSameGame(marked))), { threads }),
    );
    await write?.(csvOf(files, flags.excel));
  });
  if (files.some(({ ok }) => !ok)) process.exitCode = DEPARTED;
  return flags.json ? printJson({ files, summary: summaryOf(files) }) : print(classLines(files));
}

function refuseClashes(paths: string[], flags: CheckFlags): void {
  const { dealFile } = flags;
  if (dealFile === '-' && paths.includes('-'))
    throw new InputError('Standard input cannot hold both the log and the deal of --deal-file.');
  checkCsvFlags(flags, [...paths, dealFile]);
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
  addCsvFlags(addDealFlags(command, 'the deal that was set'), 'log')
    .addOption(threadsOption('mark a class'))
    .addOption(
      new Option('--gradescope', "print one log's marks as Gradescope's results.json").conflicts('json'),
    )
    .addOption(
      new Option('--explain', 'show each line beside what was read from it').conflicts([
        'json',
        'gradescope',
      ]),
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
