import { grouped } from '../../words/numbers';
import { quoted } from '../../words/text';
import { InputError } from '../error';
import { isDoubtful, isEmptyBin, LOST_BYTE, type Token, tokenize } from '../text/tokens';
import { isAside, sideOf, textOf } from './labels';
import { isNearCard, startsHalfCard, startsNearCard } from './nearCards';

/** A card, a number or an empty bin. */
export interface Item {
  kind: 'item';
  token: Token;
  line: number;
}

/** A place where one hand may end and the other begin. */
export interface Divider {
  kind: 'bar' | 'label' | 'heading' | 'bracket' | 'gap' | 'line' | 'semicolon' | 'comma';
  line: number;
  text: string;
  /** The word of a label or a heading that may as well be a mistyped card. */
  unsure?: Token;
}

export type Piece = Item | Divider;

export interface Line {
  number: number;
  text: string;
  /** A cell of a table, where nothing but a card may stand. */
  isCell?: boolean;
}

const DIVIDERS = new Map<string, Divider['kind']>([
  ['|', 'bar'],
  ...[...'[]{}()'].map((mark) => [mark, 'bracket'] as const),
  ...[';', '/', 'vs', 'versus', 'against'].map((mark) => [mark, 'semicolon'] as const),
  [',', 'comma'],
  ['\t', 'comma'],
]);
const FILLERS = new Set([...'\'"`.-_<>•·&+→\\', 'and', 'then']);
const CODE = /\bnew +\w+ *\[\d*\]|\b(?:Card|Arrays\.asList|List\.of|deque|(?:np\.)?array)(?=\()/g;
/** A spreadsheet's errors, such as #N/A, are no comments. */
const COMMENT = /(?:^|\s)(?:#(?!\d|N\/A|[A-Z/0]{3,8}[!?])|\/\/)(.*)/;
const INDEX = /^\s*(?:[a-z]\w* ?)?\[(\d+)\]\s*[=:]?(?=\s*["']?[^\s[\]|,;=:])|^\s*(\d+)(?::|[.)]\s)/i;

const isItem = (token: Token): boolean =>
  token.kind === 'card' || token.kind === 'number' || isEmptyBin(token);
const isJoker = ({ key }: Token): boolean => key.startsWith('joker');
const isColon = ({ key }: Token): boolean => key === ':' || key === '=';
const isStranger = (token: Token): boolean =>
  !isItem(token) && !DIVIDERS.has(token.key) && !FILLERS.has(token.key);
const isProse = (token: Token): boolean =>
  token.kind === 'word' &&
  isStranger(token) &&
  token.text.length > 2 &&
  token.rank < 0 &&
  token.suit < 0 &&
  !isJoker(token) &&
  !isNearCard(token);
const isCardPart = ({ kind, rank, suit }: Token): boolean => kind === 'word' && (rank >= 0 || suit >= 0);
const namesSide = (tokens: Token[]): boolean => sideOf(textOf(tokens)) !== undefined;

export const where = (line: number): string => `on line ${grouped(line)}`;

const notUtf8 = (line: number): InputError =>
  new InputError(
    `A sign among the cards ${where(line)} cannot be read, and shows as ${LOST_BYTE}. Save the file as UTF-8.`,
  );

export function notACard(token: Token, line: number): InputError {
  const { text, rank, suit, key } = token;
  if (text.includes(LOST_BYTE)) return notUtf8(line);
  let fix = 'Write a number or A, J, Q, K, and then a suit: 7C, 10H, Q♠ or "ace of diamonds".';
  if (rank >= 0) fix = `Give it a suit, as in ${text}${text.length > 2 ? ' of spades' : 'S'}.`;
  if (suit >= 0) fix = 'Put a number or A, J, Q, K before the suit.';
  if (isJoker(token)) fix = 'War Table has no jokers: take it out.';
  if (key === '?') fix = 'If it was a suit, it was lost in saving: save the file as UTF-8.';
  return new InputError(`${quoted(text)} ${where(line)} is not a card. ${fix}`);
}

/** A line of words, as against cards with a mistake among them. */
function isHeading(tokens: Token[]): boolean {
  const words = tokens.filter(isProse);
  const halfCard = tokens.some(
    ({ key }, at) => key === 'of' && (tokens[at - 1]?.rank >= 0 || tokens[at + 1]?.suit >= 0),
  );
  const cards = tokens.filter((token) => token.kind === 'card' && !isDoubtful(token)).length;
  const items = tokens.filter(isItem).length;
  if (words.length === 0 || (halfCard && words.length < 3)) return false;
  if (cards > 0)
    return words.length > cards + 1 && !isItem(tokens.findLast(({ kind }) => kind !== 'mark') as Token);
  const hasPart = tokens.some(
    ({ kind, key, rank, suit }) => kind === 'word' && key !== 'a' && (rank >= 0 || suit >= 0),
  );
  return items <= words.length && !(hasPart && words.length === 1 && sideOf(textOf(tokens)) === undefined);
}

/** How many tokens make a label that ends in a colon, which never holds a card. */
function colonLabelLength(rest: Token[], opensLine: boolean): number {
  const colon = rest.findIndex(isColon);
  if (colon <= 0) return 0;
  const words = rest.slice(0, colon);
  const numbersInARow = words.some(({ kind }, at) => kind === 'number' && words[at + 1]?.kind === 'number');
  if (numbersInARow || words.some(({ key }) => key === '|')) return 0;
  const isSentence = opensLine && words.filter(isProse).length > Math.max(words.filter(isItem).length, 2);
  const isWord = (token: Token, at: number): boolean =>
    isDoubtful(token) && (isSentence || namesSide([token]) || (at > 0 && at === colon - 1));
  // Initials, as in `KC: KS AH` over `JD: TD 5H`.
  if (opensLine && colon === 1) return 2;
  if (words.some((token, at) => token.kind === 'card' && !isWord(token, at))) return 0;
  return colon > 1 && startsWithSpoiltCard(words, opensLine) ? 0 : colon + 1;
}

/** Whether a label's first word is rather the last card of the hand before it. */
function startsWithSpoiltCard(words: Token[], opensLine: boolean): boolean {
  const [first, ...others] = words;
  if (namesSide([first]) || (namesSide(words.slice(0, 2)) && !namesSide([others[0]]))) return false;
  if (startsHalfCard(words, 0)) return true;
  if (opensLine) return isNearCard(first) && namesSide(others);
  return isNearCard(first) || (isCardPart(first) && others[0].key !== '(' && namesSide(others));
}

/** How many tokens make a label with no colon: words up to the first card, or what nearly is one. */
function bareLabelLength(rest: Token[], opensLine: boolean): number {
  let length = 0;
  for (; length < rest.length; length++) {
    const token = rest[length];
    const completesSide = !namesSide(rest.slice(0, length)) && namesSide(rest.slice(0, length + 1));
    const isArticle = length > 0 && token.text === 'a' && /^(?:hand|deck|pile)$/.test(rest[length + 1]?.key);
    if (isArticle) continue;
    if ((completesSide && (length > 0 || !isItem(token))) || token.key === '#' || token.key === '_') continue;
    if (token.kind !== 'word' || isItem(token) || startsNearCard(rest, length)) break;
    if (isCardPart(token) && (length > 0 || !opensLine)) break;
  }
  const words = rest.slice(0, length);
  return namesSide(words) || (opensLine && words.every(isProse)) ? length : 0;
}

function labelLength(tokens: Token[], start: number, opensLine: boolean): number {
  const rest = tokens.slice(start, start + 24);
  return colonLabelLength(rest, opensLine) || bareLabelLength(rest, opensLine);
}

/** Whether the token before a colon is a name, as against the last card of a hand that the colon ends. */
function isNameBeforeColon(token: Token, earlier: Piece[], isOnlyColon: boolean): boolean {
  if (!isItem(token) && !isNearCard(token) && !isCardPart(token)) return true;
  if (isOnlyColon) return earlier.length === 0 && !isItem(token);
  if (earlier.at(-1)?.kind !== 'item' && earlier.at(-2)?.kind !== 'item') return true;
  const label = earlier.find((piece): piece is Divider => piece.kind === 'label');
  return namesSide([token]) || (label !== undefined && !isItem(token) && sideOf(label.text) === undefined);
}

function piecesOfTokens(tokens: Token[], line: number, isOnlyColon: boolean, notes: string[]): Piece[] {
  const pieces: Piece[] = [];
  const firstItem = tokens.findIndex(isItem);
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const beforeColon = at + 1 < tokens.length && isColon(tokens[at + 1]);
    const startsLabel = beforeColon ? isNameBeforeColon(token, pieces, isOnlyColon) : isStranger(token);
    if (
      !beforeColon &&
      pieces.at(-1)?.kind === 'label' &&
      isNearCard(token) &&
      !namesSide(tokens.slice(at, at + 1))
    )
      throw notACard(token, line);
    const length =
      startsLabel && token.kind !== 'mark' ? labelLength(tokens, at, firstItem < 0 || at <= firstItem) : 0;
    if (length > 0) {
      const text = textOf(tokens.slice(at, at + length));
      const hasColon = isColon(tokens[at + length - 1]);
      const named = sideOf(text) !== undefined;
      const sure = isNearCard(token) ? hasColon && named : hasColon || named;
      if (!sure && !hasColon && named && pieces.at(-1)?.kind === 'label') throw notACard(token, line);
      at += length - 1;
      if (isAside(text) && tokens[at + 1]?.kind === 'number' && tokens[at + 2]?.kind !== 'number') {
        notes.push(
          `${quoted(`${text} ${tokens[++at].text}`)} ${where(line)} is not a card, and is left out.`,
        );
      } else pieces.push({ kind: 'label', line, text, unsure: sure ? undefined : token });
    } else if (isItem(token)) pieces.push({ kind: 'item', token, line });
    else if (token.key === ':' && pieces.at(-1)?.kind === 'item')
      pieces.push({ kind: 'bar', line, text: ':' });
    else if (isStranger(token)) throw notACard(token, line);
    else if (DIVIDERS.has(token.key))
      pieces.push({ kind: DIVIDERS.get(token.key) ?? 'comma', line, text: token.text });
  }
  return pieces;
}

/** Whether a line with a label holds a hand, or a title such as "Saved: last week". */
function isTitle(tokens: Token[], hasCards: boolean): boolean {
  const first = tokens.findIndex(({ kind }) => kind !== 'mark');
  const length = first < 0 || !isStranger(tokens[first]) ? 0 : labelLength(tokens, first, true);
  if (length === 0) return isHeading(tokens);
  const label = textOf(tokens.slice(first, first + length));
  const rest = tokens.slice(first + length);
  const items = rest.filter(isItem);
  const marked = isColon(tokens[first + length - 1]);
  if (sideOf(label) !== undefined && length < 4 && rest.length > 0 && startsNearCard(rest, 0)) return false;
  if (rest.every(({ kind }) => kind === 'mark') && items.length === 0) {
    return marked ? false : isHeading(tokens) && (sideOf(label) === undefined || length > 4);
  }
  if (sideOf(label) !== undefined) return isHeading(tokens) && rest.some(isProse) && !marked;
  if (items.every(({ kind }) => kind === 'number') && (hasCards || (items.length < 2 && !marked)))
    return true;
  return rest.some(isStranger) && isHeading(tokens);
}

/** In a heading such as "Ida: 10X", what would be a card if the heading were a label. */
function cardInHeading(tokens: Token[]): Token | undefined {
  const at = tokens.findIndex(
    (token, index) => index > 0 && (startsNearCard(tokens, index) || token.rank >= 0),
  );
  if (at < 0 || isAside(textOf(tokens.slice(0, at)))) return undefined;
  const isShort = tokens.slice(0, at).filter(isProse).length < 3 && !tokens.slice(at + 3).some(isProse);
  return isShort ? tokens[at] : undefined;
}

/** Arrays printed a bin to a line: the indices go, and a second index 0 starts the second hand. */
function withoutIndices(lines: Line[]): Line[] {
  const indices = lines.map(({ text }) => INDEX.exec(text));
  const indexed = lines.flatMap(({ text }, at) => (indices[at] ? text.slice(indices[at][0].length) : []));
  if (indexed.length < 2) return lines;
  if (indexed.some((rest) => tokenize(rest).filter(isItem).length !== 1)) {
    return lines.map((line) => ({ ...line, text: line.text.replace(/^\s*([12])[.)]\s/, '$1: ') }));
  }
  let first: number | undefined;
  let expected = 0;
  return lines.map((line, at) => {
    const match = indices[at];
    if (!match) return line;
    const index = Number(match[1] ?? match[2]);
    const restarts = index === first;
    if (first !== undefined && !restarts && index !== expected) {
      throw new InputError(
        `Index ${index} ${where(line.number)} follows index ${expected - 1}. Paste every line of both arrays, in order.`,
      );
    }
    first ??= index;
    expected = index + 1;
    return { ...line, text: `${restarts ? '| ' : ''}${line.text.slice(match[0].length)}` };
  });
}

/** A lost byte may have been a suit, a space or a minus sign, so only a label or a line of prose may have one. */
function hasLostByteAmongCards(tokens: Token[]): boolean {
  const afterLabels = tokens.slice(tokens.findLastIndex(isColon) + 1);
  const isAllProse = isHeading(tokens) && !tokens.some(isItem);
  return !isAllProse && afterLabels.some(({ key }) => key === LOST_BYTE);
}

/** Every card and divider of the text, in order. What is left out is told in `notes`. */
export function readPieces(lines: Line[], notes: string[]): Piece[] {
  const read = withoutIndices(lines).map(({ number, text, isCell }) => ({
    number,
    text,
    isCell,
    comment: COMMENT.exec(text)?.[1].trim(),
    tokens: tokenize(text.replace(COMMENT, '').replace(CODE, '')),
  }));
  const hasCards = read.some(
    ({ tokens }) => !isHeading(tokens) && tokens.some(({ kind }) => kind === 'card'),
  );

  const colons = read.flatMap(({ tokens }) => tokens.filter(isColon)).length;

  return read.flatMap(({ number: line, text, isCell, comment, tokens }): Piece[] => {
    if (hasLostByteAmongCards(tokens)) throw notUtf8(line);
    const stranger = isCell ? tokens.find(isStranger) : undefined;
    if (stranger) throw notACard(stranger, line);
    const blank = tokens.every((token) => token.kind === 'mark' && !'*|[]{}()?'.includes(token.key));
    if (comment && blank && comment.length < 20 && sideOf(comment) !== undefined) {
      return [{ kind: 'label', line, text: comment }];
    }
    if (comment) notes.push(`The comment ${quoted(comment)} ${where(line)} is left out.`);
    if (blank) return comment ? [] : [{ kind: 'gap', line, text }];
    if (text.includes('--') && !/[^\s|:+=-]/.test(text)) return [];
    if (isTitle(tokens, hasCards)) {
      notes.push(`${quoted(text.trim())} ${where(line)} is read as a heading, not as cards.`);
      return [{ kind: 'heading', line, text: text.trim(), unsure: cardInHeading(tokens) }];
    }
    return [...piecesOfTokens(tokens, line, colons === 1, notes), { kind: 'line', line, text: '' }];
  });
}
