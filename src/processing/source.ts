import { MOST_CHARACTERS, Unreadable } from './limits';

export interface Tab {
  file: string;
  text: string;
}

/** A line, counted from 1 in its tab. */
interface TabLine {
  file: string;
  line: number;
}

/** An index into the joined text of all tabs. */
export type Offset = number;

export interface Span {
  at: Offset;
  end: Offset;
}

/** A tab of plain Java holds a class of its own name, and no more need be known of it. */
const codeOf = ({ file, text }: Tab): string =>
  file.endsWith('.java')
    ? `class ${file.slice(0, -'.java'.length).replace(/\W/g, '_')} {}`
    : text.replace(/^\ufeff/, '').replace(/\r\r?\n?/g, (end) => (end === '\r\r' ? '\n\n' : '\n'));

/** A sketch's tabs as one text, as Processing joins them. */
export class SketchText {
  readonly text: string;
  private readonly lines: (TabLine & Span)[] = [];

  constructor(readonly tabs: readonly Tab[]) {
    if (tabs.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS)
      throw new Unreadable(`The sketch is over ${MOST_CHARACTERS.toLocaleString('en')} characters long.`);
    const codes = tabs.map(codeOf);
    this.text = codes.join('\n');
    let at = 0;
    codes.forEach((code, tab) =>
      code.split('\n').forEach(({ length }, index) => {
        this.lines.push({ file: tabs[tab].file, line: index + 1, at, end: at + length });
        at += length + 1;
      }),
    );
  }

  private lineAround(at: Offset): TabLine & Span {
    let low = 0;
    let high = this.lines.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.lines[middle].end < at) low = middle + 1;
      else high = middle;
    }
    return this.lines[low];
  }

  placeOf(at: Offset): TabLine {
    const { file, line } = this.lineAround(at);
    return { file, line };
  }

  /** "line 12", with its tab if there are several. */
  nameOfLine(at: Offset): string {
    const { file, line } = this.lineAround(at);
    return this.tabs.length > 1 ? `line ${line} of ${file}` : `line ${line}`;
  }

  lineAt(at: Offset): string {
    return this.textOf(this.lineAround(at));
  }

  textOf({ at, end }: Span): string {
    return this.text.slice(at, end);
  }

  /** On one line, and short enough to stand in a message. */
  excerpt(span: Span): string {
    const text = this.textOf(span).replace(/\s+/g, ' ');
    return text.length > 50 ? `${text.slice(0, 50)}…` : text;
  }
}
