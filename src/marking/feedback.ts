// What each student is handed back.

import { checklistLines } from '../code/checklistLines';
import type { Tab } from '../processing/source';
import { plainText } from '../words/text';
import type { MarkedCode } from './codeRows';
import { someOf } from './markCode';

const LONGEST_NAME = 200;

function linesFor(row: MarkedCode): string[] {
  const opening = [
    `Feedback for ${row.submission}`,
    ...(row.review ? ['A person has to look at this work, so its marks may change.'] : []),
    ...row.doubts,
  ];
  if ('refused' in row) return [...opening, '', `It could not be marked. ${row.refused}`];
  return [...opening, `Files: ${someOf(row.files)}`, '', ...checklistLines(row)];
}

/** A name that any system can hold, that leads into no other folder, and that no site takes for hidden. */
const safeName = (name: string): string =>
  name
    .replace(/[\p{Cc}/\\:*?"<>|]/gu, '_')
    .replace(/^[.~\s]+(?!txt$)/, '')
    .slice(-LONGEST_NAME);

export function* feedbackFiles(rows: readonly MarkedCode[]): Generator<Tab> {
  const taken = new Set<string>();
  for (const row of rows) {
    const wanted = safeName(row.feedbackFile);
    let file = wanted;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++)
      file = wanted.replace(/\.txt$/, ` (${copy}).txt`);
    taken.add(file.toLowerCase());
    yield { file, text: `${linesFor(row).map(plainText).join('\n')}\n` };
  }
}
