import type { Pair } from '../../engine/cards';
import { inHalves } from '../../engine/rules';
import { counted } from '../../words/numbers';
import { quoted } from '../../words/text';
import { InputError } from '../error';
import { isEmptyBin } from '../text/tokens';
import { namesDeck, sideOf } from './labels';
import { type Divider, type Item, notACard, type Piece, where } from './pieces';

const isItem = (piece: Piece): piece is Item => piece.kind === 'item';

/** The runs of items between dividers of these kinds. */
function splitAt(pieces: Piece[], ...kinds: Divider['kind'][]): Item[][] {
  const parts: Item[][] = [[]];
  for (const piece of pieces) {
    if (isItem(piece)) parts[parts.length - 1].push(piece);
    else if (kinds.includes(piece.kind)) parts.push([]);
  }
  return parts.filter((part) => part.length > 0);
}

/** A divider that stands between every two cards only separates cards. */
const isolates = (parts: Item[][]): boolean => parts.length > 2 && parts.every((part) => part.length === 1);

/** The labels and headings between a hand's first card and the card before it. */
function labelsOf(pieces: Piece[], hand: Item[]): Divider[] {
  const before = pieces.slice(0, pieces.indexOf(hand[0]));
  return before
    .slice(before.findLastIndex(isItem) + 1)
    .filter((piece): piece is Divider => piece.kind === 'label' || piece.kind === 'heading');
}

export function emptyHand(player: number): InputError {
  return new InputError(`Player ${player + 1}'s hand is empty. Give each player at least one card.`);
}

/** Hands that are announced by their lengths, as on CodinGame and on Codeforces. */
function splitByCounts(pieces: Piece[], notes: string[]): Item[][] | undefined {
  const lines = splitAt(pieces, 'line');
  const items = lines.flat();
  const countAt = (at: number): number => (items[at]?.token.kind === 'number' ? items[at].token.value : NaN);
  const standsAlone = (at: number): boolean =>
    lines.some((line) => line.length === 1 && line[0] === items[at]);
  if (!standsAlone(0)) return undefined;

  const second = countAt(0) + 1;
  const marked = splitAt(pieces, 'bar', 'label');
  const agrees = marked.length === 1 || marked[0].length === second;
  if (second > 1 && agrees && standsAlone(second) && countAt(second) === items.length - second - 1) {
    notes.push(`${countAt(0)} and ${countAt(second)} are read as the hands' lengths, not as cards.`);
    return [items.slice(1, second), items.slice(second + 1)];
  }
  const hands = lines.slice(1);
  const counts = hands.length === 2 && hands.every((hand) => hand[0].token.value === hand.length - 1);
  if (!counts || countAt(0) !== items.length - 3 || items.some(({ token }) => token.kind !== 'number'))
    return undefined;
  notes.push('The first number of each line is read as a count, not as a card.');
  return hands.map((hand) => hand.slice(1));
}

/** Splits at the strongest kind of divider that the text uses. One part is a deck. */
function splitByDividers(pieces: Piece[], notes: string[]): Item[][] {
  const lines = splitAt(pieces, 'line');
  const barsAreCells = lines.length > 1 && isolates(splitAt(pieces, 'bar', 'line')) && lines[0].length > 1;
  const marked = barsAreCells ? splitAt(pieces, 'label') : splitAt(pieces, 'bar', 'label');
  if (marked.length > 1) return marked;

  const bracketed = splitAt(pieces, 'bracket');
  if (bracketed.length > 1 && !isolates(bracketed)) return bracketed;
  const [items] = marked;
  const first = pieces.indexOf(items[0]);
  const last = pieces.indexOf(items[items.length - 1]);
  const has = (kind: Divider['kind'], within: Piece[]): boolean =>
    within.some((piece) => piece.kind === kind);
  const before = pieces.slice(0, first);
  const after = pieces.slice(last);
  const oneList = bracketed.length === 1 && has('bracket', before);

  if (!barsAreCells && has('bar', pieces)) throw emptyHand(has('bar', after) ? 1 : 0);
  const emptyList = pieces.findIndex(
    (piece, at) => !isItem(piece) && piece.text === '[' && (pieces[at + 1] as Divider).text === ']',
  );
  if (emptyList >= 0) throw emptyHand(emptyList > first ? 1 : 0);
  const label = labelsOf(pieces, items).findLast(({ kind }) => kind === 'label');
  const nextLabel = after.find((piece) => piece.kind === 'label' && sideOf(piece.text) !== undefined);
  const side = label && sideOf(label.text);
  if (side !== undefined || nextLabel) throw emptyHand(side === 1 ? 0 : 1);
  if (oneList || (label && namesDeck(label.text) && label.line === items[0].line)) return marked;

  const headed = splitAt(pieces, 'heading');
  if (headed.length > 1 && lines.length > 2) {
    if (labelsOf(pieces, items).length > 0) return headed;
    const [{ text, line }] = labelsOf(pieces, headed[1]);
    throw new InputError(
      `${quoted(text)} ${where(line)} is not a card. Take it out, or put a | between the hands.`,
    );
  }
  const blocks = splitAt(pieces, 'gap');
  if (blocks.length === 2 || (blocks.length > 2 && !isolates(blocks))) return blocks;
  if (lines.length > 1) return isolates(lines) ? marked : lines;

  const clauses = splitAt(pieces, 'semicolon');
  const cells = splitAt(pieces, 'comma');
  const inTwoCells = cells.length === 2 && cells.every((cell) => cell.length > 1);
  const withoutClauses = inTwoCells ? cells : marked;
  const parts = clauses.length > 1 && !isolates(clauses) ? clauses : withoutClauses;
  if (parts.length === 2)
    notes.push(`Player 2's hand is taken to start at ${quoted(parts[1][0].token.text)}.`);
  return parts;
}

/** A pasted array's cards, top first: where they wrap around its end, the top is after the empty bins. */
function unwrap(bins: Item[], player: string, notes: string[]): Item[] {
  const empty = bins.map(({ token }) => isEmptyBin(token));
  const tops = bins.filter((_, bin) => !empty[bin] && empty.at(bin - 1));
  if (tops.length > 1) {
    throw new InputError(
      `${player} has empty bins in two places between its cards: before ${quoted(tops[0].token.text)} ` +
        `and before ${quoted(tops[1].token.text)} ${where(tops[1].line)}. No ring looks like that: ` +
        'a card was lost, or a bin was not cleared.',
    );
  }
  const top = Math.max(bins.indexOf(tops[0]), 0);
  if (top > 0 && !empty[0])
    notes.push(`${player} wraps around, so its top card is ${quoted(bins[top].token.text)}.`);
  return [...bins.slice(top), ...bins.slice(0, top)].filter(({ token }) => !isEmptyBin(token));
}

/** Words between two cards of one hand are more likely a mistyped card than a heading. */
function refuseWordsWithin(hand: Item[], pieces: Piece[]): void {
  const within = pieces.slice(pieces.indexOf(hand[0]), pieces.indexOf(hand[hand.length - 1]));
  const heading = within.find((piece): piece is Divider => piece.kind === 'heading');
  if (heading)
    throw new InputError(
      `${quoted(heading.text)} ${where(heading.line)} is not a card. Correct it, or take it out.`,
    );
}

/** If only one hand has a label, a heading such as "Ida: 10X" is the other's label and a mistyped card. */
function refuseSpoiltLabel(pieces: Piece[]): void {
  const labels = pieces.filter((piece): piece is Divider => piece.kind === 'label');
  if (labels.length !== 1 || namesDeck(labels[0].text)) return;
  const labelAt = pieces.indexOf(labels[0]);
  const headsBothHands =
    labelAt < pieces.findIndex(isItem) &&
    sideOf(labels[0].text) === undefined &&
    (['bar', 'line', 'bracket', 'semicolon'] as const).some((kind) => splitAt(pieces, kind).length === 2);
  for (const piece of pieces.slice(headsBothHands ? labelAt : 0)) {
    if (piece.kind === 'heading' && piece.unsure) throw notACard(piece.unsure, piece.line);
  }
}

/** Both hands, player 1's first, with no empty bins. */
export function findHands(pieces: Piece[], notes: string[]): Pair<Item[]> {
  refuseSpoiltLabel(pieces);
  const unsure = pieces.flatMap((piece) => (piece.kind === 'label' && piece.unsure ? piece : []));
  const lone = pieces.filter(({ kind }) => kind === 'label').length === 1 ? unsure[0] : undefined;
  if (lone?.unsure && !namesDeck(lone.text)) throw notACard(lone.unsure, lone.line);
  if (!pieces.some(isItem)) {
    throw new InputError('There are no cards here. Type two hands, top card first, such as AC 3C | 4C 2C.');
  }
  for (const { text, line } of unsure) notes.push(`${quoted(text)} ${where(line)} is read as a name.`);

  const parts = splitByCounts(pieces, notes) ?? splitByDividers(pieces, notes);
  if (parts.length > 2) {
    const [{ token, line }] = parts[2];
    const inColumns = parts.every((part) => part.length <= 2) && parts[0][0].line !== line;
    throw new InputError(
      `War takes two hands, but this has ${parts.length}: a third starts at ${quoted(token.text)} ${where(line)}. ` +
        (inColumns
          ? 'If these are two columns, head them Player 1 and Player 2.'
          : 'Put one | between the two hands.'),
    );
  }
  for (const part of parts) refuseWordsWithin(part, pieces);
  if (parts.length === 1) {
    const deck = unwrap(parts[0], 'The array', notes);
    notes.push(`One list with no split is a deck: its ${counted(deck.length, 'card')} are dealt in halves.`);
    return inHalves(deck);
  }

  const sides = parts.map((part) => {
    const label =
      part.length > 0 ? labelsOf(pieces, part).findLast(({ kind }) => kind === 'label') : undefined;
    return label && sideOf(label.text);
  });
  if (sides[0] !== undefined && sides[0] === sides[1]) {
    throw new InputError(
      `Both hands are labelled as player ${sides[0] + 1}'s. Correct the label above or ${where(parts[1][0].line)}.`,
    );
  }
  if (sides[0] === 1 || sides[1] === 0) parts.reverse();
  return [unwrap(parts[0], "Player 1's array", notes), unwrap(parts[1], "Player 2's array", notes)];
}
