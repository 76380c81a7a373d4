// Undoes what happened to a log after it was printed: a course site's markup, or a console's wrapping.

import { decodeHTML } from 'entities/decode';

const SAMPLE = 40_000;
const MARKUP = /<\/(?:p|div|pre|li|tr|html)>|<br ?\/?>/i;
const UNSHOWN = /<(head|style|script)\b[^]{0,50000}?<\/\1>/gi;
const LINE_END = /(?:<\/(?:p|div|li|tr|h\d)>|<br ?\/?>)(?:\r?\n)?/gi;
const TAG = /<[!/]?[a-z][^<>]{0,500}>/gi;
const CONSOLE_WIDTHS = [80, 100, 120, 132];

const withoutMarkup = (text: string): string =>
  decodeHTML(text.replace(UNSHOWN, '').replace(LINE_END, '\n').replace(TAG, ' '));

/** The column at which lines were cut: none is longer, and those that reach it end in mid-sentence. */
function wrapWidth(sample: string): number | undefined {
  const lines = sample.split(/\r?\n/);
  const width = lines.reduce((most, { length }) => Math.max(most, length), 0);
  const full = lines.filter((line) => line.length === width && /\d/.test(line));
  const isCut =
    full.length > 3 && full.length < lines.length * 0.7 && !full.every((line) => /[|\]]$/.test(line));
  return CONSOLE_WIDTHS.includes(width) && isCut ? width : undefined;
}

/** Joins each cut line, and leaves blank lines after it, so that the rest keep their numbers. */
const unwrapped = (text: string, width: number): string =>
  text.replace(new RegExp(String.raw`^(?:.{${width}}\r?\n){1,40}.*`, 'gm'), (cut) => {
    const parts = cut.split(/\r?\n/);
    return parts.join('') + '\n'.repeat(parts.length - 1);
  });

export function asPrinted(given: string): string {
  const text = given.includes('\n') ? given : given.replaceAll('\r', '\n');
  const sample = text.slice(0, SAMPLE);
  if (MARKUP.test(sample)) return withoutMarkup(text);
  const width = wrapWidth(sample);
  return width ? unwrapped(text, width) : text;
}
