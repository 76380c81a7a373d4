import { type Command, Option } from 'commander';
import { resolve } from 'node:path';
import type { TestResult } from '../code/checklist';
import { checklistLines } from '../code/checklistLines';
import { pathsOfSketch } from '../code/sketch/tabs';
import { testTabs } from '../code/sketch/testTabs';
import { InputError, MachineError } from '../input/error';
import { assignmentAmong, type Program } from '../marking/codeFiles';
import { finalMarks, needsPerson } from '../marking/codeRows';
import { codeCsvOf } from '../marking/csv';
import { gradescopeOnCode, gradescopeOnNoCode } from '../marking/gradescope';
import { markCode, type Marked } from '../marking/markCode';
import {
  expectSchemeFor,
  MARK_SCHEME_LIMIT,
  type MarkScheme,
  readMarkScheme,
  reweighed,
} from '../marking/markScheme';
import { filesOfStudent } from '../node/codeFiles';
import { readText } from '../node/files';
import { addCsvFlags, checkCsvFlags, checkCsvPath, withCsv } from './csvFile';
import { examples, readerOf, threadsOption } from './flags';
import { print, printJson } from './output';
import { NOT_ALL_RIGHT, testClass, testClasses, type TestFlags } from './testClass';

async function markOne(paths: string[], flags: TestFlags): Promise<Marked> {
  try {
    const sources = await filesOfStudent(paths);
    const test = (program: Program): TestResult | Promise<TestResult> =>
      program.assignment === 'suit-war' ? testTabs(program.files) : testClasses(program, flags);
    const assignment = flags.assignment ?? assignmentAmong(sources) ?? 'suit-war';
    const marked = await markCode(sources, { assignment, isNamed: true, test, wholePath: resolve });
    // Folders side by side may be a class, and someone at a terminal can say which they meant.
    if (!flags.gradescope && marked.rivals.length > 0)
      pathsOfSketch([marked.program.paths[0], ...marked.rivals]);
    return marked;
  } catch (error) {
    // With no results, Gradescope would tell the student only that the autograder failed.
    if (flags.gradescope && error instanceof InputError && !(error instanceof MachineError))
      await printJson(gradescopeOnNoCode(error.message));
    throw error;
  }
}

async function testOne(paths: string[], flags: TestFlags, scheme?: MarkScheme): Promise<void> {
  const { result: found, program, doubts } = await markOne(paths, flags);
  expectSchemeFor(found.assignment, scheme);
  const result = {
    ...reweighed(found, scheme),
    note: [...doubts, found.note ?? []].flat().join(' ') || undefined,
  };
  const final = finalMarks(result);
  const row = {
    submission: paths[0],
    review: needsPerson(final, doubts),
    feedbackFile: '',
    doubts,
    files: program.paths,
  };
  await withCsv(flags.csv, async (write) => write?.(codeCsvOf([{ ...row, ...final }], flags.excel)));
  if (!result.ok) process.exitCode = NOT_ALL_RIGHT;
  if (flags.gradescope) return printJson(gradescopeOnCode(final));
  return flags.json ? printJson(result) : print(checklistLines(result));
}

async function test(paths: string[], flags: TestFlags): Promise<void> {
  const inputs = [...paths, flags.marks];
  checkCsvFlags(flags, inputs);
  for (const flag of ['gradebook', 'feedback'] as const)
    if (flags[flag] !== undefined && !flags.class) throw new InputError(`--${flag} goes with --class.`);
  checkCsvPath(flags.gradebook, [...inputs, flags.csv], '--gradebook');
  checkCsvPath(flags.feedback, [...inputs, flags.csv, flags.gradebook], '--feedback');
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
    .addOption(
      new Option('--assignment <name>', 'what to mark, if not what most of the code is').choices([
        'suit-war',
        'card-wars',
      ]),
    )
    .option('--marks <file>', 'a CSV file of part,marks that says what the parts are worth');
  addCsvFlags(command, 'student')
    .option('--feedback <folder>', "write each student's checklist to a text file in this folder")
    .option('--gradebook <file>', 'write the marks to a CSV file that Canvas or Moodle imports')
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
        'war-table test submissions.zip --class --feedback feedback --gradebook grades.csv',
        'war-table test submission/ --gradescope',
      ),
    )
    .action(test);
}
