// Cards that are drawn as boxes, one above another or side by side.

import { tidy } from '../../input/text/tidy';

const TOP_EDGE = /^\s*[+.,/┌╭╔┏]?[-_─═━]{3}/;
const CELL = /[|║]([^|║]*)[|║]/g;
const RANK =
  /(?<![a-z\d])(?:1[0-4]|[1-9AJQKT]|ace|jack|queen|king)(?![a-z\d])|(?:10|[2-9AJQKT])(?=[CSDH]\b)/i;
const SUIT = /[♣♠♦♥]|clubs|spades|diamonds|hearts|(?<![a-z])[CSDH]\b|(?<=\b[AJQKT])[CSDH]\b/i;
const TALLEST = 12;
const WIDEST = 200;

export const mayStartDrawing = (line: string): boolean => line.length < WIDEST && TOP_EDGE.test(line);

/** The cards in the boxes under a top edge, as text, and how many lines they fill. */
export function readDrawing(
  lineBelow: (distance: number) => string,
): { text: string; height: number } | undefined {
  const boxes: string[] = [];
  let height = 0;
  for (; height < TALLEST; height++) {
    const line = lineBelow(height + 1);
    if (line.length > WIDEST || !/[|│┃║]/.test(line)) break;
    [...tidy(line).matchAll(CELL)].forEach(([, cell], box) => {
      boxes[box] = `${boxes[box] ?? ''} ${cell.replaceAll('_', ' ')}`;
    });
  }
  if (height < 2) return undefined;
  const cards: string[] = [];
  for (const box of boxes) {
    const rank = RANK.exec(box)?.[0];
    const suit = SUIT.exec(box)?.[0] ?? '';
    const rest = box.replaceAll(rank ?? ' ', '').replaceAll(suit || ' ', '');
    // A table or a banner has other things in its cells.
    if (/\d|[a-z]{3}/i.test(rest)) return undefined;
    if (rank) cards.push(`${rank} ${suit}`);
  }
  return { text: cards.join(' , '), height };
}
