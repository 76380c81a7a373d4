import { baseName, inTabOrder, LONE_TAB, pathsOfSketch, SKETCH_LIMIT } from '../code/sketch/tabs';
import { InputError } from '../input/error';
import { decodeText } from '../input/text/decode';
import { checkSize } from '../input/text/size';
import type { Tab } from '../processing/source';
import { quoted } from '../words/text';
import type { Source } from './source';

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

/** The one sketch among these files. `wholePath` adds any folders that a name leaves out. */
export async function sketchAmong(
  sources: readonly Source[],
  wholePath = (name: string): string => name,
): Promise<Tab[]> {
  const names = pathsOfSketch(sources.map(({ name }) => name));
  const chosen = sources.filter(({ name }) => names.includes(name));
  checkSize(
    chosen.reduce((sum, { size }) => sum + size, 0),
    SKETCH_LIMIT,
  );
  return inTabOrder(await Promise.all(chosen.map(tabOf)), wholePath(names[0]).split(/[/\\]/).at(-2));
}
