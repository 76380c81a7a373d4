import { randomUUID } from 'node:crypto';
import { constants, fstatSync, rmSync, type Stats, writeFileSync } from 'node:fs';
import { access, chmod, copyFile, open, readlink, realpath, rename, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileError } from './files';

export type Write = (text: string) => Promise<void>;
type Fill<Result> = (write: Write) => Promise<Result>;
type Refuse = (error: unknown) => never;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** These name a file that another program holds open, and would lose if it were replaced. */
const DESCRIPTOR = /^\/(dev\/(stderr$|fd\/)|proc\/)/;

async function fillFile<Result>(path: string, fill: Fill<Result>, refuse: Refuse): Promise<Result> {
  const file = await open(path, 'w').catch(refuse);
  try {
    return await fill((text) => file.writeFile(text).catch(refuse));
  } finally {
    await file.close().catch(refuse);
  }
}

function isStandardOutput({ dev, ino }: Stats): boolean {
  const output = fstatSync(process.stdout.fd);
  return ino !== 0 && ino === output.ino && dev === output.dev;
}

const writeToStandardOutput: Write = (text) =>
  new Promise((done) => process.stdout.write(text, () => done()));

/** Where a link leads, whether or not there is a file there yet. */
async function behindLinks(path: string): Promise<string> {
  const next = await readlink(path).catch(() => undefined);
  return next === undefined ? path : behindLinks(resolve(await realpath(dirname(path)), next));
}

/** Deletes the file however the process ends. Returns a function that does so at once. */
function removeOnExit(path: string): () => void {
  const remove = (): void => {
    process.off('exit', remove);
    for (const signal of SIGNALS) process.off(signal, interrupt);
    rmSync(path, { force: true });
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    remove();
    // Sent again with no listener, so that the shell sees a command that was interrupted.
    process.kill(process.pid, signal);
  };
  process.on('exit', remove);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return remove;
}

async function draftFor(target: string, exists: boolean): Promise<string> {
  if (exists) await access(target, constants.W_OK);
  const folder = await access(dirname(target), constants.W_OK).then(
    () => dirname(target),
    (error: unknown) => (exists ? tmpdir() : Promise.reject(error)),
  );
  return join(folder, `.war-table-${randomUUID()}.part`);
}

/** Writes beside `path` and renames at the end, so that a run that fails or is stopped leaves the old file whole. */
export async function writeWhole<Result>(path: string, fill: Fill<Result>): Promise<Result> {
  const refuse: Refuse = (error) => {
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
    throw fileError(error, 'write', path);
  };
  const old = await stat(path).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' && path !== '' ? undefined : refuse(error),
  );
  if (old && isStandardOutput(old)) return fill(writeToStandardOutput);
  if (old && (!old.isFile() || DESCRIPTOR.test(resolve(path)))) return fillFile(path, fill, refuse);

  const target = await behindLinks(path).catch(refuse);
  const draft = await draftFor(target, old !== undefined).catch(refuse);
  const removeDraft = removeOnExit(draft);
  try {
    try {
      // Made at once, so that no signal is handled while it is half made.
      writeFileSync(draft, '', { flag: 'wx', mode: old && 0o600 });
    } catch (error) {
      refuse(error);
    }
    const result = await fillFile(draft, fill, refuse);
    if (old) await chmod(draft, old.mode).catch(() => undefined);
    // A file that is mounted, or lies in a folder that is closed to us, can be written but not replaced.
    await rename(draft, target)
      .catch(() => copyFile(draft, target))
      .catch(refuse);
    return result;
  } finally {
    removeDraft();
  }
}
