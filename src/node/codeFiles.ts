import { InputError } from '../input/error';
import { assignmentAmong } from '../marking/codeFiles';
import { listFiles } from '../marking/listFiles';
import { expectReadable, type Source } from '../marking/source';
import { exportedIn, oneSubmissionIn } from '../marking/submissions';
import { grouped } from '../words/numbers';
import { sourcesAt } from './sources';

/** The one student's files among these files, folders or zip files. */
export async function filesOfStudent(paths: readonly string[]): Promise<Source[]> {
  const sources = await listFiles(sourcesAt(paths));
  expectReadable(sources.filter(({ name }) => paths.includes(name)));
  const students = await exportedIn(sources, paths);
  if (students.length > 1)
    throw new InputError(
      `These are the files of ${grouped(students.length)} students. Add --class to mark them all.`,
    );
  // An #include needs the student's own name for a file. A tab may keep the name that it has on the disk.
  return assignmentAmong(sources) === 'card-wars' ? (await oneSubmissionIn(sources, paths)).files : sources;
}
