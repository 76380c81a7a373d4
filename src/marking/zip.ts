import {
  ERR_ENCRYPTED,
  ERR_UNSUPPORTED_COMPRESSION,
  Reader,
  Uint8ArrayWriter,
  ZipReader,
} from '@zip.js/zip.js/lib/zip-core-custom.js';
import { InputError } from '../input/error';
import { MOST_FILES } from './limits';
import { isHidden, type Source } from './source';

/** Files are read in small pieces, and the directory in one. */
const LONGEST_DIRECTORY = 50_000_000;
/** Small files lie one after another, so one read of this many bytes serves a good few. */
const BLOCK = 256_000;

/** A student whose folder is empty still gets a row. */
const MOODLE_FOLDER = /_assignsubmission_[a-z]+_?\/$/;

const REASONS: Record<string, string> = {
  [ERR_ENCRYPTED]: 'This file is locked with a password. Unpack it first.',
  [ERR_UNSUPPORTED_COMPRESSION]: 'This file is packed by an unusual method. Unpack it first.',
};

function refuse(error: Error): never {
  if (error instanceof InputError) throw error;
  throw new InputError(REASONS[error.message] ?? 'The zip file is damaged or cut short. Download it again.');
}

class SourceReader extends Reader<Source> {
  private block?: { start: number; end: number; bytes: Promise<Uint8Array> };

  constructor(private readonly zip: Source) {
    super(zip);
    this.size = zip.size;
  }

  override async readUint8Array(start: number, length: number): Promise<Uint8Array> {
    if (length > LONGEST_DIRECTORY) throw new InputError('The zip file lists too many files to be read.');
    const end = Math.min(start + length, this.size);
    if (!this.block || start < this.block.start || end > this.block.end) {
      const blockEnd = Math.min(Math.max(end, start + BLOCK), this.size);
      this.block = { start, end: blockEnd, bytes: this.zip.read(start, blockEnd) };
    }
    const { block } = this;
    return (await block.bytes).slice(start - block.start, end - block.start);
  }
}

export interface ZipEntry {
  path: string;
  /** As declared. `unpack` refuses bytes that are not just what the directory declares. */
  size: number;
  unpack: () => Promise<Uint8Array>;
  error?: InputError;
}

async function listed(zip: Source): Promise<ZipEntry[]> {
  // Tolerant of names such as ../a, since nothing is unpacked to disk.
  const reader = new ZipReader(new SourceReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: 'tolerant',
  });
  const entries: ZipEntry[] = [];
  const folders: string[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    const path = entry.filename.replaceAll('\\', '/');
    if (isHidden(path)) continue;
    if (entry.directory || path.endsWith('/')) {
      if (MOODLE_FOLDER.test(path) && folders.length <= MOST_FILES) folders.push(path);
      continue;
    }
    const unpack = (): Promise<Uint8Array> => entry.getData(new Uint8ArrayWriter()).catch(refuse);
    if (entries.push({ path, size: entry.uncompressedSize, unpack }) > MOST_FILES) break;
  }
  const filled = new Set(entries.map(({ path }) => /^.*?_assignsubmission_[a-z]+_?\//.exec(path)?.[0]));
  const empty = folders.filter((folder) => !filled.has(folder));
  const error = new InputError('This folder has no files in it.');
  const unpack = (): Promise<never> => Promise.reject(error);
  return [...entries, ...empty.map((folder) => ({ path: folder.slice(0, -1), size: 0, unpack, error }))];
}

/** A zip's files, without what is hidden, up to one more than a class may have. Nothing is unpacked. */
export const entriesOf = (zip: Source): Promise<ZipEntry[]> => listed(zip).catch(refuse);
