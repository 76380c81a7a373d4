// A checklist's lines as plain text, for a terminal and for Gradescope.

import { PRESET_TITLES } from '../words/names';
import { counted } from '../words/numbers';
import type { CodeError, CodeFinding, PartResult, TestResult } from './checklist';

export const errorLine = ({ file, line, message }: CodeError): string => `${file}:${line}: ${message}`;

function findingLines(
  { message, line, code, hint }: CodeFinding,
  index: number,
  all: CodeFinding[],
): string[] {
  const isNewLine = line !== all[index - 1]?.line;
  return [message, ...(code && isNewLine ? [`${line} | ${code}`] : []), ...(hint ? [`Hint: ${hint}`] : [])];
}

export function detailLines({ status, findings, notes }: PartResult): string[] {
  // That a part is not written yet is said by its status, unless there is a near miss to point at.
  const isPlain = ({ message, line }: CodeFinding): boolean =>
    (status === 'missing' && line === undefined) || (status === 'stub' && message.includes('stub'));
  return [
    ...findings.filter((one) => !isPlain(one)).flatMap(findingLines),
    ...notes.map((note) => `Note: ${note}`),
  ];
}

export function totalSentence({ assignment, marks, outOf, unchecked }: TestResult): string {
  const doubt = unchecked > 0 ? `, and ${counted(unchecked, 'mark')} could not be judged` : '';
  return `${PRESET_TITLES[assignment]}: ${marks} of ${outOf} marks${doubt}.`;
}
