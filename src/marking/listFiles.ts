import { LOG_LIMIT } from '../check/log';
import { InputError } from '../input/error';
import { checkSize } from '../input/text/size';
import {
  CLASS_LIMIT,
  CROWDED_ZIP,
  INNER_ZIP_LIMIT,
  MOST_FILES,
  MOST_NESTED,
  TOO_CROWDED,
  TOO_MANY_FILES,
  TOO_NESTED,
} from './limits';
import { isZip, type Source, unreadable } from './source';
import { entriesOf, type ZipEntry } from './zip';

class Listing {
  found: Source[] = [];
  /** Zip files that may be refused to make room, with how many files each holds. */
  private readonly crowded = new Map<Source, number>();
  private readonly refused = new Set<Source>();
  /** The zip files that are being listed, the outermost first. */
  private readonly around: Source[] = [];
  private files = 0;
  private bytes = 0;
  /** For each depth, the zip that was last unpacked. Its files come together, so one is enough. */
  private readonly unpacked: { entry: ZipEntry; bytes: Promise<Uint8Array> }[] = [];

  /** `depth` counts the zip files around the source. */
  async add(source: Source, depth: number): Promise<void> {
    // A zip that was handed to us is not one of the files in it.
    if (depth > 0 || !isZip(source.name)) this.files++;
    if (!isZip(source.name)) {
      this.charge(source.size, LOG_LIMIT.bytes);
      this.found.push(source);
      return this.makeRoom();
    }
    if (depth > 0) this.charge(source.size, INNER_ZIP_LIMIT.bytes);
    const entries = await this.open(source, depth);
    if (entries.length > CROWDED_ZIP) this.crowded.set(source, entries.length);
    this.around.push(source);
    for (const entry of entries) {
      if (this.around.some((zip) => this.refused.has(zip))) break;
      await this.add(this.sourceIn(source, entry, depth), depth + 1);
    }
    this.around.pop();
    this.makeRoom();
  }

  /** Past the limit, the zip with the most files becomes one refused row. */
  private makeRoom(): void {
    while (this.files > MOST_FILES) {
      const [[zip] = []] = [...this.crowded].sort((one, other) => other[1] - one[1]);
      if (!zip) throw new InputError(TOO_MANY_FILES);
      const kept = this.found.filter(({ name }) => !name.startsWith(`${zip.name}/`));
      this.files -= this.found.length - kept.length;
      this.found = [...kept, unreadable(zip.name, new InputError(TOO_CROWDED))];
      this.crowded.delete(zip);
      this.refused.add(zip);
    }
  }

  /** Whether the zip that had to go was the class itself. */
  get isAllRefused(): boolean {
    return this.refused.size > 0 && this.found.length === 1;
  }

  private charge(size: number, ownLimit: number): void {
    if (size <= ownLimit) checkSize((this.bytes += size), CLASS_LIMIT);
  }

  /** A zip that gives no file gets a row of its own, so that nobody's work goes missing. */
  private async open(zip: Source, depth: number): Promise<ZipEntry[]> {
    try {
      if (depth >= MOST_NESTED) throw new InputError(TOO_NESTED);
      if (depth > 0) checkSize(zip.size, INNER_ZIP_LIMIT);
      const entries = await entriesOf(zip);
      if (entries.length === 0) throw new InputError('This zip file has no files in it.');
      return entries;
    } catch (error) {
      this.found.push(unreadable(zip.name, error));
      return [];
    }
  }

  private sourceIn(zip: Source, entry: ZipEntry, depth: number): Source {
    const whole = (): Promise<Uint8Array> => {
      if (!isZip(entry.path)) return entry.unpack();
      if (this.unpacked[depth]?.entry !== entry) this.unpacked[depth] = { entry, bytes: entry.unpack() };
      return this.unpacked[depth].bytes;
    };
    return {
      name: `${zip.name}/${entry.path}`,
      size: entry.size,
      error: entry.error,
      read: async (start, end) => (await whole()).subarray(start, end),
    };
  }
}

/**
 * These files and those in their zip files, in the order of their names. None is read yet. Past the limits
 * on a class, or with no files, it throws an InputError.
 */
export async function listFiles(sources: Iterable<Source> | AsyncIterable<Source>): Promise<Source[]> {
  const listing = new Listing();
  for await (const source of sources) await listing.add(source, 0);
  if (listing.isAllRefused) throw new InputError(TOO_MANY_FILES);
  if (listing.found.length === 0) throw new InputError('There are no files here to check.');
  return listing.found.sort((one, other) => Number(one.name > other.name) - Number(one.name < other.name));
}
