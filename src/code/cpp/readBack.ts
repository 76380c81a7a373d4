// Reads what the test file printed, or what the compiler said of it, as a checklist.

import {
  type Card,
  getNumber,
  getPoints,
  makeCard,
  NUMBER_LETTERS,
  type Pair,
  SUIT_LETTERS,
} from '../../engine/cards';
import { judge } from '../../engine/judge';
import { explainBattle } from '../../explain/sentences';
import { InputError } from '../../input/error';
import { cardLabel } from '../../words/cards';
import { shortened } from '../../words/text';
import {
  checklistOf,
  type CodeError,
  type CodeFinding,
  type Judged,
  partOf,
  type Status,
  type TestResult,
} from '../checklist';
import { baseName } from '../sketch/tabs';
import { TEST_FILE } from './files';
import { CLASS_PARTS, type ClassPart, COMPARING, isClassPart, MAIN_UNTESTED } from './parts';
import type { Shape } from './shape';

const ROW = /^(\S+|Deck\(cards, size\))\s+(right|wrong|missing|unchecked)$/;
const PAIR = /^(10|[2-9AJQK])([CSDH]) \S+ (10|[2-9AJQK])([CSDH]) /;
const COMPILER_ERROR = /^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.+)/;
const LINKER_ERROR = /(?:^|\s)([^\s:]+):\S* ((?:undefined reference to|multiple definition of) [^;]+)/;
// eslint-disable-next-line no-control-regex -- a terminal's colours start with one
const COLOURS = /\x1b\[[\d;]*[mK]/g;
const MOST_ERRORS = 20;

const cardOf = (number: string, suit: string): Card =>
  makeCard(NUMBER_LETTERS.indexOf(number.replace('10', 'T')), SUIT_LETTERS.indexOf(suit));

function ruleOn(part: ClassPart, cards: Pair<Card>): string {
  if (part === '+')
    return `${cards.map((card) => `${cardLabel(card)} counts ${getPoints(card)}`).join(', and ')}.`;
  if (part === '==' || part === '!=') return 'Only the values count, not the suits.';
  if (getNumber(cards[0]) === getNumber(cards[1])) return 'Of two equal values, neither wins.';
  return explainBattle({ cards, judgement: judge(COMPARING, cards) }, COMPARING);
}

function findingOn(
  part: ClassPart,
  message: string,
  { functions, files, destroysResult }: Shape,
): CodeFinding {
  const isOfCopy = part === 'getCard' && message.includes('applies ~');
  const home = isOfCopy ? destroysResult : functions[part].at(0);
  const code = home && files.find(({ file }) => file === home.file)?.text.split(/\r\n?|\n/)[home.line - 1];
  const place = home && { file: home.file, line: home.line, code: shortened(code?.trim() ?? '', 200) };
  if (isOfCopy) return { message, ...place, hint: 'Return a reference, as in Card & getCard(int index).' };
  const pair = PAIR.exec(message);
  if (!pair) return { message, ...place };
  const cards: Pair<Card> = [cardOf(pair[1], pair[2]), cardOf(pair[3], pair[4])];
  return { message, ...place, cards, ...(message.includes('should give') && { hint: ruleOn(part, cards) }) };
}

function resultOf(judged: (part: ClassPart) => Judged, errors: CodeError[] = []): TestResult {
  const parts = CLASS_PARTS.map((part) => partOf(part, 1, judged(part)));
  return { ...checklistOf('card-wars', parts, errors), note: MAIN_UNTESTED };
}

/** A result in which nothing could be tested. */
export const untested = (message: string, errors?: CodeError[]): TestResult =>
  resultOf(() => ({ status: 'unchecked', findings: [{ message }], notes: [] }), errors);

function errorsIn(lines: string[], { card }: Shape): CodeError[] {
  const errors = lines.flatMap((text): CodeError | [] => {
    const compiled = COMPILER_ERROR.exec(text);
    const linked = LINKER_ERROR.exec(text);
    if (compiled) return { file: baseName(compiled[1]), line: Number(compiled[2]), message: compiled[3] };
    if (!linked) return [];
    const file = baseName(linked[1]);
    return { file: file === TEST_FILE ? card.file : file, line: 1, message: linked[2] };
  });
  const distinct = new Map(
    errors.map((error) => [error.line > 1 ? JSON.stringify(error) : error.message, error]),
  );
  return [...distinct.values()].slice(0, MOST_ERRORS);
}

/** The last checklist in the text counts. Anything else, and a checklist that is cut short, throws an InputError. */
export function readBack(printed: string, shape: Shape, hasCompiled = false): TestResult {
  const all = printed
    .replace(COLOURS, '')
    .split(/\r\n?|\n/)
    .map((line) => line.slice(0, 1000).replace(/\s/g, ' ').trim());
  const end = all.findLastIndex((line) => line.startsWith('End of the checklist'));
  // Once it has compiled, whatever looks like an error is the student's program talking.
  const errors = hasCompiled ? [] : errorsIn(all.slice(end + 1), shape);
  const own = errors.filter(({ file }) => file !== TEST_FILE);
  if (own.length > 0) return untested('It cannot be tested until the files compile.', own);
  if (errors.length > 0)
    return untested(
      `The test file does not fit these classes, which may well be right. The compiler says: ${errors[0].message}`,
    );

  const found = new Map<ClassPart, { status: Status; details: string[] }>();
  let details: string[] = [];
  const start = all.findLastIndex((line) => ROW.exec(line)?.[1] === CLASS_PARTS[0]);
  for (const line of all.slice(Math.max(start, 0), end > start ? end : undefined)) {
    const [, name, status] = ROW.exec(line) ?? [];
    if (name && isClassPart(name)) found.set(name, { status: status as Status, details: (details = []) });
    else if (/^(-|Note:) /.test(line)) details.push(line);
    // A terminal may have broken a long line.
    else if (details.length > 0 && line && end > start) details.push(`${details.pop()} ${line}`);
  }
  if (found.size === 0)
    throw new InputError('This is not what the test printed. Run the command, and paste all that it prints.');
  const lost = CLASS_PARTS.find((part) => !found.has(part));
  if (lost) throw new InputError(`The checklist has no row for ${lost}. Paste all that the command printed.`);
  return resultOf((part) => {
    const { status, details } = found.get(part) as { status: Status; details: string[] };
    const startingWith = (mark: string): string[] =>
      details.flatMap((line) => (line.startsWith(mark) ? line.slice(mark.length) : []));
    return {
      status,
      findings: startingWith('- ').map((message) => findingOn(part, message, shape)),
      notes: startingWith('Note: '),
    };
  });
}
