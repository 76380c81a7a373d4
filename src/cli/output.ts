import { plainText } from '../words/text';

const BATCH = 1 << 16;
const STEERING = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** A reader that has gone, as `| head` does, ends the printing but not the work, which may have a file to write. */
export function watchOutput(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') return;
      if (stream === process.stdout) tell(`war-table: the output cannot be written: ${error.message}`);
      process.exit(2);
    });
  }
}

/** One line on standard error. */
export function tell(line: string): void {
  process.stderr.write(`${plainText(line)}\n`);
}

/** Resolves to whether anybody is still reading. */
const write = (text: string, stream: NodeJS.WriteStream = process.stdout): Promise<boolean> =>
  new Promise((resolve) => stream.write(text, (error) => resolve(!error)));

/** Keeps line ends and tabs, and nothing else that could steer a terminal. */
export async function printAsIs(text: string, stream: NodeJS.WriteStream): Promise<void> {
  await write(text.replace(/[^\n\t]+/g, plainText), stream);
}

/** Prints no faster than the reader reads, so that a long game does not pile up in memory. */
export async function print(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${plainText(line)}\n`;
    if (batch.length < BATCH) continue;
    if (!(await write(batch))) return;
    batch = '';
  }
  await write(batch);
}

/** What could steer a terminal is escaped, so that a program still reads it exactly. */
export const printJson = (result: object): Promise<void> =>
  print([
    JSON.stringify(result).replace(
      STEERING,
      (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
  ]);
