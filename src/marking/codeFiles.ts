// One student's code among the files that they handed in.

import type { TestResult } from '../code/checklist';
import { CPP_LIMIT, holdsCardClass, isCpp } from '../code/cpp/files';
import {
  baseName,
  folderOf,
  inTabOrder,
  isSketchFile,
  LONE_TAB,
  pathsOfSketch,
  SKETCH_LIMIT,
  topmost,
} from '../code/sketch/tabs';
import { InputError } from '../input/error';
import { decodeText } from '../input/text/decode';
import { checkSize, type SizeLimit } from '../input/text/size';
import type { Tab } from '../processing/source';
import { quoted } from '../words/text';
import { expectReadable, type Source } from './source';

export type Assignment = TestResult['assignment'];

export interface Program {
  assignment: Assignment;
  files: Tab[];
  /** Where those files lie among the student's. */
  paths: string[];
}

const LONGEST_PROPERTIES = 10_000;

export const isCode = (path: string): boolean => isSketchFile(path) || isCpp(path);

/** That of the topmost code. Nothing, if there is none, or if both kinds lie side by side. */
export function assignmentAmong(sources: readonly Source[]): Assignment | undefined {
  const kinds = new Set(topmost(sources.map(({ name }) => name).filter(isCode)).map(isSketchFile));
  if (kinds.size !== 1) return undefined;
  return kinds.has(true) ? 'suit-war' : 'card-wars';
}

async function tabOf({ name, size, read }: Source): Promise<Tab> {
  const file = name === '-' ? LONE_TAB : baseName(name);
  const bytes = await read(0, size);
  try {
    return { file, text: decodeText(bytes) };
  } catch (error) {
    const what = isCpp(name) ? 'C++' : 'a sketch';
    throw error instanceof InputError
      ? new InputError(`${quoted(file)} is not ${what}. ${error.message}`)
      : error;
  }
}

export function readAll(sources: readonly Source[], limit: SizeLimit): Promise<Tab[]> {
  checkSize(
    sources.reduce((sum, { size }) => sum + size, 0),
    limit,
  );
  return Promise.all(sources.map(tabOf));
}

const includesIn = (files: Tab[]): string[] =>
  files.flatMap(({ text }) =>
    [...text.matchAll(/#[ \t]*include[ \t]*"(.+?)"/g)].map(([, name]) => baseName(name)),
  );

/** A file that a site has numbered gets its name back, unless the student includes it by that number. The last version counts. */
async function latestVersions(sources: Source[]): Promise<Map<string, { tab: Tab; path: string }>> {
  const tabs = await readAll(sources, CPP_LIMIT);
  const stemOf = (name: string): string => name.toLowerCase().replace(/\.[^.]*$/, '');
  const included = includesIn(tabs).map(stemOf);
  const versions = new Map<string, { tab: Tab; path: string }>();
  tabs.forEach((tab, at) => {
    const { name: path, earlierName } = sources[at];
    const file = earlierName && !included.includes(stemOf(tab.file)) ? earlierName : tab.file;
    if (versions.has(file) && !earlierName)
      throw new InputError(`There are two files called ${quoted(file)}. Name one folder.`);
    versions.set(file, { tab: { ...tab, file }, path });
  });
  return versions;
}

/** The topmost files. Deeper ones count only if those include them, or lack the class of a card. */
export async function classesAmong(all: readonly Source[]): Promise<Program> {
  const sources = all.filter(({ name }) => isCpp(name));
  const top = topmost(sources.map(({ name }) => name));
  const upper = await latestVersions(sources.filter(({ name }) => top.includes(name)));
  const files = [...upper.values()].map(({ tab }) => tab);
  const stemOf = (path: string): string => baseName(path).replace(/\.[^.]*$/, '');
  const included = includesIn(files).map(stemOf);
  const isWhole = files.some(holdsCardClass);
  const wanted = sources.filter(
    ({ name }) =>
      !top.includes(name) && !upper.has(baseName(name)) && (!isWhole || included.includes(stemOf(name))),
  );
  const lower = [...new Map(wanted.map((one) => [baseName(one.name), one])).values()];
  return {
    assignment: 'card-wars',
    files: [...files, ...(await readAll(lower, CPP_LIMIT))],
    paths: [...[...upper.values()].map(({ path }) => path), ...lower.map(({ name }) => name)],
  };
}

/** The tab that `sketch.properties` names, or else the one that is named after its folder. */
export async function firstTabBeside(
  path: string,
  sources: readonly Source[],
  wholePath = path,
): Promise<string> {
  const properties = sources.find(({ name }) => name === `${folderOf(path)}sketch.properties`);
  const bytes = await properties
    ?.read(0, Math.min(properties.size, LONGEST_PROPERTIES))
    .catch(() => undefined);
  const named = /^main\s*=\s*(.*\S)/m.exec(new TextDecoder().decode(bytes))?.[1];
  return named ?? `${wholePath.split(/[/\\]/).at(-2)}.pde`;
}

/**
 * The topmost program, just as it lies. `wholePath` adds any folders that a name leaves out. Files with no code
 * throw an InputError that says why.
 */
export async function programAmong(
  sources: readonly Source[],
  wholePath = (name: string): string => name,
): Promise<Program> {
  if (assignmentAmong(sources) === 'card-wars') return classesAmong(sources);
  // If there is no code, a damaged zip or an empty folder is the likeliest cause.
  if (!sources.some(({ name }) => isSketchFile(name))) expectReadable(sources);
  const paths = pathsOfSketch(sources.map(({ name }) => name));
  const tabs = await readAll(
    sources.filter(({ name }) => paths.includes(name)),
    SKETCH_LIMIT,
  );
  const first = await firstTabBeside(paths[0], sources, wholePath(paths[0]));
  return { assignment: 'suit-war', files: inTabOrder(tabs, first), paths };
}
