import { resolve } from 'node:path';
import { InputError } from '../input/error';
import { type Write, writeWhole } from '../node/outputFile';

/** `inputs` are the files that the command is to read. */
export function checkCsvPath(csv: string | undefined, inputs: (string | undefined)[]): void {
  if (csv === '-')
    throw new InputError('--csv takes the name of a file, since the results go to standard output.');
  if (csv !== undefined && inputs.some((path) => path !== undefined && resolve(path) === resolve(csv)))
    throw new InputError(`--csv would overwrite "${csv}", which is to be read. Give it another name.`);
}

/** Opens the file of --csv, if there is one, before the work that fills it, so that a bad name is refused at once. */
export const withCsv = <Result>(
  path: string | undefined,
  work: (write?: Write) => Promise<Result>,
): Promise<Result> => (path === undefined ? work() : writeWhole(path, work));
