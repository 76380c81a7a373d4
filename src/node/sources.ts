import { open, readdir, realpath, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { LOG_LIMIT } from '../check/log';
import { InputError } from '../input/error';
import { isHidden, isZip, type Source, sourceOfBytes, unreadable } from '../marking/source';
import { fileError, readBytes } from './files';

/** Whether a path stands for many logs. */
export async function isCollection(path: string): Promise<boolean> {
  return isZip(path) || (path !== '-' && (await stat(path).catch(() => undefined))?.isDirectory() === true);
}

async function readPart(path: string, start: number, end: number): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(new Uint8Array(end - start), 0, end - start, start);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

const sourceOfFile = (path: string, size: number): Source => ({
  name: path,
  size,
  read: (start, end) =>
    readPart(path, start, end).catch((error: unknown) => Promise.reject(fileError(error, 'read', path))),
});

/** The files at these paths and in their folders, each once, but for `except`. An empty folder may be a student's. */
export async function* sourcesAt(
  paths: readonly string[],
  except: (string | undefined)[] = [],
  tellsEmpty = false,
): AsyncGenerator<Source> {
  const files = new Set(except.flatMap((path) => (path === undefined ? [] : resolve(path))));
  // By their real paths, since a link can lead back up.
  const folders = new Set<string>();
  const isNew = (seen: Set<string>, path: string): boolean => seen.size < seen.add(path).size;

  async function* walk(path: string, isNamed: boolean): AsyncGenerator<Source> {
    if (!isNew(files, resolve(path))) return;
    try {
      const stats = isNamed && path === '-' ? undefined : await stat(path);
      if (stats?.isFile()) yield sourceOfFile(path, stats.size);
      else if (stats?.isDirectory()) {
        if (!isNew(folders, await realpath(path))) return;
        const names = (await readdir(path)).filter((name) => !isHidden(name));
        if (tellsEmpty && names.length === 0) throw new InputError('This folder has no files in it.');
        for (const name of names.sort()) yield* walk(join(path, name), false);
      } else if (isNamed) yield sourceOfBytes(path, await readBytes(path, LOG_LIMIT));
      // A pipe that happens to lie in a folder could keep the whole class waiting.
      else throw new InputError('This is not an ordinary file.');
    } catch (error) {
      yield unreadable(path, fileError(error, 'read', path));
    }
  }
  for (const path of paths) yield* walk(path, true);
}
