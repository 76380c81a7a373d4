// Runs a compiler, or a student's program, within limits. This guards against mistakes, and is no sandbox.

import { spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readlinkSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MachineError } from '../input/error';
import { plainText } from '../words/text';

const MOST_OUTPUT = 1_000_000;
/** 4 GB of addresses, files of about 100 MB and no core dumps. A system may lack any of these limits. */
const LIMITS = 'ulimit -v 4000000; ulimit -f 200000; ulimit -c 0';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const HAS_SHELL = process.platform !== 'win32';

export interface Finished {
  /** Standard output and error together. */
  output: string;
  /** `absent` if there is no such program, and `stopped` if it passed a limit on time or output. */
  ending: 'ok' | 'failed' | 'absent' | 'stopped';
}

export type RunConfined = (command: string[], seconds: number) => Promise<Finished>;

function endingOf(status: number | null): Finished['ending'] {
  if (status === 0) return 'ok';
  // The shell's statuses for a program that it cannot find or cannot start.
  return status === 126 || status === 127 ? 'absent' : 'failed';
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** One that has left its process group is still in the folder. Only Linux can tell. */
function killStrays(folder: string): void {
  for (const pid of process.platform === 'linux' ? readdirSync('/proc').filter(Number) : []) {
    try {
      if (['cwd', 'exe'].some((link) => `${readlinkSync(`/proc/${pid}/${link}`)}/`.startsWith(`${folder}/`)))
        kill(Number(pid));
    } catch {
      // It has ended, or is someone else's.
    }
  }
}

const isFull = ({ code }: NodeJS.ErrnoException): boolean => code === 'ENOSPC' || code === 'EDQUOT';

const folderError = (fault: string): MachineError =>
  new MachineError(`The temporary folder "${plainText(tmpdir())}" ${fault}. Set TMPDIR to one with room.`);

export const fullFolder = (): MachineError => folderError('is full');

function makeFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'war-table-')));
  } catch (error) {
    throw isFull(error as NodeJS.ErrnoException)
      ? fullFolder()
      : folderError('is missing, or cannot be written to');
  }
}

const cleanUps = new Set<() => void>();

function onSignal(signal: NodeJS.Signals): void {
  for (const cleanUp of cleanUps) cleanUp();
  // Sent again with no listener, so that the shell sees a command that was interrupted.
  process.kill(process.pid, signal);
}

/** Lends a temporary folder, and a way to run programs in it. Afterwards, and on Ctrl+C, no trace of either is left. */
export async function inConfinement<Result>(
  work: (folder: string, run: RunConfined) => Promise<Result>,
): Promise<Result> {
  const folder = makeFolder();
  let stopRunning = (): void => undefined;
  const run: RunConfined = ([program, ...words], seconds) =>
    new Promise((resolve) => {
      // The student's code is shown none of the marker's secrets.
      const env = { ...(HAS_SHELL ? { PATH: process.env.PATH } : process.env), TMPDIR: folder, LC_ALL: 'C' };
      const shell = ['-c', `{ ${LIMITS}; } 2>/dev/null; exec "$0" "$@"`, program];
      const child = spawn(HAS_SHELL ? '/bin/sh' : program, HAS_SHELL ? [...shell, ...words] : words, {
        cwd: folder,
        env,
        detached: HAS_SHELL,
        stdio: ['ignore', 'pipe', 'pipe'],
      });
      let output = '';
      let isStopped = false;
      const end = (stopRunning = (): void => {
        if (child.pid) kill(HAS_SHELL ? -child.pid : child.pid);
        killStrays(folder);
      });
      const stop = (): void => {
        isStopped = true;
        end();
        for (const stream of [child.stdout, child.stderr]) stream.destroy();
      };
      const timer = setTimeout(stop, seconds * 1000);
      for (const stream of [child.stdout, child.stderr])
        stream
          .setEncoding('utf8')
          .on('data', (text: string) => (output += text).length > MOST_OUTPUT && stop());
      child.on('exit', end).on('error', () => resolve({ output, ending: 'absent' }));
      child.on('close', (status) => {
        clearTimeout(timer);
        stopRunning = () => undefined;
        resolve({ output, ending: isStopped ? 'stopped' : endingOf(status) });
      });
    });
  const cleanUp = (): void => {
    stopRunning();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    cleanUps.delete(cleanUp);
    if (cleanUps.size === 0) for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  if (cleanUps.size === 0) for (const signal of SIGNALS) process.on(signal, onSignal);
  cleanUps.add(cleanUp);
  const refuseIfFull = (error: NodeJS.ErrnoException): never => {
    throw isFull(error) ? fullFolder() : error;
  };
  return work(folder, run).catch(refuseIfFull).finally(cleanUp);
}
