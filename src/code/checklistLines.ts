import type { PartResult, Status, TestResult } from './checklist';
import { detailLines, errorLine, totalSentence } from './checklistText';
import { classTaskOf, isClassPart } from './cpp/parts';
import { askedOf, FUNCTION_NAMES } from './sketch/handout';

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

function partLines(part: PartResult): string[] {
  const { name, status, marks, outOf } = part;
  const score = `${marks ?? '?'} / ${outOf}`;
  return [
    `  ${SIGNS[status]} ${name.padEnd(17)} ${status.padEnd(11)} ${score}`,
    ...detailLines(part).map((line) => INDENT + line),
  ];
}

function nextLines({ next, errors, unchecked, parts }: TestResult): string[] {
  if (errors.length > 0) return [`Next: mend the error on line ${errors[0].line} of ${errors[0].file}.`];
  const name = FUNCTION_NAMES.find((one) => one === next);
  if (name) return [`Next: ${name}.`, askedOf(name)];
  if (next && isClassPart(next)) return [`Next: ${next}. It must ${classTaskOf(next)}.`];
  if (next) return [`Next: ${next}. Each function is right on its own, so see how they are used together.`];
  if (parts.every(({ marks }) => marks === null)) return ['Nothing could be tested.'];
  return [unchecked > 0 ? 'All that could be tested is right.' : 'Every part is right.'];
}

/** A checklist for a terminal or a file of feedback, with the total first and the next thing to do last. */
export function checklistLines(result: TestResult): string[] {
  const { assignment, errors, parts, note } = result;
  const more = errors.length > MOST_ERRORS ? [`  and ${errors.length - MOST_ERRORS} more`] : [];
  const errorLines = [
    `${assignment === 'suit-war' ? 'Processing' : 'g++'} would not compile this:`,
    ...errors.slice(0, MOST_ERRORS).map((error) => `  ${errorLine(error)}`),
    ...more,
    '',
  ];
  return [
    `${totalSentence(result)} These marks are War Table's, and do not predict a marker's.`,
    '',
    ...(errors.length > 0 ? errorLines : []),
    ...(assignment === 'card-wars' && errors.length > 0 ? [] : parts.flatMap(partLines)),
    '',
    ...(note ? [note] : []),
    ...nextLines(result),
  ];
}
