import { once } from 'node:events';
import { plainText } from '../words/text';

const BATCH = 1 << 16;

export function endQuietlyOnClosedPipe(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') process.exit();
      if (stream === process.stdout) tell(`war-table: the output cannot be written: ${error.message}`);
      process.exit(2);
    });
  }
}

/** One line on standard error. */
export function tell(line: string): void {
  process.stderr.write(`${plainText(line)}\n`);
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Prints no faster than the reader reads, so that a long game does not pile up in memory. */
export async function print(lines: Iterable<string>): Promise<void> {
  let batch = '';
  for (const line of lines) {
    batch += `${plainText(line)}\n`;
    if (batch.length < BATCH) continue;
    await write(batch);
    batch = '';
  }
  await write(batch);
}

export const printJson = (result: object): Promise<void> => print([JSON.stringify(result)]);
