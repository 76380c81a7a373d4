// Text to rows: lines are cut into sentences, and a long run of values becomes one list.

import { tidy } from '../../input/text/tidy';
import { CRASH_WORDS, readCrash } from './crashes';
import { mayStartDrawing, readDrawing } from './drawings';
import { isValue, Lexer, LIST, NUMBER, type Term } from './lexer';
import { Sheet } from './sheet';
import { styleOf } from './style';
import { EMPTY } from './values';
import { ANSWERS, TOP } from './vocabulary';

const MOST_ROWS = 3_000_000;
const LONGEST_SENTENCE = 60;
const LONGEST_LINE = 4000;
const LONGEST_REMEMBERED = 80;
const MOST_REMEMBERED = 8000;
const FEWEST_CARDS = 3;
const FEWEST_NUMBERS = 8;

/** Such as `round;p1;p2`. */
const HEADING_ROW = /^[^;]+;\S[^;]*;\S/;

class Sentences {
  private readonly terms: Term[] = [];
  private readonly values: number[] = [];
  private length = 0;
  private slots = 0;
  private saysSomething = false;

  constructor(
    private readonly sheet: Sheet,
    private readonly lexer: Lexer,
  ) {}

  private end(line: number): void {
    if (this.saysSomething) this.sheet.add(line, this.terms, this.length, this.values);
    this.length = this.slots = 0;
    this.saysSomething = false;
  }

  /** A few numbers are a list only as `[4, 9, 2]` or `4 9 2 top: 0`. */
  private isMarkedAsList(start: number, end: number): boolean {
    const { terms, length } = this.lexer;
    const after = end + 1 < length ? terms[end + 1].key : '';
    return TOP.has(after) || (after === ']' && terms[start - 1]?.key === '[');
  }

  /** Takes the list that starts here, if one does, and returns where it ends. */
  private takeList(start: number): number {
    const { terms, values, length } = this.lexer;
    let kind: Term | undefined;
    let end = start;
    let size = 0;
    for (let at = start; at < length; at++) {
      const term = terms[at];
      if (term.isGlue) continue;
      if (!isValue(term) || (values[at] !== EMPTY && (kind ??= term) !== term)) break;
      end = at;
      size++;
    }
    if (size < FEWEST_CARDS) return start;
    if (kind === NUMBER && size < FEWEST_NUMBERS && !this.isMarkedAsList(start, end)) return start;
    const list = values.slice(start, end + 1).filter((_, at) => isValue(terms[start + at]));
    values[end] = this.sheet.addList(list);
    terms[end] = LIST;
    return end;
  }

  read(text: string, line: number): void {
    this.lexer.read(text);
    const { terms, values, length } = this.lexer;
    const isHeadingRow = HEADING_ROW.test(text) && !terms.slice(0, length).some(isValue);
    for (let at = 0; at < length; at++) {
      if (isValue(terms[at])) {
        at = this.takeList(at);
        this.values[this.slots++] = values[at];
      }
      const term = terms[at];
      if (
        term.key === '.' ||
        term.key === '!' ||
        (term.key === ';' && !isHeadingRow && this.partsClauses(at))
      ) {
        if (this.endsSentence(at)) this.end(line);
        continue;
      }
      this.terms[this.length++] = term;
      this.saysSomething ||= term.kind !== 'mark';
      if ((term.key === '?' && !this.isAnswered(at)) || this.length === LONGEST_SENTENCE) this.end(line);
    }
    this.end(line);
  }

  /** The stops in "KH vs. 4C" and "1. Five of Hearts" end none. */
  private endsSentence(at: number): boolean {
    const { terms, length } = this.lexer;
    return terms[at - 1]?.key !== 'vs' && !(at === 1 && terms[0] === NUMBER && length > 2);
  }

  /** "Is KH better? true" is one sentence. */
  private isAnswered(at: number): boolean {
    return at + 2 === this.lexer.length && ANSWERS.has(this.lexer.terms[at + 1].key);
  }

  /** A semicolon with no word before it, as in `3;KH;4C`, parts the cells of a table. */
  private partsClauses(at: number): boolean {
    const followsWord = this.terms.slice(0, this.length).some(({ kind }) => kind === 'word');
    return this.lexer.length > 3 && (at === 0 || followsWord);
  }
}

/** Where a line that starts here ends. A very long one is taken in pieces. */
function endOfPiece(text: string, start: number, lineEnd: number): number {
  if (lineEnd - start <= LONGEST_LINE) return lineEnd;
  const piece = text.slice(start, start + LONGEST_LINE);
  const cut = Math.max(piece.lastIndexOf(';'), piece.lastIndexOf('.'), piece.lastIndexOf('Round') - 1);
  return start + (cut > LONGEST_LINE / 2 ? cut + 1 : Math.max(piece.lastIndexOf(' '), LONGEST_LINE / 2));
}

/** `stoppedAt` is the line at which the text proved too long to hold. Lines end with \n. */
export function scan(text: string): { sheet: Sheet; stoppedAt?: number } {
  const style = styleOf(text);
  const sheet = new Sheet();
  const sentences = new Sentences(sheet, new Lexer(style));
  const endOf = (from: number): number => {
    const end = text.indexOf('\n', from);
    return end < 0 ? text.length : end;
  };
  const nextCrash = (from: number): number => {
    CRASH_WORDS.lastIndex = from;
    return CRASH_WORDS.exec(text)?.index ?? Infinity;
  };
  let start = 0;
  let line = 1;
  let crashAt = nextCrash(0);
  const lineBelow = (distance: number): string => {
    let from = start;
    for (let step = 0; step < distance && from < text.length; step++) from = endOf(from) + 1;
    return text.slice(from, Math.min(endOf(from), from + LONGEST_LINE));
  };
  // Most lines of a long log have been printed before, word for word.
  const rowsOf = new Map<string, [first: number, end: number]>();
  const readPiece = (piece: string): void => {
    const known = piece.length <= LONGEST_REMEMBERED ? rowsOf.get(piece) : undefined;
    if (known) {
      for (let row = known[0]; row < known[1]; row++) sheet.repeat(row, line);
      return;
    }
    const first = sheet.rows;
    sentences.read(style.clean(tidy(piece)), line);
    if (piece.length <= LONGEST_REMEMBERED && rowsOf.size < MOST_REMEMBERED)
      rowsOf.set(piece, [first, sheet.rows]);
  };
  const skip = (lines: number): void => {
    for (let step = 0; step < lines; step++, line++) start = endOf(start) + 1;
  };

  while (start < text.length) {
    const end = endOf(start);
    if (crashAt < end) {
      const { crash, height, told } = readCrash(lineBelow);
      sheet.addCrash(line + told, crash);
      skip(height + 1);
      crashAt = nextCrash(start);
      if (sheet.isFull) return { sheet, stoppedAt: line };
      continue;
    }
    let height = 0;
    for (let from = start; from < end;) {
      if (sheet.rows >= MOST_ROWS || sheet.isFull) return { sheet, stoppedAt: line };
      const to = endOfPiece(text, from, end);
      const piece = text.slice(from, to);
      const drawing = from === start && mayStartDrawing(piece) ? readDrawing(lineBelow) : undefined;
      if (drawing) sentences.read(drawing.text, line + 1);
      else readPiece(piece);
      height = drawing?.height ?? 0;
      from = to;
    }
    start = end + 1;
    line++;
    skip(height);
  }
  return { sheet };
}
