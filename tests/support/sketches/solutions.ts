import { readFileSync } from 'node:fs';

const textOf = (name) => readFileSync(`tests/support/sketches/${name}.pde`, 'utf8');

/** Right solutions in three styles, with what a person would read off each. A seat is a hand, its top and its bottom. */
export const SOLUTIONS = {
  plain: {
    text: textOf('plain'),
    size: 52,
    noCard: -1,
    seats: [
      ['hand1', 'top1', 'bottom1'],
      ['hand2', 'top2', 'bottom2'],
    ],
  },
  grid: {
    text: textOf('grid'),
    size: 60,
    noCard: 77,
    seats: [
      ['piles[0]', 'marks[0][0]', 'marks[0][1]'],
      ['piles[1]', 'marks[1][0]', 'marks[1][1]'],
    ],
  },
  busy: {
    text: textOf('busy'),
    size: 52,
    noCard: -99,
    isReversed: true,
    seats: [
      ['east', 'eastOut', 'eastIn'],
      ['west', 'westOut', 'westIn'],
    ],
  },
};

/** Each edit is the text to find, which must stand just once, and what to put there. */
export function edited(text, ...edits) {
  for (const [find, replacement] of edits) {
    const pieces = text.split(find);
    if (pieces.length !== 2) throw new Error(`"${find}" stands ${pieces.length - 1} times.`);
    text = pieces.join(replacement);
  }
  return text;
}

/** Where a function's body starts and ends, in a sketch that closes each function at the start of a line. */
export function bodyOf(text, name) {
  const start = text.indexOf('{', text.search(new RegExp(`^\\w.* ${name}\\(`, 'm'))) + 1;
  return [start, text.indexOf('\n}', start)];
}

export function withBody(text, name, body) {
  const [start, end] = bodyOf(text, name);
  return `${text.slice(0, start)} ${body}${text.slice(end)}`;
}
