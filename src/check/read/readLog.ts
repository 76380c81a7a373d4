import { checkTextSize, type SizeLimit } from '../../input/text/size';
import { grouped } from '../../words/numbers';
import type { Reading, ReadLog } from '../observations';
import { functionIn } from './functions';
import { type Guess, guessesFor } from './guesses';
import { gatherLists } from './lists';
import { Narrator } from './narrator';
import { playersOf } from './players';
import { type Print, printsOf, type ShapeGroup } from './prints';
import { nothingFound, refuseCompilerErrors, refuseOtherTexts } from './refusals';
import { assignRoles } from './roles';
import { scan } from './scan';
import type { Sheet } from './sheet';
import { asPrinted } from './wrappers';

export const LOG_LIMIT: SizeLimit = {
  bytes: 20_000_000,
  refusal: 'This log is over 20 MB. Give just its first few thousand rounds: a bug shows early.',
};

const LINES_PER_MARK = 64;
const MOST_UNREAD = 4;
const FEWEST_IN_GAME = 30;
const EVIDENCE = new Set(['play', 'hand', 'deck', 'is-better', 'decode', 'crash']);

/** Remembers where every few lines start, since ten million separate lines would not fit in memory. */
function indexLines(text: string): Pick<ReadLog, 'lines' | 'lineAt'> {
  const after = (start: number): number => text.indexOf('\n', start) + 1 || text.length + 1;
  const marks: number[] = [];
  let lines = 0;
  for (let start = 0; start < text.length; start = after(start))
    if (lines++ % LINES_PER_MARK === 0) marks.push(start);
  const lineAt = (line: number): string => {
    if (line < 1 || line > lines) return '';
    let start = marks[Math.floor((line - 1) / LINES_PER_MARK)];
    for (let step = (line - 1) % LINES_PER_MARK; step > 0; step--) start = after(start);
    return text.slice(start, after(start) - 1).replace(/\r+$/, '');
  };
  return { lines, lineAt };
}

/** A second reading costs nothing until the solver asks for it. */
function lazily(read: () => Reading, names: Reading['names']): Reading {
  let reading: Reading | undefined;
  return {
    names,
    get games() {
      return (reading ??= read()).games;
    },
    get notes() {
      return (reading ??= read()).notes;
    },
  };
}

/** The commonest kinds of line that gave no observation and no round number. */
function unreadAmong(sheet: Sheet, prints: Print[], { games }: Reading): ReadLog['unread'] {
  const isSilent = (print: Print): boolean =>
    !print.claim && !functionIn(print) && print.slots.every(({ column }) => column.role === 'nothing');
  const families = new Map<ShapeGroup, number>();
  for (const print of prints.toReversed())
    if (print.shape.count > 0 && print.shape.terms.length > 0 && print.family.count > 2 && isSilent(print))
      families.set(print.family, sheet.lineAt(print.shape.firstRow));
  const lines = new Map([...families].map(([{ count }, line]) => [line, count]));
  if (lines.size === 0) return [];
  for (const { observations } of games) for (const { line } of observations) lines.delete(line);
  return [...lines]
    .map(([line, count]) => ({ line, count }))
    .sort((one, other) => other.count - one.count)
    .slice(0, MOST_UNREAD);
}

/** Turns what a program printed into observations. It knows nothing of the rules. */
export function readLog(given: string): ReadLog {
  checkTextSize(given, LOG_LIMIT);
  const text = asPrinted(given);
  refuseOtherTexts(text);
  const scanned = scan(text);
  const { sheet } = scanned;
  gatherLists(sheet);
  const players = playersOf(sheet.shapes.filter(({ count }) => count > 0));
  const prints = printsOf(sheet, players.seats);
  assignRoles(prints);

  const read = (guess: Guess): Reading => {
    const narrator = new Narrator(sheet, prints, guess);
    const games = narrator.tell();
    const { notes, stoppedAt = scanned.stoppedAt } = narrator;
    if (stoppedAt)
      notes.push(`This log is so long that it was read only as far as line ${grouped(stoppedAt)}.`);
    return { games, names: players.names, notes };
  };
  const [likeliest, ...others] = guessesFor(sheet, prints, players);
  const first = read(likeliest);
  if (first.games.length > 1) others.unshift({ ...likeliest, isOneGame: true });
  if (first.games.length === 1 && first.games[0].observations.length < FEWEST_IN_GAME)
    refuseCompilerErrors(text);
  if (!first.games[0].observations.some(({ kind }) => EVIDENCE.has(kind))) throw nothingFound();
  return {
    ...indexLines(text),
    unread: unreadAmong(sheet, prints, first),
    readings: [first, ...others.map((guess) => lazily(() => read(guess), players.names))],
  };
}
