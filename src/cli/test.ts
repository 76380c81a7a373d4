import { type Command, Option } from 'commander';
import type { TestResult } from '../code/checklist';
import { isCpp } from '../code/cpp/files';
import { testTabs } from '../code/sketch/testTabs';
import { InputError } from '../input/error';
import { type Program, programAmong } from '../marking/codeFiles';
import { codeRowOf, codeSummaryOf, type MarkedCode } from '../marking/codeRows';
import { codeCsvOf } from '../marking/csv';
import { gradescopeOnCode, gradescopeOnNoCode } from '../marking/gradescope';
import { listFiles } from '../marking/listFiles';
import { MARK_SCHEME_LIMIT, type MarkScheme, readMarkScheme, reweighed } from '../marking/markScheme';
import { expectClassReadable } from '../marking/source';
import { type Submission, submissionsIn } from '../marking/submissions';
import { readProgram } from '../node/codeFiles';
import { compileAndTest, expectCompiler } from '../node/compileClasses';
import { readText } from '../node/files';
import { markOnThreads, type OnThread } from '../node/markers';
import { sourcesAt } from '../node/sources';
import { codeClassLines } from './classText';
import { checklistLines } from './codeText';
import { addCsvFlags, checkCsvFlags, type CsvFlags, withCsv } from './csvFile';
import { examples, type Flags, readerOf, threadsOption } from './flags';
import { withProgress } from './longRun';
import { print, printJson } from './output';

type TestFlags = Flags & CsvFlags & { marks?: string };

const NOT_ALL_RIGHT = 1;

async function testClasses({ files }: Program, flags: TestFlags): Promise<TestResult> {
  if (flags.compile) return compileAndTest(files);
  throw new InputError(
    "This is C++, and testing it compiles and runs it on this computer. Add --compile to allow that. Mark other people's code in a container.",
  );
}

async function resultFor(paths: string[], flags: TestFlags): Promise<TestResult> {
  try {
    const program = await readProgram(paths);
    return program.assignment === 'suit-war' ? testTabs(program.files) : await testClasses(program, flags);
  } catch (error) {
    // With no results, Gradescope would tell the student only that the autograder failed.
    if (flags.gradescope && error instanceof InputError) await printJson(gradescopeOnNoCode(error.message));
    throw error;
  }
}

async function testOne(paths: string[], flags: TestFlags, scheme?: MarkScheme): Promise<void> {
  const result = reweighed(await resultFor(paths, flags), scheme);
  await withCsv(flags.csv, async (write) =>
    write?.(codeCsvOf([{ submission: paths[0], ...result }], flags.excel)),
  );
  if (!result.ok) process.exitCode = NOT_ALL_RIGHT;
  if (flags.gradescope) return printJson(gradescopeOnCode(result));
  return flags.json ? printJson(result) : print(checklistLines(result));
}

async function testClass(
  paths: string[],
  flags: TestFlags,
  threads?: number,
  scheme?: MarkScheme,
): Promise<void> {
  const sources = await listFiles(sourcesAt(paths, [flags.csv, flags.marks], true));
  expectClassReadable(paths, sources);
  if (flags.compile && sources.some(({ name }) => isCpp(name))) await expectCompiler();
  const students = submissionsIn(sources, paths);
  const mark = (student: Submission, onThread: OnThread): Promise<MarkedCode> =>
    codeRowOf(student, async () => {
      const program = await programAmong(student.files);
      const isSketch = program.assignment === 'suit-war';
      return reweighed(
        await (isSketch ? onThread((jobs) => jobs.testTabs(program.files)) : testClasses(program, flags)),
        scheme,
      );
    });
  const submissions: MarkedCode[] = [];
  await withCsv(flags.csv, async (write) => {
    await withProgress(students.length, (onProgress) =>
      markOnThreads(students, mark, (row) => onProgress(submissions.push(row)), {
        threads,
        isHeavy: flags.compile === true,
      }),
    );
    await write?.(codeCsvOf(submissions, flags.excel));
  });
  if (submissions.some(({ ok }) => !ok)) process.exitCode = NOT_ALL_RIGHT;
  return flags.json
    ? printJson({ submissions, summary: codeSummaryOf(submissions) })
    : print(codeClassLines(submissions));
}

async function test(paths: string[], flags: TestFlags): Promise<void> {
  checkCsvFlags(flags, [...paths, flags.marks]);
  const threads = readerOf(flags).field('threads');
  const scheme =
    flags.marks === undefined ? undefined : readMarkScheme(await readText(flags.marks, MARK_SCHEME_LIMIT));
  return flags.class ? testClass(paths, flags, threads, scheme) : testOne(paths, flags, scheme);
}

export function addCommand(program: Command): void {
  const command = program
    .command('test')
    .description("test each part of a student's Suit War sketch or Card Wars classes, or mark a class")
    .argument('<path...>', 'the .pde or C++ files, their folder or a zip file; - is standard input')
    .option('--json', 'print one JSON object')
    .option('--compile', 'allow C++ to be compiled and run on this computer, by g++ or what CXX names')
    .option('--class', 'take each folder, zip or file in the path as one student')
    .option('--marks <file>', 'a CSV file of part,marks that says what the parts are worth');
  addCsvFlags(command, 'student')
    .addOption(
      new Option('--gradescope', "print one student's marks as Gradescope's results.json").conflicts([
        'json',
        'class',
      ]),
    )
    .addOption(threadsOption('mark'))
    .addHelpText(
      'after',
      examples(
        'war-table test War.pde',
        'war-table test cardwars/ --compile',
        'war-table test submissions.zip --class --csv marks.csv',
        'war-table test submission/ --gradescope',
      ),
    )
    .action(test);
}
