// Where a class lies among folders, and whether a course site named what is there.

import { isCpp } from '../code/cpp/files';
import { isSketchFile, SKETCH_LIMIT } from '../code/sketch/tabs';
import { isCode } from './codeFiles';
import { type SiteEntry, type SiteName, SITES } from './sites';
import type { Source } from './source';

/** A file, folder or zip. The names of its files start with its own. */
export interface Entry {
  name: string;
  files: Source[];
}

export interface Export {
  site: SiteName;
  students: (Entry & { said: SiteEntry })[][];
  /** Those with code, but without the site's form. */
  strays: Entry[];
}

const MOST_STRAYS = 0.2;
const TEACHERS_FILE = /\.(csv|html|md|txt|xlsx)$/i;

export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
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
export const isFolder = ({ name, files }: Entry): boolean => files[0].name !== name;
export const within = ({ name, files }: Entry): Entry[] =>
  entriesAmong(files.map((file) => ({ ...file, name: file.name.slice(name.length + 1) })));
export const mayBeCode = ({ name, error }: Source): boolean => error !== undefined || isCode(name);
const mayHoldCode = ({ files }: Entry): boolean => files.some(mayBeCode);

/** Every reading of the entries as a site's, however few of them have its form. */
export function readingsOf(entries: Entry[]): Export[] {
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

export function exportOf(entries: Entry[]): Export | undefined {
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
export async function classAt(entries: Entry[]): Promise<Entry[]> {
  const [lone, other] = entries.filter((entry) => isFolder(entry) || !TEACHERS_FILE.test(entry.name));
  if (!lone || other || !isFolder(lone)) return entries;
  const inner = await classAt(within(lone));
  const students = exportOf(inner)?.students.length ?? 0;
  if (students > 1) return inner;
  if (exportOf(entries)) return entries;
  return students === 1 || (await holdsSeveral(inner, lone.name)) ? inner : entries;
}

/** What each path that was named holds, under that path's last name. */
export function entriesOfRoots(sources: readonly Source[], roots: readonly string[]): Entry[] {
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
