import { basename, dirname, resolve } from 'node:path';
import { baseName, inTabOrder, LONE_TAB, pathsOfSketch, SKETCH_LIMIT } from '../code/sketch/tabs';
import { InputError } from '../input/error';
import { decodeText } from '../input/text/decode';
import { checkSize } from '../input/text/size';
import { listLogs } from '../marking/listLogs';
import type { Source } from '../marking/source';
import type { Tab } from '../processing/source';
import { quoted } from '../words/text';
import { sourcesAt } from './submissions';

async function tabOf({ name, size, read }: Source): Promise<Tab> {
  const [file, bytes] = [name === '-' ? LONE_TAB : baseName(name), await read(0, size)];
  try {
    return { file, text: decodeText(bytes) };
  } catch (error) {
    throw error instanceof InputError
      ? new InputError(`${quoted(file)} is not a sketch. ${error.message}`)
      : error;
  }
}

/** The one sketch in these files, folders or zip files. */
export async function readSketch(paths: readonly string[]): Promise<Tab[]> {
  const sources = await listLogs(sourcesAt(paths));
  // A path that was named and cannot be read says why, when it is asked for nothing.
  for (const source of sources) if (source.size === 0 && paths.includes(source.name)) await source.read(0, 0);
  const names = pathsOfSketch(sources.map(({ name }) => name));
  const chosen = sources.filter(({ name }) => names.includes(name));
  checkSize(
    chosen.reduce((sum, { size }) => sum + size, 0),
    SKETCH_LIMIT,
  );
  return inTabOrder(await Promise.all(chosen.map(tabOf)), basename(dirname(resolve(names[0]))));
}
