import { InputError } from '../input/error';
import { MOST_FILES, TOO_MANY_FILES } from '../marking/limits';
import { isHidden, type PickedFile } from '../marking/source';

/** What was picked by hand is taken, whatever its name. */
const isPassedOver = (path: string): boolean => isHidden(path.replace(/^[^/]*/, ''));

export const filesChosen = (files: File[]): PickedFile[] =>
  files
    .map((file) => ({ name: file.webkitRelativePath || file.name, file }))
    .filter(({ name }) => !isPassedOver(name));

/** A browser hands a folder over in batches, and an empty one is the last. */
async function* batchesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry[]> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return;
    yield batch;
  }
}

/**
 * Every file under the entries, at any depth. It throws an InputError as soon as there are too many. Not by
 * file-selector, which fails a whole drop for one file that cannot be opened, where each must get its row.
 */
export async function filesUnder(entries: FileSystemEntry[]): Promise<PickedFile[]> {
  const found: PickedFile[] = [];
  let count = 0;
  async function visit(entry: FileSystemEntry): Promise<void> {
    const name = entry.fullPath.replace(/^\//, '');
    if (isPassedOver(name) || count > MOST_FILES) return;
    try {
      if (entry.isDirectory) {
        for await (const batch of batchesOf(entry as FileSystemDirectoryEntry)) {
          await Promise.all(batch.map(visit));
          if (count > MOST_FILES) return;
        }
      } else {
        count++;
        const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
        found.push({ name, file });
      }
    } catch {
      found.push({ name });
    }
  }
  await Promise.all(entries.map(visit));
  if (count > MOST_FILES) throw new InputError(TOO_MANY_FILES);
  return found;
}

export const filesDropped = (
  files: File[],
  entries: FileSystemEntry[],
): PickedFile[] | Promise<PickedFile[]> => (entries.length > 0 ? filesUnder(entries) : filesChosen(files));
