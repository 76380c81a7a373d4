import { resolve } from 'node:path';
import { InputError } from '../input/error';
import { type Program, programAmong } from '../marking/codeFiles';
import { listFiles } from '../marking/listFiles';
import { expectReadable } from '../marking/source';
import { isFromCourseSite, submissionsIn } from '../marking/submissions';
import { grouped } from '../words/numbers';
import { sourcesAt } from './sources';

/** The one student's code in these files, folders or zip files. */
export async function readProgram(paths: readonly string[]): Promise<Program> {
  const sources = await listFiles(sourcesAt(paths));
  expectReadable(sources.filter(({ name }) => paths.includes(name)));
  const exported = sources.filter(isFromCourseSite);
  const students = exported.length > 0 ? submissionsIn(exported, paths) : [];
  if (students.length > 1)
    throw new InputError(
      `These are the files of ${grouped(students.length)} students. Add --class to mark them all.`,
    );
  return programAmong(sources, resolve);
}
