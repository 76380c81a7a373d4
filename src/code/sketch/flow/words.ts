// What a sketch draws and prints, line by line: in mid-game, and once it is over.

import type { Offset } from '../../../processing/source';

const MOST_LINES = 5000;
const LONGEST_LINE = 200;

export class Words {
  /** Each different line, with the place that showed it. */
  readonly midGame = new Map<string, Offset>();
  readonly ending = new Map<string, Offset>();
  private current = this.midGame;
  /** `print` may leave a line open for the next. */
  private open = { text: '', at: 0 };

  /** Whether so much was shown in mid-game that not all of it is known. */
  get isOverflowing(): boolean {
    return this.midGame.size >= MOST_LINES;
  }

  private keep(line: string, at: Offset): void {
    const words = line.trim().slice(0, LONGEST_LINE);
    const kept = this.current === this.midGame ? patternOf(words) : words;
    if (kept && this.current.size < MOST_LINES && !this.current.has(kept)) this.current.set(kept, at);
  }

  draw(text: string, at: Offset): void {
    for (const line of text.split('\n', 50)) this.keep(line, at);
  }

  print(text: string, at: Offset): void {
    const lines = (this.open.text + text).split('\n');
    this.open = { text: (lines.pop() as string).slice(0, LONGEST_LINE), at };
    for (const line of lines) this.keep(line, at);
  }

  closeLine(): void {
    this.print('\n', this.open.at);
  }

  beginEnding(): void {
    this.closeLine();
    this.current = this.ending;
  }
}

/** A line without what changes in a game: its cards and its figures. */
export const patternOf = (line: string): string =>
  line.replace(/\b(10|[\dAJQKTX])[CSDH]\b|-?[\d.]*\d/gi, '#');
