// What a student, or a teacher, has dropped on the page.

import { holdsCardClass } from '../../../code/cpp/files';
import { type Shape, shapeOf } from '../../../code/cpp/shape';
import { commandFor, testFileFor } from '../../../code/cpp/testFile';
import { SKETCH_LIMIT } from '../../../code/sketch/tabs';
import { decodeText } from '../../../input/text/decode';
import { programAmong } from '../../../marking/codeFiles';
import { listFiles } from '../../../marking/listFiles';
import { type PickedFile, sourceOfPicked } from '../../../marking/source';
import { exportedIn, type Submission, submissionsIn } from '../../../marking/submissions';
import type { Tab } from '../../../processing/source';
import { rootsOf } from '../../marking/classJobs';

export interface ClassesTest {
  files: Tab[];
  shape: Shape;
  testFile: string;
  command: string;
}

export type Opened =
  { kind: 'sketch'; tabs: Tab[] } | { kind: 'classes'; test: ClassesTest } | { kind: 'class' };

/** The tabs of one sketch lie side by side, and no two of them define the same function. */
async function isClass(submissions: Submission[]): Promise<boolean> {
  const sketches = submissions.flatMap(({ files }) => files.find(({ name }) => /\.pde$/i.test(name)) ?? []);
  const loose = sketches.filter(({ name }) => !name.includes('/'));
  // The export of a sketch has a copy of it in a folder below.
  const folders = sketches.filter(({ name }) => name.includes('/') && !name.includes('/source/'));
  if (folders.length > 0) return folders.length + Math.min(loose.length, 1) > 1;
  const defined: string[] = [];
  for (const { size, read } of loose.slice(0, 5).filter(({ size }) => size <= SKETCH_LIMIT.bytes))
    defined.push(...new Set(decodeText(await read(0, size)).match(/^void (setup|doRound|resetDecks)\b/gm)));
  return new Set(defined).size < defined.length;
}

export function testOfClasses(files: Tab[]): ClassesTest {
  const shape = shapeOf(files);
  return { files, shape, testFile: testFileFor(shape), command: commandFor(shape) };
}

/** A student may open the headers first and the .cpp files later. A card in a file of another name is another program's. */
function joinedWith(earlier: Tab[], opened: Tab[]): Tab[] {
  const isKnown = ({ file }: Tab): boolean => earlier.some((one) => one.file === file);
  if (opened.some((tab) => holdsCardClass(tab) && !isKnown(tab))) return opened;
  return [...earlier.filter(({ file }) => !opened.some((one) => one.file === file)), ...opened];
}

/** `earlier` are the C++ files that are open already. */
export async function opening(files: PickedFile[], earlier: Tab[] = []): Promise<Opened> {
  const sources = await listFiles(files.map(sourceOfPicked));
  const submissions = await submissionsIn(sources, rootsOf(files));
  if (
    (await exportedIn(sources, rootsOf(files))).length > 1 ||
    (await isClass(submissions).catch(() => submissions.length > 1))
  )
    return { kind: 'class' };
  const program = await programAmong(sources);
  if (program.assignment === 'suit-war') return { kind: 'sketch', tabs: program.files };
  return { kind: 'classes', test: testOfClasses(joinedWith(earlier, program.files)) };
}
