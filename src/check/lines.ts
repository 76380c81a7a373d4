// The few forms of line that the check reads. All other lines are passed over.

import { type Card, FULL_DECK, NO_CARD, type Pair, type Player } from '../engine/cards';
import type { Finish } from '../engine/game';
import { memoized } from '../input/text/memoized';
import { tidy } from '../input/text/tidy';
import { LOST_BYTE, type Token, tokenize } from '../input/text/tokens';
import { AS_TEXT, type Face, faceOf, facesOf, isFace, isId, lacksSuit } from './faces';

export type Said =
  | { kind: 'pair'; round: number; cards: Pair<Face> }
  | { kind: 'winner'; player: Player }
  | { kind: 'counts'; counts: Pair<number> }
  | { kind: 'array'; player: Player; bins: Card[]; top: number; bottom: number }
  | { kind: 'result'; finish: Finish }
  | { kind: 'unreadable'; why: string };

/** What a line says; or else `ids`, if it shows that the log's bare numbers are ids, where they were not taken to be. */
type Read = Said[] | 'ids';

/** Far longer than any of our lines, even an array of cards in words. */
const LONGEST_LINE = 5000;

const playerOf = (digit: string): Player => (digit === '1' ? 0 : 1);

const unreadable = (why: string): Read => [{ kind: 'unreadable', why }];

/** Brackets, quotes and the `Card` of `Card('K', 'H')` stand around a card. */
const isWrapping = ({ kind, key }: Token): boolean =>
  key === 'card' || (kind === 'mark' && key !== LOST_BYTE);

function wordsIn(text: string): Token[] {
  const tokens = tokenize(text);
  const words = tokens.filter((token) => !isWrapping(token));
  // A star is an empty bin only where it stands alone.
  return words.length > 0 ? words : tokens.filter(({ key }) => key === '*');
}

/** As in `KH vs 4C`, `KH vs 4C, player 1 wins` and `7H vs 7S, war! KH vs 4C`. Their round is left 0. */
function readPairs(text: string, areIds: boolean): Read {
  const sides = text.split(/vs/i).map(wordsIn);
  if ([...sides[0], ...sides[1].slice(0, 2)].some(({ key }) => key === LOST_BYTE))
    return unreadable('A sign in it cannot be read. Print suits as letters, or save the log as UTF-8.');
  const said: Said[] = [];
  for (const [at, [second]] of sides.slice(1).entries()) {
    const first = sides[at].at(-1);
    if (!first || !second || !isFace(first) || !isFace(second) || sides[0].length > 1) break;
    if (!areIds && [first, second].some(isId)) return 'ids';
    const cards = facesOf([first, second], areIds);
    if (typeof cards === 'string') return unreadable(cards);
    said.push({ kind: 'pair', round: 0, cards });
  }
  if (said.length === 0) return unreadable(`It should have just a card on each side of "vs". ${AS_TEXT}`);
  const after = sides[said.length].slice(1).map(({ key }) => key);
  const winner = /^player([12])wins(?!thegame)/.exec(after.join(''));
  return winner ? [...said, { kind: 'winner', player: playerOf(winner[1]) }] : said;
}

/** An id outside the deck is no card, since a program may choose its own value for an empty bin. */
function binOf(token: Token): Card | undefined {
  if (token.kind === 'number') return token.value >= 0 && token.value < FULL_DECK ? token.value : NO_CARD;
  const face = faceOf(token, true);
  return typeof face === 'string' || lacksSuit(face) ? undefined : face;
}

function readArray([, player, text, top, bottom]: string[], areIds: boolean): Read {
  if (!areIds) return 'ids';
  const bins = tokenize(text)
    .filter((token) => token.key === '*' || !isWrapping(token))
    .map(binOf);
  if (!bins.every((bin) => bin !== undefined)) return unreadable('Each bin should be a card id, or -1.');
  return [{ kind: 'array', player: playerOf(player), bins, top: Number(top), bottom: Number(bottom) }];
}

/** A space stands for any spacing, or none. A line may start with anything, and end in a full stop or `!`. */
const form = (pattern: string): RegExp => new RegExp(`${pattern.replaceAll(' ', ' ?')}[.! ]*$`, 'i');

const ROUND = form(String.raw`Round (\d{1,9}) :(.*vs.*)`);

const FORMS: [pattern: RegExp, read: (match: string[], areIds: boolean) => Read][] = [
  [form('Player ([12]) wins the round'), ([, player]) => [{ kind: 'winner', player: playerOf(player) }]],
  [
    form(String.raw`Player 1 has (-?\d{1,9}) cards? , Player 2 has (-?\d{1,9}) cards?`),
    ([, first, second]) => [{ kind: 'counts', counts: [Number(first), Number(second)] }],
  ],
  [form(String.raw`hand ([12]) :(.*)top = (-?\d{1,9}) ,? bottom = (-?\d{1,9})`), readArray],
  [
    form('Player ([12]) wins the game'),
    ([, player]) => [{ kind: 'result', finish: player === '1' ? 'p1' : 'p2' }],
  ],
  [form('The game is a draw'), () => [{ kind: 'result', finish: 'draw' }]],
];

/** With one space for any spacing, and no colours. Of a very long line, only the end is kept. */
export const tidyLine = (line: string): string => tidy(line.slice(-LONGEST_LINE)).replace(/\s\s+|\t/g, ' ');

/** Gives what a line says, which for most lines is nothing. */
function lineReader(areIds: boolean): (line: string) => Read {
  const pairsIn = memoized((text) => readPairs(text, areIds));
  const readOther = memoized((line): Read => {
    const tidied = tidyLine(line);
    for (const [pattern, read] of FORMS) {
      const match = pattern.exec(tidied);
      if (match) return read(match, areIds);
    }
    return [];
  });
  return (line) => {
    const match = /vs/i.test(line) && ROUND.exec(tidyLine(line));
    if (!match) return readOther(line);
    const read = pairsIn(match[2]);
    const round = Number(match[1]);
    return read === 'ids'
      ? read
      : read.map((said) => (said.kind === 'pair' ? { kind: said.kind, round, cards: said.cards } : said));
  };
}

export const LINE_READERS = { ids: lineReader(true), names: lineReader(false) };
