// The sketches that one student's files could make: a folder may hold two, or two versions of a tab.

import { FUNCTION_NAMES } from '../code/sketch/handout';
import {
  depthOf,
  folderOf,
  inTabOrder,
  isSketchFile,
  pathsOfSketch,
  SKETCH_LIMIT,
} from '../code/sketch/tabs';
import type { Tab } from '../processing/source';
import { firstTabBeside, type Program, readAll } from './codeFiles';
import type { Source } from './source';

interface Version {
  tab: Tab;
  path: string;
  /** What it declares outside any braces. */
  names: Set<string>;
}

export const MOST_SKETCHES = 12;
const NOT_CODE = /\/\/.*|\/\*[^]*?(\*\/|$)|"(\\.|[^"\\\n])*"?|'(\\.|[^'\\\n])'/g;
const DECLARED = /(?<=[\w\]>]\s{1,80})\w+(?=\s*[(=;,{])|[{}()]/g;
const WANTED = FUNCTION_NAMES.map((name) => name.toLowerCase());
const SIGNATURE = new RegExp(
  String.raw`\b(void|int|boolean|String)(\s*\[\s*\])?\s+(${WANTED.join('|')})\s*\(`,
  'i',
);

const codeOf = ({ text }: Tab): string => text.replace(NOT_CODE, ' ');

function namesIn(tab: Tab): Set<string> {
  const names = new Set<string>();
  let depth = 0;
  for (const [word] of codeOf(tab).matchAll(DECLARED)) {
    if ('{('.includes(word)) depth++;
    else if ('})'.includes(word)) depth--;
    else if (depth <= 0) names.add(word);
  }
  return names;
}

/** A function that stands twice by mistake does not make two tabs into versions of one. */
function areRivals(one: Version, other: Version): boolean {
  const shared = [...one.names].filter((name) => other.names.has(name));
  return shared.includes('setup') || shared.length * 2 > Math.min(one.names.size, other.names.size);
}

/** Each way of taking as many tabs as go together. */
function fullestSets([first, ...rest]: Version[]): Version[][] {
  if (!first) return [[]];
  const rivals = rest.filter((other) => areRivals(first, other));
  const withFirst = fullestSets(rest.filter((other) => !rivals.includes(other))).map((set) => [
    first,
    ...set,
  ]);
  if (rivals.length === 0 || withFirst.length > MOST_SKETCHES) return withFirst;
  return [...withFirst, ...fullestSets(rest).filter((set) => set.some((one) => rivals.includes(one)))];
}

async function sketchesIn(folder: Source[], wholePath: (name: string) => string): Promise<Program[]> {
  const paths = pathsOfSketch(folder.map(({ name }) => name));
  const sources = folder.filter(({ name }) => paths.includes(name));
  const tabs = await readAll(sources, SKETCH_LIMIT);
  const versions = tabs.map((tab, at) => ({
    tab,
    path: sources[at].name,
    names: isSketchFile(sources[at].name) ? namesIn(tab) : new Set<string>(),
  }));
  const sets = fullestSets(versions);
  // Beside two sketches, a third file may be a tab of either.
  const starts = versions.filter(({ names }) => names.has('setup'));
  const alone = starts.length > 1 ? starts.map((start) => [start]) : [];
  const first = await firstTabBeside(paths[0], folder, wholePath(paths[0]));
  return [...sets, ...alone].map((set) => ({
    assignment: 'suit-war',
    files: inTabOrder(
      set.map(({ tab }) => tab),
      first,
    ),
    paths: set.map(({ path }) => path),
  }));
}

export const hasAnyFunction = (tab: Tab): boolean => SIGNATURE.test(codeOf(tab));

export interface Sketches {
  /** Those with any of the thirteen functions, each once and the topmost first. If none has, just the first. */
  sketches: Program[];
  /** Why some folders could not be read. */
  errors: unknown[];
}

export async function sketchesAmong(
  sources: readonly Source[],
  wholePath = (name: string): string => name,
): Promise<Sketches> {
  const folders = new Set(sources.flatMap(({ name }) => (isSketchFile(name) ? folderOf(name) : [])));
  const found = new Map<string, Program>();
  const errors: unknown[] = [];
  let first: Program | undefined;
  for (const folder of [...folders].sort((one, other) => depthOf(one) - depthOf(other))) {
    if (found.size > MOST_SKETCHES) break;
    const files = sources.filter(({ name }) => folderOf(name) === folder);
    const sketches = await sketchesIn(files, wholePath).catch((error: unknown) => void errors.push(error));
    first ??= sketches?.[0];
    for (const sketch of sketches ?? []) {
      const key = sketch.files
        .flatMap(({ file, text }) => (isSketchFile(file) ? text : []))
        .sort()
        .join('\0');
      if (sketch.files.some(hasAnyFunction) && !found.has(key)) found.set(key, sketch);
    }
  }
  if (found.size > 0) return { sketches: [...found.values()], errors };
  if (errors.length > 0) throw errors[0];
  return { sketches: [first as Program], errors };
}
