import { grouped } from '../../words/numbers';
import { quoted } from '../../words/text';
import { InputError } from '../schema';
import { isDoubtful, isEmptyBin, type Token, tokenize } from '../text/tokens';
import { isAside, sideOf, textOf } from './labels';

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
  /** For a label with no colon that names no player, and so may as well be a mistyped card. */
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
  !isJoker(token);

export const where = (line: number): string => `on line ${grouped(line)}`;

export function notACard(token: Token, line: number): InputError {
  const { text, rank, suit, key } = token;
  let fix = 'Write a number or A, J, Q, K, and then a suit: 7C, 10H, Q♠ or "ace of diamonds".';
  if (rank >= 0) fix = `Give it a suit, as in ${text}${text.length > 2 ? ' of spades' : 'S'}.`;
  if (suit >= 0) fix = 'Put a number or A, J, Q, K before the suit.';
  if (isJoker(token)) fix = 'War Table has no jokers: take it out.';
  if (key === '?' || key === '\ufffd')
    fix = 'If it was a suit, it was lost in saving: save the file as UTF-8.';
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

/** How many tokens from `start` make a label: words up to a colon, or up to the first card. */
function labelLength(tokens: Token[], start: number, opensLine: boolean): number {
  const rest = tokens.slice(start, start + 24);
  const firstCard = rest.findIndex(
    (token, at) => token.kind === 'card' && !(rest[at + 1] && isColon(rest[at + 1])),
  );
  const colon = rest.findIndex(isColon);
  const before = rest.slice(0, colon);
  const numbersInARow = before.some(({ kind }, at) => kind === 'number' && before[at + 1]?.kind === 'number');
  if (colon > 0 && !numbersInARow && !before.some(({ key }) => key === '|')) {
    const inWords = opensLine && before.filter(isProse).length > before.filter(isItem).length;
    if (firstCard < 0 || firstCard > colon || (inWords && before.filter(isProse).length > 2))
      return colon + 1;
  }
  let length = 0;
  for (; length < rest.length; length++) {
    const completesSide =
      sideOf(textOf(rest.slice(0, length))) === undefined &&
      sideOf(textOf(rest.slice(0, length + 1))) !== undefined;
    const { kind, key } = rest[length];
    if (
      !(completesSide && length > 0) &&
      key !== '#' &&
      key !== '_' &&
      (kind !== 'word' || isItem(rest[length]))
    )
      break;
  }
  const named = sideOf(textOf(rest.slice(0, length))) !== undefined;
  return named || (opensLine && rest.slice(0, length).every(isProse)) ? length : 0;
}

function piecesOfTokens(tokens: Token[], line: number, notes: string[]): Piece[] {
  const pieces: Piece[] = [];
  const firstItem = tokens.findIndex(isItem);
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const startsLabel = isStranger(token) || (at + 1 < tokens.length && isColon(tokens[at + 1]));
    const length =
      startsLabel && token.kind !== 'mark' ? labelLength(tokens, at, firstItem < 0 || at <= firstItem) : 0;
    if (length > 0) {
      const text = textOf(tokens.slice(at, at + length));
      const sure = isColon(tokens[at + length - 1]) || sideOf(text) !== undefined;
      at += length - 1;
      if (isAside(text) && tokens[at + 1]?.kind === 'number' && tokens[at + 2]?.kind !== 'number') {
        notes.push(
          `${quoted(`${text} ${tokens[++at].text}`)} ${where(line)} is not a card, and is left out.`,
        );
      } else pieces.push({ kind: 'label', line, text, unsure: sure ? undefined : token });
    } else if (isItem(token)) pieces.push({ kind: 'item', token, line });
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
  if (rest.every(({ kind }) => kind === 'mark') && items.length === 0) {
    return marked ? false : isHeading(tokens) && (sideOf(label) === undefined || length > 4);
  }
  if (sideOf(label) !== undefined) return isHeading(tokens) && rest.some(isProse) && !marked;
  if (items.every(({ kind }) => kind === 'number') && (hasCards || (items.length < 2 && !marked)))
    return true;
  return rest.some(isStranger) && isHeading(tokens);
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

  return read.flatMap(({ number: line, text, isCell, comment, tokens }): Piece[] => {
    const stranger = isCell ? tokens.find(isStranger) : undefined;
    if (stranger) throw notACard(stranger, line);
    const blank = tokens.every((token) => token.kind === 'mark' && !'*|[]{}()?\ufffd'.includes(token.key));
    if (comment && blank && comment.length < 20 && sideOf(comment) !== undefined) {
      return [{ kind: 'label', line, text: comment }];
    }
    if (comment) notes.push(`The comment ${quoted(comment)} ${where(line)} is left out.`);
    if (blank) return comment ? [] : [{ kind: 'gap', line, text }];
    if (text.includes('--') && !/[^\s|:+=-]/.test(text)) return [];
    if (isTitle(tokens, hasCards)) {
      notes.push(`${quoted(text.trim())} ${where(line)} is read as a heading, not as cards.`);
      return [{ kind: 'heading', line, text: text.trim() }];
    }
    return [...piecesOfTokens(tokens, line, notes), { kind: 'line', line, text: '' }];
  });
}
