// The format is that of https://gradescope-autograders.readthedocs.io/en/latest/specs/

import { type Aspect, ASPECT_TITLES, ASPECTS, type Report } from '../check/findings';
import type { TestResult } from '../code/checklist';
import { detailLines, errorLine, totalSentence } from '../code/checklistText';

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
  tests: { name: string; score: number; max_score: number; status: 'passed' | 'failed'; output: string }[];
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

/** One test for each part. */
export function gradescopeOnCode(result: TestResult): GradescopeResults {
  const tests = result.parts.map((part): GradescopeResults['tests'][number] => {
    const lead =
      part.marks === null
        ? 'This part is unchecked, and may well be right. Ask your marker to look at it.'
        : `This part is ${part.status === 'stub' ? 'a stub' : part.status}.`;
    const status = part.status === 'right' ? 'passed' : 'failed';
    return {
      name: part.name,
      score: part.marks ?? 0,
      max_score: part.outOf,
      status,
      output: [lead, ...detailLines(part)].join('\n'),
    };
  });
  const output = [totalSentence(result), ...result.errors.map(errorLine), result.note ?? []]
    .flat()
    .join('\n');
  return { output, ...AS_TEXT, tests };
}

export const gradescopeOnNoCode = (reason: string): GradescopeResults => ({
  score: 0,
  output: reason,
  ...AS_TEXT,
  tests: [],
});
