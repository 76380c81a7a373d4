import { resolve } from 'node:path';
import { InputError } from '../input/error';
import { type Program, programAmong } from '../marking/codeFiles';
import { listFiles } from '../marking/listFiles';
import { isFromCourseSite, submissionsIn } from '../marking/submissions';
import { grouped } from '../words/numbers';
import { sourcesAt } from './sources';

/** The one student's code in these files, folders or zip files. */
export async function readProgram(paths: readonly string[]): Promise<Program> {
  const sources = await listFiles(sourcesAt(paths));
  // A path that was named and cannot be read says why, when it is asked for nothing.
  for (const source of sources) if (source.size === 0 && paths.includes(source.name)) await source.read(0, 0);
  const exported = sources.filter(isFromCourseSite);
  const students = exported.length > 0 ? submissionsIn(exported, paths) : [];
  if (students.length > 1)
    throw new InputError(
      `These are the files of ${grouped(students.length)} students. Add --class to mark them all.`,
    );
  return programAmong(sources, resolve);
}
