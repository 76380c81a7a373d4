// The format is that of https://gradescope-autograders.readthedocs.io/en/latest/specs/

import { type Aspect, ASPECT_TITLES, ASPECTS, type Report } from '../check/findings';
import type { PartResult, TestResult } from '../code/checklist';
import { detailLines, errorLine, totalSentence } from '../code/checklistText';
import { counted } from '../words/numbers';

interface Mark {
  isEarned: boolean;
  output: string;
}

/** Gradescope's results.json. With no score of its own, Gradescope adds up the tests. */
interface GradescopeResults {
  score?: number;
  output: string;
  /** As text, nothing that a program printed can become markup. */
  output_format: 'text';
  test_output_format: 'text';
  tests: { name: string; score?: number; max_score: number; status?: 'passed' | 'failed'; output: string }[];
}

const AS_TEXT = { output_format: 'text', test_output_format: 'text' } as const;

/** A faulty program can get this many rounds right by luck. */
const LUCKY_ROUNDS = 10;

function markFor(aspect: Aspect, { aspects, departure, outcome }: Report): Mark {
  const { result, sentence } = aspects[aspect];
  if (result === 'untested') return { isEarned: false, output: `Not shown, so no mark. ${sentence}` };
  if (!departure) return { isEarned: true, output: sentence };
  const { line, round, expected, found } = departure;
  if (result === 'wrong')
    return { isEarned: false, output: `Wrong on line ${line}.\nExpected: ${expected}\nFound: ${found}` };
  const isCutShort = aspect !== 'deal' && outcome === undefined && round - 1 <= LUCKY_ROUNDS;
  return isCutShort
    ? { isEarned: false, output: 'Not shown, so no mark. The log departs too soon for this to be tested.' }
    : { isEarned: true, output: sentence };
}

function resultsOf(output: string, mark: (aspect: Aspect) => Mark): GradescopeResults {
  const tests = ASPECTS.map((aspect): GradescopeResults['tests'][number] => {
    const { isEarned, output } = mark(aspect);
    const status = isEarned ? 'passed' : 'failed';
    return { name: ASPECT_TITLES[aspect], score: Number(isEarned), max_score: 1, status, output };
  });
  return { output, ...AS_TEXT, tests };
}

/** One mark for each aspect that was tested and is right. `told` is the report in words. */
export const gradescopeOn = (report: Report, told: string): GradescopeResults =>
  resultsOf(told, (aspect) => markFor(aspect, report));

export const gradescopeOnRefusal = (reason: string): GradescopeResults =>
  resultsOf(reason, () => ({ isEarned: false, output: 'Not shown, so no mark. The log could not be read.' }));

function testOf(part: PartResult, hasErrors: boolean): GradescopeResults['tests'][number] {
  const { name, status, marks, outOf } = part;
  const outputAfter = (lead: string): string => [lead, ...detailLines(part)].join('\n');
  if (marks === null) {
    const lead = hasErrors
      ? 'This part cannot be tested until the code compiles.'
      : 'This part could not be tested, and may well be right. It awaits your marker.';
    return { name, max_score: outOf, output: outputAfter(lead) };
  }
  const words =
    { stub: 'a stub', unchecked: 'not run until the others are written' }[status as string] ?? status;
  return {
    name,
    score: marks,
    max_score: outOf,
    status: status === 'right' ? 'passed' : 'failed',
    output: outputAfter(`This part is ${words}.`),
  };
}

/** One test for each part. One that is unchecked has no score, so the total is given too. */
export function gradescopeOnCode(result: TestResult): GradescopeResults {
  const { marks, unchecked, errors, parts, note } = result;
  const awaiting =
    unchecked > 0 ? `${counted(unchecked, 'mark')} ${unchecked === 1 ? 'awaits' : 'await'} a person.` : [];
  const output = [awaiting, totalSentence(result), errors.map(errorLine), note ?? []].flat().join('\n');
  return { score: marks, output, ...AS_TEXT, tests: parts.map((part) => testOf(part, errors.length > 0)) };
}

export const gradescopeOnNoCode = (reason: string): GradescopeResults => ({
  score: 0,
  output: reason,
  ...AS_TEXT,
  tests: [],
});
