// Which files make up a sketch, and in what order.

import { InputError } from '../../input/error';
import { kindOf } from '../../input/optionReader';
import type { SizeLimit } from '../../input/text/size';
import { MOST_CHARACTERS } from '../../processing/limits';
import type { Tab } from '../../processing/source';
import { grouped } from '../../words/numbers';
import { listed, quoted } from '../../words/text';

/** Room for the most characters in any encoding. */
export const SKETCH_LIMIT: SizeLimit = {
  bytes: MOST_CHARACTERS * 4,
  refusal: `The sketch is over ${grouped(MOST_CHARACTERS)} characters long.`,
};

const MOST_TABS = 100;

/** The name of a sketch that comes with none. */
export const LONE_TAB = 'Sketch.pde';

export const folderOf = (path: string): string => path.replace(/[^/\\]*$/, '');

export const baseName = (path: string): string => path.slice(folderOf(path).length);

export const isSketchFile = (path: string): boolean => path === '-' || /\.pde$/i.test(path);

export const depthOf = (path: string): number => path.split(/[/\\]/).length;

export function topmost(paths: readonly string[]): string[] {
  const depth = Math.min(...paths.map(depthOf));
  return paths.filter((path) => depthOf(path) === depth);
}

function refuseOthers(paths: readonly string[]): never {
  const names = listed([
    ...paths.slice(0, 3).map((path) => quoted(baseName(path))),
    ...(paths.length > 3 ? [`${grouped(paths.length - 3)} more`] : []),
  ]);
  throw new InputError(
    `${names} ${paths.length > 1 ? 'are' : 'is'} not a sketch. A sketch is kept in .pde files, and C++ in .h and .cpp files.`,
  );
}

/** The tabs in the topmost folder that has any. Exports and backups lie deeper. */
export function pathsOfSketch(paths: readonly string[]): string[] {
  const found = paths.filter(isSketchFile);
  if (found.length === 0) refuseOthers(paths);
  const folders = [...new Set(topmost(found).map(folderOf))];
  if (folders.length > 1)
    throw new InputError(
      `There are ${folders.length} sketches here, in ${quoted(folders[0])}, ${quoted(folders[1])}${folders.length > 2 ? ' and more' : ''}. Give just one, or mark a class with a folder for each student.`,
    );
  const tabs = paths.filter(
    (path) => folderOf(path) === folders[0] && (found.includes(path) || path.endsWith('.java')),
  );
  if (tabs.length > MOST_TABS) throw new InputError(`The sketch has over ${MOST_TABS} tabs.`);
  return tabs;
}

/** With no tab called `first`, we put first the one that has `setup`. */
export function inTabOrder(tabs: readonly Tab[], first?: string): Tab[] {
  const main =
    tabs.find(({ file }) => file === first) ?? tabs.find(({ text }) => /\bvoid\s+setup\s*\(/.test(text));
  return tabs.toSorted((one, other) => Number(other === main) - Number(one === main));
}

/** What a program hands to the package. */
export function tabsOf(source: unknown): Tab[] {
  if (typeof source === 'string') return [{ file: LONE_TAB, text: source }];
  const isPlain = kindOf(source) === 'an object' && !ArrayBuffer.isView(source) && !(source instanceof Map);
  const entries = isPlain ? Object.entries(source as object) : [];
  if (entries.length === 0 || entries.some(([, text]) => typeof text !== 'string'))
    throw new InputError(
      "The sketch must be a string, or an object of strings by file name. Read a file with the encoding 'utf8'.",
    );
  const paths = pathsOfSketch(entries.map(([path]) => path));
  return inTabOrder(
    entries.filter(([path]) => paths.includes(path)).map(([path, text]) => ({ file: baseName(path), text })),
  );
}
