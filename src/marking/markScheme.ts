// What a teacher's own scheme makes each part worth.

import { dsvFormat } from 'd3-dsv';
import { checklistOf, partOf, type TestResult } from '../code/checklist';
import { CLASS_PARTS, isClassPart } from '../code/cpp/parts';
import { FLOW, FUNCTION_NAMES } from '../code/sketch/handout';
import { InputError } from '../input/error';
import type { SizeLimit } from '../input/text/size';
import { nearMiss } from '../processing/diagnostics';
import { PRESET_TITLES } from '../words/names';
import { quoted } from '../words/text';

export type MarkScheme = ReadonlyMap<string, number>;

export const MARK_SCHEME_LIMIT: SizeLimit = { bytes: 100_000, refusal: 'The file of marks is over 100 kB.' };

const NAMES = [...FUNCTION_NAMES, FLOW.name, ...CLASS_PARTS];
const MOST_MARKS = 1000;

/** `operator >`, `getsuit()` and the `'==` of our own CSV file all name a part. */
const keyOf = (name: string): string => name.toLowerCase().replace(/\s|^'|^operator|\(\)$/g, '');

const partCalled = (typed: string): string | undefined => NAMES.find((name) => keyOf(name) === keyOf(typed));

/** From rows such as `doRound,4`. Below any title or headings, every row must be one. */
export function readMarkScheme(text: string): MarkScheme {
  const delimiter = [';', '\t', '|'].find((mark) => new RegExp(`[${mark}][\\s"]*\\d`).test(text)) ?? ',';
  const scheme = new Map<string, number>();
  dsvFormat(delimiter)
    .parseRows(text)
    .forEach((row, index) => {
      const refuse = (fault: string): never => {
        throw new InputError(`Line ${index + 1} of the file of marks: ${fault}`);
      };
      const cells = row.map((cell) => cell.trim()).filter(Boolean);
      // `Deck(cards, size),2` is typed without its quotes.
      if (/^deck\s*\(\w+$/i.test(cells[0])) cells.splice(0, 2, `${cells[0]},${cells[1]}`);
      if (partCalled(cells[1] ?? '') && !partCalled(cells[0])) cells.unshift(...cells.splice(1, 1));
      const [typed = '', marks = '', extra] = cells;
      const name = partCalled(typed);
      const isHeading = scheme.size === 0 && !name && !/^[-\d.,]+$/.test(marks);
      if (cells.length === 0 || isHeading || /^(#|total$)/i.test(typed)) return;
      const near = nearMiss(typed, NAMES);
      if (!name)
        return refuse(`there is no part called ${quoted(typed)}.${near ? ` Did you mean ${near}?` : ''}`);
      if (scheme.has(name)) refuse(`${name} has its marks already.`);
      if (/^\d+$/.test(extra ?? '')) refuse(`${name} has two numbers. Write a half as 0.5.`);
      const value = /^\d*[.,]?\d{1,2}$/.test(marks) ? Number(marks.replace(',', '.')) : NaN;
      if (!(value <= MOST_MARKS))
        refuse(
          `the marks of ${name} must be a number from 0 to ${MOST_MARKS} with at most two decimals, not ${quoted(marks)}.`,
        );
      scheme.set(name, value);
    });
  if (scheme.size === 0)
    throw new InputError('The file of marks names no part. Give it rows such as doRound,4.');
  return scheme;
}

export function expectSchemeFor(assignment: TestResult['assignment'], scheme?: MarkScheme): void {
  const isForClasses = assignment === 'card-wars';
  if (scheme && ![...scheme.keys()].some((name) => isClassPart(name) === isForClasses))
    throw new InputError(
      `The file of marks names no part of ${PRESET_TITLES[assignment]}, which this code is. It is for the other assignment.`,
    );
}

/** A part that the scheme leaves out keeps its own marks. */
export function reweighed(result: TestResult, scheme?: MarkScheme): TestResult {
  if (!scheme) return result;
  const parts = result.parts.map((part) => partOf(part.name, scheme.get(part.name) ?? part.outOf, part));
  return { ...result, ...checklistOf(result.assignment, parts, result.errors, FLOW.name) };
}
