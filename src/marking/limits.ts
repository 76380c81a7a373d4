import type { SizeLimit } from '../input/text/size';
import { grouped } from '../words/numbers';

export const MOST_FILES = 20_000;
export const TOO_MANY_FILES = `There are over ${grouped(MOST_FILES)} files. Mark them in smaller groups.`;

/** No assignment has this many files, so a zip that does may be refused alone to keep a class within its limit. */
export const CROWDED_ZIP = 1000;
export const TOO_CROWDED = `This zip file holds over ${grouped(CROWDED_ZIP)} files. Take the code out of it.`;

/** A file that is over its own limit is never unpacked, and does not count towards this one. */
export const CLASS_LIMIT: SizeLimit = {
  bytes: 2_000_000_000,
  refusal: 'These files come to over 2 GB unpacked. Mark them in smaller groups.',
};

export const INNER_ZIP_LIMIT: SizeLimit = {
  bytes: 100_000_000,
  refusal: 'This zip file, inside another, is over 100 MB. Unpack the outer one first.',
};

export const MOST_NESTED = 3;
export const TOO_NESTED = `Zip files are opened only ${MOST_NESTED} deep. Unpack the outer ones first.`;
