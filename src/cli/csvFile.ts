import type { Command } from 'commander';
import { resolve } from 'node:path';
import { InputError } from '../input/error';
import { type Write, writeWhole } from '../node/outputFile';

/** `inputs` are the files that the command is to read. */
export function checkCsvPath(csv: string | undefined, inputs: (string | undefined)[], flag = '--csv'): void {
  if (csv === '-')
    throw new InputError(`${flag} takes the name of a file, since the results go to standard output.`);
  if (csv !== undefined && inputs.some((path) => path !== undefined && resolve(path) === resolve(csv)))
    throw new InputError(
      `${flag} would overwrite "${csv}", which is to be read or written already. Give it another name.`,
    );
}

export interface CsvFlags {
  csv?: string;
  excel?: boolean;
}

export const addCsvFlags = (command: Command, row: string): Command =>
  command
    .option('--csv <file>', `write one row for each ${row} to this file`)
    .option('--excel', 'start that file with a byte order mark, without which Excel garbles names');

export function checkCsvFlags({ csv, excel }: CsvFlags, inputs: (string | undefined)[]): void {
  if (excel && csv === undefined) throw new InputError('--excel goes with --csv, which names the file.');
  checkCsvPath(csv, inputs);
}

/** Opens the file of --csv, if there is one, before the work that fills it, so that a bad name is refused at once. */
export const withCsv = <Result>(
  path: string | undefined,
  work: (write?: Write) => Promise<Result>,
): Promise<Result> => (path === undefined ? work() : writeWhole(path, work));
