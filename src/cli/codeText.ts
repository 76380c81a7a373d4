import type { CodeError, CodeFinding, PartResult, Status, TestResult } from '../code/checklist';
import { askedOf, FUNCTION_NAMES } from '../code/sketch/handout';
import { counted } from '../words/numbers';

const SIGNS: Record<Status, string> = {
  right: '✓',
  incomplete: '~',
  wrong: '✗',
  stub: '·',
  missing: '·',
  unchecked: '?',
};
const MOST_ERRORS = 10;
const INDENT = '      ';

export const errorLine = ({ file, line, message }: CodeError): string => `${file}:${line}: ${message}`;

function findingLines({ message, line, code, hint }: CodeFinding): string[] {
  return [message, ...(code ? [`${line} | ${code}`] : []), ...(hint ? [`Hint: ${hint}`] : [])];
}

function partLines({ name, status, marks, outOf, findings, notes }: PartResult): string[] {
  // That a part is not written yet is said by its status, unless there is a near miss to point at.
  const isPlain = ({ message, line }: CodeFinding): boolean =>
    (status === 'missing' && line === undefined) || (status === 'stub' && message.includes('stub'));
  const details = [
    ...findings.filter((one) => !isPlain(one)).flatMap(findingLines),
    ...notes.map((note) => `Note: ${note}`),
  ];
  const score = `${marks ?? '?'} / ${outOf}`;
  return [
    `  ${SIGNS[status]} ${name.padEnd(16)} ${status.padEnd(11)} ${score}`,
    ...details.map((line) => INDENT + line),
  ];
}

function nextLines({ next, errors, unchecked }: TestResult): string[] {
  if (errors.length > 0) return [`Next: mend the error on line ${errors[0].line} of ${errors[0].file}.`];
  const name = FUNCTION_NAMES.find((one) => one === next);
  if (name) return [`Next: ${name}.`, askedOf(name)];
  if (next) return [`Next: ${next}. Each function is right on its own, so see how they are used together.`];
  return [unchecked > 0 ? 'All that could be tested is right.' : 'Every part is right.'];
}

/** A checklist for a terminal, with the total first and the next thing to do last. */
export function checklistLines(result: TestResult): string[] {
  const { marks, outOf, unchecked, errors, parts } = result;
  const doubt = unchecked > 0 ? `, and ${counted(unchecked, 'mark')} could not be judged` : '';
  const more = errors.length > MOST_ERRORS ? [`  and ${errors.length - MOST_ERRORS} more`] : [];
  const errorLines = [
    'Processing would not compile this:',
    ...errors.slice(0, MOST_ERRORS).map((error) => `  ${errorLine(error)}`),
    ...more,
    '',
  ];
  return [
    `Suit War: ${marks} of ${outOf} marks${doubt}. These marks are War Table's, and do not predict a marker's.`,
    '',
    ...(errors.length > 0 ? errorLines : []),
    ...parts.flatMap(partLines),
    '',
    ...nextLines(result),
  ];
}
