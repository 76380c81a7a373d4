// Which files of a class belong to one student.

import { baseName } from '../code/sketch/tabs';
import { listed, quoted } from '../words/text';
import {
  classAt,
  entriesOfRoots,
  type Entry,
  type Export,
  exportOf,
  groupsOf,
  isFolder,
  mayBeCode,
  readingsOf,
  within,
} from './classLevel';
import { isCode } from './codeFiles';
import { beforeCanvas, type SiteName, SITES } from './sites';
import type { Source } from './source';

export interface Submission {
  name: string;
  site?: SiteName;
  /** The number by which that site knows the student. */
  id?: string;
  /** By the site's own word. */
  late?: true;
  addedLater?: boolean;
  feedbackFile: string;
  /** Named as the student named them. */
  files: Source[];
  /** Why these may not be the files that the student meant. */
  doubts: string[];
}

function studentOf(site: SiteName, entries: Export['students'][number]): Submission {
  const filesOf = ({ name, files, said }: (typeof entries)[number]): Source[] =>
    files.map((file) => {
      const own = (said.file + file.name.slice(name.length)).replace(/^\//, '');
      return {
        ...file,
        name: own,
        ...(site === 'Canvas' && file.name === name && { earlierName: beforeCanvas(own) }),
      };
    });
  const latest = Math.max(...entries.map(({ said }) => said.attempt ?? 0));
  const counted = entries
    .filter(({ said }) => (said.attempt ?? latest) === latest)
    .sort((one, other) => (one.said.serial ?? 0) - (other.said.serial ?? 0));
  const files = counted.flatMap(filesOf);
  const kept = new Set(files.map(({ name }) => baseName(name)));
  const left = new Set(
    entries
      .flatMap(filesOf)
      .map(({ name }) => baseName(name))
      .filter((name) => isCode(name) && !kept.has(name)),
  );
  const { said } = counted[0];
  return {
    name: said.name,
    site,
    ...(said.id !== undefined && { id: said.id }),
    ...(entries.some((entry) => entry.said.isLate) && { late: true }),
    feedbackFile: SITES[site].feedbackFile(said),
    files,
    doubts:
      left.size > 0 ? [`Only an earlier attempt has ${listed([...left].slice(0, 3).map(quoted))}.`] : [],
  };
}

const ownSubmission = ({ name, files }: Entry, doubts: string[] = []): Submission => ({
  name,
  feedbackFile: '',
  files,
  doubts,
});

function studentsAt(entries: Entry[]): Submission[] {
  const found = exportOf(entries);
  if (found)
    return [
      ...found.students.map((own) => studentOf(found.site, own)),
      ...found.strays.map((stray) =>
        ownSubmission(stray, [`It is not named as ${found.site} names the others.`]),
      ),
    ];
  const kin = readingsOf(entries).flatMap(({ students }) => students.filter((own) => own.length > 1).flat());
  const split = new Set(kin.map(({ name }) => name));
  return entries.map((entry) =>
    ownSubmission(
      entry,
      split.has(entry.name) ? ["By its name, it may be only a part of one student's work."] : [],
    ),
  );
}

/** Namesakes get their numbers, and `ada.zip` is just `ada` unless there is another. */
function toldApart(submissions: Submission[]): Submission[] {
  const shortName = ({ name, site }: Submission): string =>
    site ? name : name.replace(/(?<=.)\.(zip|pde)$/i, '');
  const namesakes = new Set(
    groupsOf(submissions, shortName)
      .filter((group) => group.length > 1)
      .flat(),
  );
  return submissions.map((one) => {
    const fullName = one.id ? `${one.name} (${one.id})` : one.name;
    const name = namesakes.has(one) ? fullName : shortName(one);
    return { ...one, name, feedbackFile: one.feedbackFile || `${name}.txt` };
  });
}

/** `roots` are the paths that were named. One holds the class, and several are a submission or an export each. */
export async function submissionsIn(
  sources: readonly Source[],
  roots: readonly string[],
): Promise<Submission[]> {
  const entries = entriesOfRoots(sources, roots);
  if (entries.length === 1 && isFolder(entries[0]))
    return toldApart(studentsAt(await classAt(within(entries[0]))));
  const exported: Submission[] = [];
  const others: Entry[] = [];
  for (const entry of entries) {
    const inner = isFolder(entry) ? await classAt(within(entry)) : [];
    if ((exportOf(inner)?.students.length ?? 0) > 1) exported.push(...studentsAt(inner));
    else others.push(entry);
  }
  return toldApart([...exported, ...studentsAt(others)]);
}

/** The students whom a course site names here. Only code is looked at, since a picture's name may look like anything. */
export async function exportedIn(
  sources: readonly Source[],
  roots: readonly string[],
): Promise<Submission[]> {
  const submissions = await submissionsIn(sources.filter(mayBeCode), roots);
  return submissions.filter(({ site }) => site);
}

/** Files that are known to be one student's, such as the folder of a late sketch. */
export async function oneSubmissionIn(
  sources: readonly Source[],
  roots: readonly string[],
): Promise<Submission> {
  const [exported, other] = await exportedIn(sources, roots);
  const isAll = !other && exported?.files.length === sources.filter(mayBeCode).length;
  return isAll ? exported : toldApart([ownSubmission({ name: roots[0], files: [...sources] })])[0];
}
