import { InputError } from '../input/error';
import { isMoodleName } from './sites';

/** A file that is read only when it is wanted, and only in part if need be. */
export interface Source {
  /** With its folders, and the zip files that it lies in, split by `/`. */
  name: string;
  size: number;
  read: (start: number, end: number) => Promise<Uint8Array>;
  /** Why it cannot be read, if that is known already. */
  error?: unknown;
  /** Its name before a course site numbered it, if that may have happened. */
  earlierName?: string;
}

export const sourceOfBytes = (name: string, bytes: Uint8Array): Source => ({
  name,
  size: bytes.length,
  read: async (start, end) => bytes.subarray(start, end),
});

export const sourceOfBlob = (name: string, blob: Blob): Source => ({
  name,
  size: blob.size,
  read: async (start, end) => new Uint8Array(await blob.slice(start, end).arrayBuffer()),
});

/** Stands for a file that cannot be read, so that it still gets its row. */
export const unreadable = (name: string, error: unknown): Source => ({
  name,
  size: 0,
  read: () => Promise.reject(error),
  error,
});

export function expectReadable(sources: readonly Source[]): void {
  for (const { error } of sources) if (error) throw error;
}

/** A lone zip file or folder that cannot be opened is refused, and is not a class of one. */
export function expectClassReadable(paths: readonly string[], sources: readonly Source[]): void {
  if (paths.length === 1) expectReadable(sources.filter(({ name }) => name === paths[0]));
}

/** A file by its path in what was dropped or chosen. One that the browser could not open has no `file`. */
export interface PickedFile {
  name: string;
  file?: Blob;
}

export const sourceOfPicked = ({ name, file }: PickedFile): Source =>
  file ? sourceOfBlob(name, file) : unreadable(name, new InputError('The browser could not open it.'));

/** An error from another thread has lost its class, but not its name. */
export function reasonOf(error: unknown): string {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  return name === 'InputError' ? message : `This file could not be checked: ${message}`;
}

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** What a file manager would not show: hidden files, and those that macOS and Windows add. */
export const isHidden = (path: string): boolean =>
  path
    .split('/')
    .some(
      (part) =>
        /^(\._|(__MACOSX|Thumbs\.db|desktop\.ini)$)/i.test(part) ||
        (/^\.(?!\.?$)/.test(part) && !isMoodleName(part)),
    );
