// One student's code among the files that they handed in.

import { CPP_LIMIT, holdsCardClass, isCpp } from '../code/cpp/files';
import { baseName, inTabOrder, LONE_TAB, pathsOfSketch, SKETCH_LIMIT, topmost } from '../code/sketch/tabs';
import { InputError } from '../input/error';
import { decodeText } from '../input/text/decode';
import { checkSize, type SizeLimit } from '../input/text/size';
import type { Tab } from '../processing/source';
import { quoted } from '../words/text';
import { expectReadable, type Source } from './source';

export interface Program {
  assignment: 'suit-war' | 'card-wars';
  files: Tab[];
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

function readAll(sources: readonly Source[], limit: SizeLimit): Promise<Tab[]> {
  checkSize(
    sources.reduce((sum, { size }) => sum + size, 0),
    limit,
  );
  return Promise.all(sources.map(tabOf));
}

/** The topmost files. Deeper ones count only if those include them, or lack the class of a card. */
async function classesAmong(sources: Source[]): Promise<Tab[]> {
  const top = topmost(sources.map(({ name }) => name));
  const [upper, lower] = [true, false].map((isTop) =>
    sources.filter(({ name }) => top.includes(name) === isTop),
  );
  const files = await readAll(upper, CPP_LIMIT);
  const names = files.map(({ file }) => file);
  const twin = names.find((name, index) => names.indexOf(name) < index);
  if (twin) throw new InputError(`There are two files called ${quoted(twin)}. Name one folder.`);
  const stemOf = (path: string): string => baseName(path).replace(/\.[^.]*$/, '');
  const included = files.flatMap(({ text }) =>
    [...text.matchAll(/#[ \t]*include[ \t]*"(.+?)"/g)].map(([, name]) => stemOf(name)),
  );
  const isWhole = files.some(holdsCardClass);
  const wanted = lower.filter(
    ({ name }) => !names.includes(baseName(name)) && (!isWhole || included.includes(stemOf(name))),
  );
  return [
    ...files,
    ...(await readAll([...new Map(wanted.map((one) => [baseName(one.name), one])).values()], CPP_LIMIT)),
  ];
}

/** `wholePath` adds any folders that a name leaves out. Files with no code throw an InputError that says why. */
export async function programAmong(
  sources: readonly Source[],
  wholePath = (name: string): string => name,
): Promise<Program> {
  const paths = sources.map(({ name }) => name);
  if (!paths.some((path) => path === '-' || /\.pde$/i.test(path))) {
    if (paths.some(isCpp))
      return {
        assignment: 'card-wars',
        files: await classesAmong(sources.filter(({ name }) => isCpp(name))),
      };
    // If there is no code, a damaged zip or an empty folder is the likeliest cause.
    expectReadable(sources);
  }
  const names = pathsOfSketch(paths);
  const tabs = await readAll(
    sources.filter(({ name }) => names.includes(name)),
    SKETCH_LIMIT,
  );
  return { assignment: 'suit-war', files: inTabOrder(tabs, wholePath(names[0]).split(/[/\\]/).at(-2)) };
}
