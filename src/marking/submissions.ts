// Which files of a class belong to one student.

import { isCpp } from '../code/cpp/files';
import { baseName, SKETCH_LIMIT } from '../code/sketch/tabs';
import { listed, quoted } from '../words/text';
import { isCode, isSketchFile } from './codeFiles';
import { beforeCanvas, type SiteEntry, type SiteName, SITES } from './sites';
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

/** A file, folder or zip. The names of its files start with its own. */
interface Entry {
  name: string;
  files: Source[];
}

interface Export {
  site: SiteName;
  students: (Entry & { said: SiteEntry })[][];
  /** Those with code, but without the site's form. */
  strays: Entry[];
}

const MOST_STRAYS = 0.2;
const TEACHERS_FILE = /\.(csv|html|md|txt|xlsx)$/i;

function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(item);
  }
  return [...groups.values()];
}

const firstPart = ({ name }: Source): string => name.split('/')[0];
const entriesAmong = (files: readonly Source[]): Entry[] =>
  groupsOf(files, firstPart).map((group) => ({ name: firstPart(group[0]), files: group }));
const isFolder = ({ name, files }: Entry): boolean => files[0].name !== name;
const within = ({ name, files }: Entry): Entry[] =>
  entriesAmong(files.map((file) => ({ ...file, name: file.name.slice(name.length + 1) })));
const mayBeCode = ({ name, error }: Source): boolean => error !== undefined || isCode(name);
const mayHoldCode = ({ files }: Entry): boolean => files.some(mayBeCode);

/** Every reading of the entries as a site's, however few of them have its form. */
function readingsOf(entries: Entry[]): Export[] {
  return (Object.keys(SITES) as SiteName[]).map((site) => {
    const said = SITES[site].read(entries.map(({ name }) => name));
    const named = entries.flatMap((entry, at) => (said[at] ? { ...entry, said: said[at] } : []));
    return {
      site,
      students: groupsOf(named, ({ said: { id, name } }) => id ?? name),
      strays: entries.filter((entry, at) => !said[at] && mayHoldCode(entry)),
    };
  });
}

function exportOf(entries: Entry[]): Export | undefined {
  return readingsOf(entries).find(({ students, strays }) => {
    const count = students.flat().length;
    return count > strays.length && strays.length <= Math.max(1, count * MOST_STRAYS);
  });
}

async function startsProgram({ name, size, read }: Source): Promise<boolean> {
  const bytes = await read(0, Math.min(size, SKETCH_LIMIT.bytes)).catch(() => new Uint8Array());
  return (isSketchFile(name) ? /\bsetup\s*\(/ : /\bmain\s*\(/).test(new TextDecoder().decode(bytes));
}

/** Whether a folder's entries are the work of several, and not the tabs, copies and parts of one program. */
async function holdsSeveral(entries: Entry[], folder: string): Promise<boolean> {
  const isPart = ({ name }: Entry): boolean =>
    name === `${folder}.pde` || name === 'src' || (isCpp(name) && /\.h\w*$/i.test(name));
  if (entries.some(isPart)) return false;
  const programs = new Set<string>();
  for (const entry of entries.filter(mayHoldCode)) {
    if (isFolder(entry) || (await startsProgram(entry.files[0])))
      programs.add(entry.name.replace(/( - Copy| copy| ?\(\d+\))*(\.\w+)?$/, ''));
    if (programs.size > 1) return true;
  }
  return false;
}

/** Goes down through any lone folders that hold the class. */
async function classAt(entries: Entry[]): Promise<Entry[]> {
  const [lone, other] = entries.filter((entry) => isFolder(entry) || !TEACHERS_FILE.test(entry.name));
  if (!lone || other || !isFolder(lone)) return entries;
  const inner = await classAt(within(lone));
  const students = exportOf(inner)?.students.length ?? 0;
  if (students > 1) return inner;
  if (exportOf(entries)) return entries;
  return students === 1 || (await holdsSeveral(inner, lone.name)) ? inner : entries;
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

/** What each path that was named holds, under that path's last name. */
function entriesOfRoots(sources: readonly Source[], roots: readonly string[]): Entry[] {
  const split = (path: string): string[] => path.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  const rootParts = roots.map(split);
  const placed = sources.map((source) => {
    const path = split(source.name);
    const root = rootParts.find((parts) => parts.every((part, depth) => part === path[depth])) ?? [];
    return { root, file: { ...source, name: [root.at(-1) ?? '.', ...path.slice(root.length)].join('/') } };
  });
  return groupsOf(placed, ({ root }) => root.join('/')).flatMap((group) =>
    entriesAmong(group.map(({ file }) => file)),
  );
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
