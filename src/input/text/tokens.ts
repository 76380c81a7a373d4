import { makeCard, NO_CARD, NUMBER_LETTERS, SUIT_LETTERS } from '../../engine/cards';
import { NUMBER_NAMES, SUIT_NAMES, SUIT_SYMBOLS } from '../../words/cards';
import { memoized } from './memoized';
import { asLatin, tidy } from './tidy';

/**
 * How a card is written. All but `plain` can be something else: `lower` a word or a unit (as, 2s), `suit-first`
 * a name (h2), and `numbered`, whose courts and aces are 1 and 11 to 14, a slip of the finger.
 */
export type Spelling = 'plain' | 'lower' | 'suit-first' | 'numbered';

export interface Token {
  kind: 'card' | 'number' | 'word' | 'mark';
  text: string;
  /** The text in lower case. */
  key: string;
  /** The card, or the number. */
  value: number;
  spelling: Spelling;
  /** The number or the suit that this could stand for in a card of several tokens, or -1. */
  rank: number;
  suit: number;
}

const RANKS = new Map<string, number>([
  ...[...NUMBER_LETTERS.toLowerCase()].map((letter, rank) => [letter, rank] as const),
  ...NUMBER_NAMES.map((name, rank) => [name, rank] as const),
  ...[1, 10, 11, 12, 13, 14].map((face) => [String(face), (face - 1) % 13] as const),
  ['deuce', 1],
  ['knave', 10],
]);
const SUITS = new Map<string, number>(
  SUIT_NAMES.flatMap((name, suit) =>
    [name, name.slice(0, -1), SUIT_LETTERS[suit].toLowerCase(), SUIT_SYMBOLS[suit]].map((key) => [key, suit]),
  ),
);

const longestFirst = (keys: Iterable<string>): string =>
  [...keys].sort((one, other) => other.length - one.length).join('|');
const RANK = `(?<rank>${longestFirst(RANKS.keys())})`;
const SUIT = `(?<suit>${longestFirst(SUITS.keys())})`;
const RANK_FIRST = new RegExp(`${RANK}(?:of)?${SUIT}`, 'gy');
const SUIT_FIRST = new RegExp(`${SUIT}${RANK}`, 'gy');
/** Words such as aces, kings and eighth are not cards, though AceS and KingS are. */
const NAME_AND_LETTER = new RegExp(
  `^(${NUMBER_NAMES.map((name) => `[${name[0]}${name[0].toUpperCase()}]${name.slice(1)}[sdh]|${name.toUpperCase()}S`).join('|')})$`,
);
const LONGEST_RUN = 52 * 3;

const DATE_OR_TIME = String.raw`\d{4}[-/]\d\d[-/]\d\d(?:T[\d:.]+Z?)?|\d\d?[./]\d\d?[./]\d{4}|\d\d?:\d\d:\d\d(?:[.,]\d{3,6})?`;
/** What a byte that is not UTF-8 is decoded as. */
export const LOST_BYTE = '\ufffd';
const LETTER = String.raw`[\p{L}\p{N}♣♠♦♥${LOST_BYTE}]`;
const PIECES = new RegExp(
  String.raw`${DATE_OR_TIME}|(?:(?<!${LETTER}|-)-)?\d+(?:\.\d+)?(?:[eE][+-]\d+)?(?!${LETTER}|'\p{L})|${LETTER}+(?:'\p{L}+)?|[^ ]`,
  'gu',
);

const isNumbered = (rank: string): boolean => /^1[1-4]?$/.test(rank);

const makeToken = (kind: Token['kind'], text: string, value = -1, spelling: Spelling = 'plain'): Token => ({
  kind,
  text,
  key: text.toLowerCase(),
  value,
  spelling,
  rank: kind === 'card' ? -1 : (RANKS.get(asLatin(text)) ?? -1),
  suit: kind === 'card' ? -1 : (SUITS.get(asLatin(text)) ?? -1),
});

function spellingOf(rank: string, suit: string, suitFirst: boolean): Spelling {
  if (isNumbered(rank)) return 'numbered';
  if (suit.length > 1 || SUIT_SYMBOLS.includes(suit)) return 'plain';
  if (suitFirst) return 'suit-first';
  return suit === suit.toLowerCase() ? 'lower' : 'plain';
}

/** One card, or several run together as in poker. */
function cardsIn(word: string, pattern: RegExp): Token[] | undefined {
  const latin = asLatin(word);
  const matches = [...latin.matchAll(pattern)];
  if (matches.map(([text]) => text).join('') !== latin) return undefined;
  const suitFirst = pattern === SUIT_FIRST;
  const cards = matches.map(({ 0: { length }, index, groups }) => {
    const { rank, suit } = groups as Record<string, string>;
    const text = word.slice(index, index + length);
    const card = makeCard(RANKS.get(rank) as number, SUITS.get(suit) as number);
    const typedSuit = suitFirst ? text.slice(0, suit.length) : text.slice(-suit.length);
    return makeToken('card', text, card, spellingOf(rank, typedSuit, suitFirst));
  });
  // Cards with the suit first are not read when run together, or words such as hack and cast would be cards.
  return cards.length > 1 && cards[0].spelling === 'suit-first' && !/\d/.test(word) ? undefined : cards;
}

/** `Zo�` and `J�r�me` are names. In `K�`, `AS�KC` and `�1` the lost byte stays a mark of its own, beside the cards. */
function readAroundLostBytes(piece: string): Token[] {
  const parts = piece
    .split(/(\ufffd)/)
    .filter(Boolean)
    .flatMap((part) => (part === LOST_BYTE ? makeToken('mark', part) : readPiece(part)));
  const isPlainWord = ({ kind, rank, suit }: Token): boolean => kind === 'word' && rank < 0 && suit < 0;
  const mayBeInName = (part: Token): boolean =>
    isPlainWord(part) || part.text.length === 1 || part.spelling === 'lower';
  const isName = !/[\d♣♠♦♥]/.test(piece) && parts.some(isPlainWord) && parts.every(mayBeInName);
  return isName ? [makeToken('word', piece)] : parts;
}

function readPiece(piece: string): Token[] {
  if (piece.includes(LOST_BYTE)) return readAroundLostBytes(piece);
  if (!/[\p{L}\p{N}♣♠♦♥]/u.test(piece)) return [makeToken('mark', piece)];
  if (/^-?\d+(\.\d+)?(e[+-]\d+)?$/i.test(piece) && Number.isInteger(Number(piece)))
    return [makeToken('number', piece, Number(piece))];
  const mayBeCards = piece.length <= LONGEST_RUN && !NAME_AND_LETTER.test(piece);
  const cards = mayBeCards ? (cardsIn(piece, RANK_FIRST) ?? cardsIn(piece, SUIT_FIRST)) : undefined;
  return cards ?? [makeToken('word', piece)];
}

const tokensOfPiece = memoized(readPiece);

const GLUE = new Set(['of', '-', '_', ',', '/', "'", '"', '\t', ';']);
const MOST_GLUE = 4;
const COUNTED_THINGS = new Set(['player', 'round', 'hand', 'turn', 'battle', 'deck', '#']);

/** Joins cards that are spelt in parts: "ten of hearts", "10 ♥", ('10', 'H'), "Hearts 10". */
function joinParts(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const first = tokens[at];
    const suitFirst = first.suit >= 0;
    let end = at + 1;
    if (suitFirst || (first.rank >= 0 && !COUNTED_THINGS.has(tokens[at - 1]?.key))) {
      while (end < tokens.length && end - at <= MOST_GLUE && GLUE.has(tokens[end].key)) end++;
      const [rank, suit] = suitFirst ? [tokens[end], first] : [first, tokens[end]];
      if (end < tokens.length && rank.rank >= 0 && suit.suit >= 0) {
        const text = `${first.text}${tokens[at + 1].key === 'of' ? ' of ' : ' '}${tokens[end].text}`;
        const spelling = spellingOf(rank.text, suit.text, suitFirst);
        const value = makeCard(rank.rank, suit.suit);
        joined.push(makeToken('card', text, value, spelling));
        at = end;
        continue;
      }
    }
    joined.push(first);
  }
  return joined;
}

const FIELD_NAME = /["']?\b(?:rank|value|number|face|suit)["']? ?[:=]/gi;

/** The cards, numbers, words and marks of one line. Deals and logs are both read through this. */
export function tokenize(line: string): Token[] {
  const text = tidy(line);
  // A card printed as an object names its fields: Card(rank='A', suit='spades').
  const pieces = (/suit\W/i.test(text) ? text.replace(FIELD_NAME, ' ') : text).match(PIECES) ?? [];
  const tokens: Token[] = [];
  let hasSuit = false;
  for (const piece of pieces) {
    for (const token of tokensOfPiece(piece)) {
      tokens.push(token);
      hasSuit ||= token.suit >= 0;
    }
  }
  return hasSuit ? joinParts(tokens) : tokens;
}

/** Whether this card's letters could as well be an ordinary word or name. */
export const isDoubtful = (token: Token): boolean =>
  token.spelling !== 'plain' || token.key === 'as' || token.key === 'ah' || token.key === 'ad';

export const isEmptyBin = ({ key, kind, value }: Token): boolean =>
  kind === 'number' ? value === NO_CARD : key === '*' || key === 'null' || key === 'none' || key === 'nil';
