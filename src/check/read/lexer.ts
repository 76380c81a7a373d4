// Cuts a line into words, marks and values. A log repeats few words, so each is studied once.

import { makeCard, NUMBERS } from '../../engine/cards';
import { tokenize } from '../../input/text/tokens';
import { NOT_A_CARD } from '../observations';
import type { Style } from './style';
import { cardValue, EMPTY, rankValue } from './values';
import { BOTTOM, HAS, HOLDING, MACHINE, PLAYS, ROUND, SEAT, TOP, VERSUS, WINS, words } from './vocabulary';

export interface Term {
  kind: 'word' | 'mark' | 'card' | 'number' | 'list';
  id: number;
  /** In lower case. A seat is "player 1", however it is spelt. */
  key: string;
  text: string;
  /** As the log has it. */
  spelt: string;
  value: number;
  rank: number;
  suit: number;
  /** What a 1 or a 2 after this word makes of it. */
  labels?: 'seat' | 'holding';
  /** Stands between the cards of a list, or between a card's parts. */
  isGlue: boolean;
}

const GLUE = words(', ( ) [ ] { } | card');
const INNER_GLUE = words('of - _ , / (');
const EMPTIES = words('* null none nil undefined');
const AFTER_AS = words('expected the a an you they it there player is we both well his her usual');
const BEFORE_CARD = new Set([':', '=', ...PLAYS, ...VERSUS]);
const DECIMALS = /(?:\.\d+)+(?![\p{L}\d♣♠♦♥])/uy;
const AFTER_NAME = new Set([':', '=', "'s", ...PLAYS, ...HAS, ...WINS]);
const SEAT_NUMBERS = new Map(Object.entries({ one: 1, two: 2, three: 3, a: 1, b: 2 }));
const SAME_WORD = new Map(
  Object.entries({
    your: 'you',
    yours: 'you',
    my: 'i',
    me: 'i',
    computers: 'computer',
    theirs: 'opponent',
    opponents: 'opponent',
  }),
);
const PARTS = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\d+|[^]/gu;
const MOST_WORDS = 50_000;
const LONGEST_WORD = 160;
const LARGEST = 1e9;

const makeTerm = (kind: Term['kind'], id: number, key: string, text = key, value = 0): Term => ({
  kind,
  id,
  key,
  text,
  spelt: text,
  value,
  rank: -1,
  suit: -1,
  labels: undefined,
  isGlue: GLUE.has(key),
});

export const CARD = makeTerm('card', 0, '♠');
export const NUMBER = makeTerm('number', 1, '0');
export const LIST = makeTerm('list', 2, '…');
const UNKNOWN = makeTerm('word', 3, 'the');

export const isValue = (term: Term): boolean => term === CARD || term === NUMBER;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean =>
  ((code | 32) >= 97 && (code | 32) <= 122) ||
  (code >= 0xc0 &&
    (code < 0x2000 || (code >= 0x2660 && code <= 0x2667) || (code >= 0x3040 && code < 0xd800)));

/** Whether the apostrophe here is that of "Ida's", and not a quote as in 'S'. */
function isPossessive(line: string, at: number): boolean {
  const isS = line[at + 1] === 's' || (line[at + 1] === 'S' && isLetter(line.charCodeAt(at - 1)));
  return isS && !isLetter(line.charCodeAt(at + 2)) && line[at + 2] !== "'";
}

const countsRounds = (term: Term | undefined): boolean => term?.key === 'round' || term?.key === 'turn';

export class Lexer {
  /** The last line's terms, and the value of each card and number among them. */
  readonly terms: Term[] = [];
  readonly values: number[] = [];
  length = 0;
  /** How many of them `join` has rewritten so far. */
  private kept = 0;

  private readonly known = new Map<string, Term>();
  private readonly pieces = new Map<number, { text: string; terms: Term[] }>();
  private readonly marks: (Term | undefined)[] = new Array<Term | undefined>(128);
  private readonly seats = [0, 1, 2, 3, 4].map((seat) => this.word(`Player ${seat}`));

  constructor(private readonly style: Style) {}

  private word(text: string, kind: 'word' | 'mark' = 'word'): Term {
    const known = this.known.get(text);
    if (known) return known;
    if (this.known.size > MOST_WORDS) return UNKNOWN;
    const lower = text.toLowerCase();
    const key = SAME_WORD.get(lower) ?? lower;
    const term = makeTerm(kind, this.known.size + 4, key, key === 'you' ? 'You' : text);
    term.spelt = text;
    term.labels = this.labelOf(key);
    const [token] = text.includes(' ') ? [] : tokenize(text);
    // A lone small letter is a rank or a suit only in a log that writes kh and 4c.
    if (token && (text.length > 1 || text !== lower || this.style.spellings.has('lower') || text > 'z'))
      [term.rank, term.suit] = [token.rank, token.suit];
    this.known.set(text, term);
    return term;
  }

  private labelOf(key: string): Term['labels'] {
    if (SEAT.has(key)) return 'seat';
    const isHolding = TOP.has(key) || BOTTOM.has(key) || key === 'card' || HOLDING.has(key);
    return isHolding && !(key === 'hand' && this.style.numbersHands) ? 'holding' : undefined;
  }

  private holderOf(number: number): Term {
    return this.seats[this.style.holdingsRunAhead ? Math.max(number - 1, 0) : number];
  }

  /** The cards in a piece such as KH or 10♥4♣, if that is all that it is. */
  private cardsIn(piece: string): Term[] {
    const { spellings, countsFromZero } = this.style;
    // "kings" is a word, except in a log that writes 5s and kingd.
    const isSpeltOut = spellings.has('lower') && /^(?:ace|jack|queen|king)[csdh]$/i.test(piece);
    const tokens =
      countsFromZero && /^\d/.test(piece) ? [] : tokenize(isSpeltOut ? piece[0] + piece.slice(-1) : piece);
    return tokens.every(({ kind, spelling }) => kind === 'card' && spellings.has(spelling))
      ? tokens.map(({ key, value }) => makeTerm('card', CARD.id, key, key, cardValue(value)))
      : [];
  }

  private study(piece: string, isPart = false): Term[] {
    if (/^\d+$/.test(piece))
      return [makeTerm('number', NUMBER.id, '0', piece, Math.min(Number(piece), LARGEST))];
    const cards = this.cardsIn(piece);
    if (cards.length > 0) return cards;
    const parts = isPart || !/\d|\p{Ll}\p{Lu}|[♣♠♦♥]/u.test(piece) ? [] : (piece.match(PARTS) ?? []);
    if (parts.length < 2) return [this.word(piece)];
    const terms = parts.flatMap((part) => this.study(part, true));
    // In hand1 and top2, the digit is a seat for certain.
    const [before, last] = terms.slice(-2);
    if (before.labels === 'holding' && last.kind === 'number' && last.value <= 2 && !this.style.numbersHands)
      return [...terms.slice(0, -2), this.holderOf(last.value), before];
    return terms;
  }

  private push(term: Term, value: number): void {
    this.terms[this.length] = term;
    this.values[this.length++] = value;
  }

  private pushPiece(line: string, start: number, end: number, hash: number): void {
    if (end - start > LONGEST_WORD) return this.push(UNKNOWN, 0);
    let piece = this.pieces.get(hash);
    if (piece?.text.length !== end - start || !line.startsWith(piece.text, start)) {
      if (this.pieces.size > MOST_WORDS) return this.push(UNKNOWN, 0);
      const text = line.slice(start, end);
      this.pieces.set(hash, (piece = { text, terms: this.study(text) }));
    }
    for (const term of piece.terms) this.push(term, term.value);
  }

  read(line: string): void {
    this.length = 0;
    for (let at = 0; at < line.length;) {
      let code = line.charCodeAt(at);
      const start = at;
      if (!isLetter(code) && !isDigit(code)) {
        at = code <= 32 || code === 34 ? at + 1 : this.readMark(line, at, code);
        continue;
      }
      let hash = 0;
      let number = 0;
      do {
        hash = (Math.imul(hash, 131) + code) & 0x3fffffff;
        number = number >= 0 && isDigit(code) ? Math.min(number * 10 + code - 48, LARGEST) : -1;
        code = ++at < line.length ? line.charCodeAt(at) : 0;
      } while (isLetter(code) || isDigit(code));
      if (number < 0) this.pushPiece(line, start, at, hash);
      else at = this.pushNumber(line, start, at, number);
    }
    this.join();
  }

  /** Returns where the number ends, which is later if it has decimals. */
  private pushNumber(line: string, start: number, end: number, number: number): number {
    DECIMALS.lastIndex = end;
    if (line[end] === '.' && DECIMALS.test(line)) {
      // A time or a version, such as 5.1.19041, is neither a card nor a count.
      this.push(UNKNOWN, 0);
      return DECIMALS.lastIndex;
    }
    const isNegative =
      line[start - 1] === '-' && number < 100 && (start === 1 || ' \t,[(=:'.includes(line[start - 2]));
    if (isNegative) this.length--;
    this.push(NUMBER, isNegative ? -number : number);
    return end;
  }

  private readMark(line: string, at: number, code: number): number {
    let end = at + 1;
    if (code === 39 && isPossessive(line, at)) {
      this.push(this.word("'s", 'mark'), 0);
      return end + 1;
    }
    if (code === 39 || code >= 128) return end;
    while (end < line.length && line.charCodeAt(end) === code) end++;
    // A row of one mark is a decoration, as is an arrow.
    if (end - at > 1 && !'[]()!'.includes(line[at])) this.push(this.word('~', 'mark'), 0);
    else if (code === 62 && (line[at - 1] === '-' || line[at - 1] === '='))
      this.push(this.word('→', 'mark'), 0);
    else this.push((this.marks[code] ??= this.word(line[at], 'mark')), 0);
    return end;
  }

  private termAt(at: number): Term | undefined {
    return at < this.length ? this.terms[at] : undefined;
  }

  private rankAt(at: number): number {
    if (this.terms[at].kind !== 'number') return this.terms[at].rank;
    const value = this.values[at];
    if (this.style.countsFromZero) return value >= 0 && value < NUMBERS ? value : NUMBERS;
    return value >= 1 && value <= NUMBERS + 1 ? (value - 1) % NUMBERS : NUMBERS;
  }

  /** Where the card that is spelt in parts from here ends, or 0. */
  private endOfCard(at: number, before: Term | undefined): number {
    const { terms, length } = this;
    const first = terms[at];
    let end = at + 1;
    if (end < length && INNER_GLUE.has(terms[end].key)) end++;
    if (end + 2 < length && terms[end].key === 'of' && INNER_GLUE.has(terms[end + 1].key)) end += 2;
    if (end >= length) return 0;
    if (first.suit >= 0) return this.rankAt(end) >= 0 && this.rankAt(end) < NUMBERS ? end : 0;
    if (terms[end].suit < 0) return 0;
    if (terms[at + 1].key === 'of') return end;
    // "Round 4, Hearts" has no card.
    const isCounted = first.kind === 'number' && countsRounds(before);
    return isCounted || this.rankAt(at) === NUMBERS ? 0 : end;
  }

  /** "Hand 2:" is player 2's, where "the hand 2" and "cards 2" are not. `after` follows the number. */
  private headsHolding(at: number, after: Term | undefined): boolean {
    const { key } = this.terms[at];
    const isHeading = after?.key === ':' || after?.key === '=' || (after?.kind === 'word' && after.suit < 0);
    const followsWord = at > 0 && this.terms[at - 1].kind === 'word' && !ROUND.has(key);
    return isHeading && HOLDING.has(key) && key !== 'cards' && !followsWord;
  }

  /** Where the number of a seat ends, as in "Player #1", "player two" or "Hand 2:"; or 0. */
  private seatAfter(at: number): number {
    const { terms, values } = this;
    const next = terms[at + 1].key === '#' || terms[at + 1].key === '_' ? at + 2 : at + 1;
    const [term, after] = [this.termAt(next), this.termAt(next + 1)];
    if (!term || term.text === 'a' || after?.key === 'of') return 0;
    const seat = term.kind === 'number' ? values[next] : (SEAT_NUMBERS.get(term.key) ?? -1);
    const isSeat =
      terms[at].labels === 'seat'
        ? seat in this.seats
        : [1, 2].includes(seat) && this.headsHolding(at, after);
    if (isSeat) values[next] = seat;
    return isSeat ? next : 0;
  }

  /** "Your opponent" and "Computer player" are one name each, so one of their words is left out. */
  private isHalfOfName({ key, spelt }: Term, before: string, next: Term | undefined): boolean {
    if (key === 'you') return MACHINE.has(next?.key ?? '') && /^your$/i.test(spelt);
    return key === 'player' && (MACHINE.has(before) || before === 'human') && next !== NUMBER;
  }

  /** "a draws KH", in a log whose players are a and b. */
  private isLetterSeat({ text }: Term, before: string, next: Term | undefined): boolean {
    return this.style.seatsByLetter && /^[ab]$/.test(text) && (!before || !next || AFTER_NAME.has(next.key));
  }

  /** "as" is a word in "as expected", and the ace of spades in "Player 1: AS Player 2: 9H". */
  private isWordAs({ key }: Term, before: string, next: Term | undefined): boolean {
    if (key !== 'as' || !next || BEFORE_CARD.has(before) || before.startsWith('player ')) return false;
    return AFTER_AS.has(next.key) || next.key.endsWith('ed');
  }

  /** "a" is no ace in "a tie", and a player may be called Jack. With no suits, he may also play one. */
  private isRank({ key, rank }: Term, isFirst: boolean, next: Term | undefined): boolean {
    const { rankNames, hasSuits } = this.style;
    if (rank < 0 || (key === 'a' && /^(tie|war|draw|new|card|player|win)/.test(next?.key ?? '')))
      return false;
    return !(rankNames.has(key) && (hasSuits || isFirst || AFTER_NAME.has(next?.key ?? '')));
  }

  private keep(term: Term, value: number): void {
    this.terms[this.kept] = term;
    this.values[this.kept++] = value;
  }

  /** Keeps "Player 1" or "ten of hearts" as one term, if one starts here. Returns where it ends, or 0. */
  private keepJoined(at: number, before: Term | undefined): number {
    const { terms, values } = this;
    const term = terms[at];
    let end = term.labels && at + 1 < this.length ? this.seatAfter(at) : 0;
    if (end) {
      const seat = values[end];
      if (term.labels === 'holding') this.keep(this.holderOf(seat), 0);
      this.keep(term.labels === 'holding' ? term : this.seats[seat], 0);
    } else if (
      (term.kind === 'number' || term.rank >= 0 || term.suit >= 0) &&
      (end = this.endOfCard(at, before))
    ) {
      const [rank, suit] =
        term.suit >= 0 ? [this.rankAt(end), term.suit] : [this.rankAt(at), terms[end].suit];
      this.keep(CARD, cardValue(rank === NUMBERS ? NOT_A_CARD : makeCard(rank, suit)));
    }
    return end;
  }

  private keepAlone(term: Term, value: number, next: Term | undefined): void {
    const isEmpty = term.kind === 'number' ? value === EMPTY : EMPTIES.has(term.key);
    if (isEmpty) this.keep(this.style.hasSuits ? CARD : NUMBER, EMPTY);
    else if (term.kind === 'number') this.keep(NUMBER, value);
    else if (this.isRank(term, this.kept === 0, next)) this.keep(NUMBER, rankValue(term.rank));
    else this.keep(term, value);
  }

  /** Rewrites the line's terms in place, with each card and each seat as one. */
  private join(): void {
    const { terms, values, length } = this;
    this.kept = 0;
    for (let at = 0, end; at < length; at++) {
      const term = terms[at];
      const before = this.kept > 0 ? terms[this.kept - 1] : undefined;
      const lead = before?.key ?? '';
      const next = this.termAt(at + 1);
      if (this.isHalfOfName(term, lead, next)) continue;
      if (this.isLetterSeat(term, lead, next)) this.keep(this.seats[SEAT_NUMBERS.get(term.key) as number], 0);
      else if (term.kind === 'card')
        this.keep(this.isWordAs(term, lead, next) ? this.word('as') : CARD, values[at]);
      else if ((end = this.keepJoined(at, before))) at = end;
      else this.keepAlone(term, values[at], next);
    }
    this.length = this.kept;
  }
}
