import { type Command, Option } from 'commander';
import { checkLog, UnjudgedLog } from '../check/checkLog';
import type { Report } from '../check/findings';
import { type Log, LOG_LIMIT, readLog } from '../check/log';
import { resultOf } from '../check/result';
import { DEAL_LIMIT } from '../input/deal/deal';
import { InputError } from '../input/error';
import { csvOf } from '../marking/csv';
import { gradescopeOn, gradescopeOnRefusal } from '../marking/gradescope';
import { listFiles } from '../marking/listFiles';
import { type MarkedFile, type MarkedLog, sameGameFinder } from '../marking/logRows';
import { summaryOf } from '../marking/logSummary';
import { logRowOf, rowOf } from '../marking/markLog';
import { expectClassReadable, type Source } from '../marking/source';
import { type Assignment, readAssignment } from '../node/check';
import { readText } from '../node/files';
import type { OnThread } from '../node/markers';
import { isCollection, sourcesAt } from '../node/sources';
import { choicesSentence, reportLines } from './checkText';
import { classLines } from './classText';
import { addCsvFlags, checkCsvFlags, type CsvFlags, withCsv } from './csvFile';
import { addDealFlags, addRuleFlags, examples, type Flags, readerOf, threadsOption } from './flags';
import { withProgress } from './longRun';
import { print, printJson, tell } from './output';
import { readingLines } from './readingText';

type CheckFlags = Flags & CsvFlags & { dealFile?: string };

const DEPARTED = 1;

const LINES_TO_PRINT = `
It reads these lines, and passes over all others:
  Round 12: KH vs 4C                            each pair that is turned up, in wars too; player 1's card first
  Player 1 wins the round                       after the pickup (optional)
  Player 1 has 27 cards, Player 2 has 25 cards  after the pickup (optional)
  hand1: -1 43 8 -1 top=1 bottom=3              after the deal and the pickup (optional)
  Player 1 wins the game                        at the end; or: The game is a draw
Save them, with any crash, as in: ./cardwars 2>&1 | tee output.txt
`;

async function checkFile(
  path: string,
  { rules, deal }: Assignment,
  flags: CheckFlags,
): Promise<{ log: Log; report: Report }> {
  let log: Log | undefined;
  try {
    log = readLog(await readText(path, LOG_LIMIT));
    return { log, report: checkLog(log, rules, deal) };
  } catch (error) {
    if (flags.explain && log) await print(readingLines(log));
    // With no results, Gradescope would tell the student only that the autograder failed.
    if (flags.gradescope && error instanceof InputError) await printJson(gradescopeOnRefusal(error.message));
    throw error instanceof UnjudgedLog ? new InputError(error.message + choicesSentence(error.doubt)) : error;
  }
}

async function checkOne(path: string, assignment: Assignment, flags: CheckFlags): Promise<void> {
  const { log, report } = await checkFile(path, assignment, flags);
  const result = resultOf(report);
  await withCsv(flags.csv, async (write) => write?.(csvOf([rowOf(path, report)], flags.excel)));
  if (!result.ok) process.exitCode = DEPARTED;
  if (flags.gradescope) return printJson(gradescopeOn(report, reportLines(report).join('\n')));
  if (flags.json) return printJson(result);
  return print([...reportLines(report), ...(flags.explain ? ['', ...readingLines(log)] : [])]);
}

async function checkClass(paths: string[], { rules, deal }: Assignment, flags: CheckFlags): Promise<void> {
  for (const flag of ['gradescope', 'explain'])
    if (flags[flag]) throw new InputError(`--${flag} takes one log, not several, a folder or a zip file.`);
  const threads = readerOf(flags).field('threads');
  const { markOnThreads } = await import('../node/markers');
  const logs = await listFiles(sourcesAt(paths, [flags.csv]));
  expectClassReadable(paths, logs);
  const files: MarkedFile[] = [];
  const withSameGame = sameGameFinder();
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
    .description('hold a few lines that a program prints to the rules, and find the first that is wrong')
    .argument('<path...>', 'logs, folders or zip files; - is standard input');
  addCsvFlags(addDealFlags(command, 'the deal that was set'), 'log')
    .addOption(threadsOption('mark a class'))
    .addOption(
      new Option('--gradescope', "print one log's marks as Gradescope's results.json").conflicts('json'),
    )
    .addOption(
      new Option('--explain', 'show each line that was read, beside what it was read as').conflicts([
        'json',
        'gradescope',
      ]),
    )
    .addOption(new Option('--max-rounds <number>', 'the round after which the program stops its game'))
    .addHelpText(
      'after',
      LINES_TO_PRINT +
        examples(
          'war-table check output.txt',
          'war-table check output.txt --rules card-wars',
          'war-table check output.txt --ace high --json',
          'war-table check submissions.zip --csv marks.csv',
          'war-table check output.txt --deal-file deal.txt --gradescope',
        ),
    );
  addRuleFlags(command, true).action(check);
}
