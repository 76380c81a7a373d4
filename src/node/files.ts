import { createReadStream } from 'node:fs';
import { InputError } from '../input/error';
import { decodeText } from '../input/text/decode';
import { checkSize, type SizeLimit } from '../input/text/size';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

export function fileError(error: unknown, verb: 'read' | 'write', path: string): InputError {
  if (error instanceof InputError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot ${verb} "${path}": ${CAUSES[code] ?? message}.`);
}

/** A file's bytes, or standard input's for `-`. Reading stops as soon as it is too long. */
export async function readBytes(path: string, limit: SizeLimit): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-'
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      checkSize((size += chunk.length), limit);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(error, 'read', path);
  }
  return Buffer.concat(chunks);
}

export const readText = async (path: string, limit: SizeLimit): Promise<string> =>
  decodeText(await readBytes(path, limit));
