import { rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { promisify } from 'node:util';
import { fileError } from './files';

export type Write = (text: string) => Promise<void>;
type Fill<Result> = (write: Write) => Promise<Result>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** These name a file that another program holds open, and would lose if it were replaced. */
const DESCRIPTOR = /^\/(dev|proc)\//;

/** Writes beside `path` and renames at the end, so that a run that fails or is stopped leaves the old file whole. */
export async function writeWhole<Result>(path: string, fill: Fill<Result>): Promise<Result> {
  const refuse = (error: NodeJS.ErrnoException): never => {
    if (error.code === 'EPIPE') process.exit();
    throw fileError(error, 'write', path);
  };
  async function fillFile(name: string, mode?: number): Promise<Result> {
    const file = await open(name, 'w', mode).catch(refuse);
    return fill((text) => file.writeFile(text).catch(refuse)).finally(() => file.close());
  }
  if (path === '/dev/stdout')
    return fill((text) => promisify<string>(process.stdout.write.bind(process.stdout))(text).catch(refuse));
  const old = await stat(path).catch(() => undefined);
  if (path === '' || (old && (!old.isFile() || DESCRIPTOR.test(path)))) return fillFile(path);

  const target = old ? await realpath(path) : path;
  const draft = `${target}.${process.pid}.part`;
  const removeDraft = (): void => rmSync(draft, { force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    removeDraft();
    // Sent again with no listener, so that the shell sees a command that was interrupted.
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  process.once('exit', removeDraft);
  try {
    const result = await fillFile(draft, old?.mode);
    await rename(draft, target).catch(refuse);
    return result;
  } finally {
    removeDraft();
    process.off('exit', removeDraft);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
