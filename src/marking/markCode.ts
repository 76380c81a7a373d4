// Marks one student's files: the best of their sketches, or their C++, with any doubt about that choice.

import type { TestResult } from '../code/checklist';
import { isCpp } from '../code/cpp/files';
import { FLOW } from '../code/sketch/handout';
import { isSketchFile } from '../code/sketch/tabs';
import { InputError } from '../input/error';
import { PRESET_TITLES } from '../words/names';
import { listed, shortened } from '../words/text';
import {
  type Assignment,
  assignmentAmong,
  classesAmong,
  isCode,
  type Program,
  programAmong,
} from './codeFiles';
import { reasonOf, type Source } from './source';
import type { Submission } from './submissions';
import { hasAnyFunction, MOST_SKETCHES, sketchesAmong } from './versions';

export interface Marked {
  result: TestResult;
  program: Program;
  /** The files of other sketches that have any of the thirteen functions. */
  rivals: string[];
  doubts: string[];
}

export interface Terms {
  assignment: Assignment;
  /** Whether a person named the assignment, so that its code counts wherever it lies. */
  isNamed?: boolean;
  test: (program: Program) => TestResult | Promise<TestResult>;
  wholePath?: (name: string) => string;
}

const KINDS: Record<Assignment, string> = { 'suit-war': 'a sketch', 'card-wars': 'C++' };
const UNOPENED = /\.(7z|gz|pdez|rar|tar|tgz)$|\.(pde|cpp)\.\w+$/i;
/** If none of the parts is in the code, it may have been pasted into one of these. */
const DOCUMENT = /\.(docx?|java|odt|pdf|rtf|txt)$/i;
const MOST_NAMED = 3;

export function someOf(paths: string[]): string {
  const names = paths.slice(0, MOST_NAMED).map((path) => `"${shortened(path, 80)}"`);
  return listed(paths.length > MOST_NAMED ? [...names, `${paths.length - MOST_NAMED} more`] : names);
}

/** That of most submissions. */
export function assignmentOfClass(submissions: readonly Submission[]): Assignment {
  const kinds = submissions.map(({ files }) => assignmentAmong(files));
  const count = (assignment: Assignment): number => kinds.filter((kind) => kind === assignment).length;
  return count('card-wars') > count('suit-war') ? 'card-wars' : 'suit-war';
}

async function markSketch(sources: readonly Source[], { test, wholePath }: Terms): Promise<Marked> {
  const { sketches, errors } = await sketchesAmong(sources, wholePath);
  const worth = ({ marks, unchecked, errors: { length } }: TestResult): number =>
    marks + (length > 0 ? 0 : unchecked / 2);
  const tried: Pick<Marked, 'program' | 'result'>[] = [];
  for (const program of sketches.slice(0, MOST_SKETCHES)) {
    try {
      tried.push({ program, result: await test(program) });
    } catch (error) {
      errors.push(error);
    }
    if (tried.at(-1)?.result.ok) break;
  }
  if (tried.length === 0) throw errors.at(-1);
  const best = tried.reduce((one, other) => (worth(other.result) > worth(one.result) ? other : one));
  const rivals = [
    ...new Set(sketches.flatMap(({ paths }) => paths.filter((path) => !best.program.paths.includes(path)))),
  ];
  const isContested = sketches.some(({ files }) =>
    files.some((tab) => !best.program.files.includes(tab) && hasAnyFunction(tab)),
  );
  const doubts = [
    ...(isContested || (rivals.length > 0 && !best.result.ok)
      ? [`Marked ${someOf(best.program.paths)}, and not ${someOf(rivals)}.`]
      : []),
    ...errors
      .slice(0, 1)
      .map((error) => `Marked ${someOf(best.program.paths)}. Another sketch was refused: ${reasonOf(error)}`),
  ];
  return { ...best, rivals, doubts };
}

async function markClasses(sources: readonly Source[], { test }: Terms): Promise<Marked> {
  const program = await classesAmong(sources);
  const result = await test(program);
  const left = sources.filter(
    ({ name, earlierName }) => isCpp(name) && !program.paths.includes(name) && (earlierName || !result.ok),
  );
  const doubts =
    left.length > 0
      ? [`Marked ${someOf(program.paths)}, and not ${someOf(left.map(({ name }) => name))}.`]
      : [];
  return { result, program, rivals: [], doubts };
}

/** Files with no code of the assignment throw an InputError that says why. */
export async function markCode(sources: readonly Source[], terms: Terms): Promise<Marked> {
  const { assignment, isNamed } = terms;
  const isWanted = assignment === 'suit-war' ? isSketchFile : isCpp;
  const own = assignmentAmong(sources) ?? assignment;
  if (!sources.some(({ name }) => isCode(name))) await programAmong(sources);
  if (own !== assignment && !(isNamed && sources.some(({ name }) => isWanted(name))))
    throw new InputError(`This is ${KINDS[own]}, but the assignment is ${PRESET_TITLES[assignment]}.`);
  const marked = await (assignment === 'suit-war' ? markSketch : markClasses)(sources, terms);
  const isBlank = marked.result.parts.every(({ name, status }) => status === 'missing' || name === FLOW.name);
  const unopened = sources.flatMap(({ name, error }) =>
    error || UNOPENED.test(name) || (isBlank && DOCUMENT.test(name)) ? name : [],
  );
  if (own !== assignment)
    marked.doubts.push(`Marked ${someOf(marked.program.paths)}, but the topmost code is ${KINDS[own]}.`);
  if (unopened.length > 0 && !marked.result.ok)
    marked.doubts.push(`${someOf(unopened)} could not be read as code.`);
  return marked;
}
