// Which of a student's files the test file includes, and which are compiled beside it.

import { InputError } from '../../input/error';
import type { SizeLimit } from '../../input/text/size';
import type { Tab } from '../../processing/source';
import { quoted } from '../../words/text';
import { baseName } from '../sketch/tabs';
import { type Outline, withoutComments } from './outline';

export const TEST_FILE = 'war_table_test.cpp';

export const CPP_LIMIT: SizeLimit = { bytes: 500_000, refusal: 'The C++ files come to over 500 kB.' };

const isSource = (file: string): boolean => /\.(cpp|cc|cxx|c\+\+)$/i.test(file);

export const isCpp = (path: string): boolean =>
  (isSource(path) || /\.(h|hh|hpp|hxx)$/i.test(path)) && !/war_table_test[^/\\]*$/.test(path);

export const holdsCardClass = ({ text }: Tab): boolean => /\b(class|struct)\s+\w*card\w*\s*[:{/]/i.test(text);

/** As on Windows and macOS, capitals do not matter; and the files are all put in one folder. */
export const fileCalled = (name: string, files: readonly string[]): string | undefined =>
  files.find((file) => file === name) ??
  files.find((file) => file.toLowerCase() === baseName(name).toLowerCase());

export interface Build {
  included: string[];
  compiled: string[];
}

/** `needed` are the files that hold the two classes, and then those with anything that they use. */
export function buildOf(
  tabs: readonly Tab[],
  { includes, functions }: Outline,
  needed: readonly string[],
): Build {
  const files = [...includes.keys()];
  const includedBy = (file: string): string[] =>
    (includes.get(file) ?? []).flatMap((name) => fileCalled(name, files) ?? []);
  const mains = functions.filter(({ name, body }) => name === 'main' && body).map(({ file }) => file);
  const main = mains.find((file) => needed.includes(file)) ?? mains.at(0);

  // What main includes is known to compile in that order, with or without include guards.
  const included: string[] = [];
  const reached = new Set<string>();
  const isWanted = (file: string): boolean => !isSource(file) || file === main;
  const first = (main === undefined ? [] : [main]).flatMap((file) =>
    needed.includes(file) ? file : includedBy(file),
  );
  const reachOf = (file: string): Set<string> => {
    const found = new Set([file]);
    for (const one of found) for (const other of includedBy(one)) found.add(other);
    return found;
  };
  const wanted = needed.filter((file, index) => index < 2 || isWanted(file));
  const outermost = wanted.filter(
    (file) => !wanted.some((other) => other !== file && reachOf(other).has(file)),
  );
  for (const file of [...first, ...outermost, ...wanted]) {
    if (reached.has(file)) continue;
    included.push(file);
    for (const one of reachOf(file)) reached.add(one);
  }
  const others = files.filter((file) => isSource(file) && !reached.has(file) && !mains.includes(file));
  // Notes and scraps define nothing that another file names. A file of constants has no functions, but has its header.
  const isUsed = (file: string): boolean => {
    const defined = functions.filter((one) => one.file === file && one.body);
    const elsewhere = tabs.flatMap((tab) => (tab.file === file ? [] : withoutComments(tab.text))).join('\n');
    const words = new Set(elsewhere.match(/\w+/g));
    return defined.length === 0
      ? includedBy(file).length > 0 || words.has('extern')
      : defined.some(({ name }) => words.has(/\w+/.exec(name)?.[0] ?? ''));
  };
  const compiled = others.filter(
    (file) => isUsed(file) && !others.some((other) => includedBy(other).includes(file)),
  );
  const odd = [...included, ...compiled].find((file) => /["`$\\%!\p{Cc}]/u.test(file));
  if (odd) throw new InputError(`Rename ${quoted(odd)}: a command cannot safely hold that name.`);
  return { included, compiled };
}
