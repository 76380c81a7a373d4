// From text to the lines that we asked for, game by game. It knows nothing of the rules.

import { decodeHTML } from 'entities/decode';
import { checkTextSize, type SizeLimit } from '../input/text/size';
import { linesOf } from '../input/text/tidy';
import { crashAmong } from './crash';
import { lacksSuit } from './faces';
import { LINE_READERS, type Said, tidyLine } from './lines';

export const LOG_LIMIT: SizeLimit = {
  bytes: 20_000_000,
  refusal: 'This log is over 20 MB. Give just its first few thousand rounds: a bug shows early.',
};

/** What a line says, and its number, from 1. */
export type Entry = Said & { line: number };
export type EntryOf<Kind extends Entry['kind']> = Extract<Entry, { kind: Kind }>;

export interface GameLines {
  /** The counts and arrays of the deal, and then all from the first pair to the result. */
  entries: Entry[];
  pairs: EntryOf<'pair'>[];
}

export interface Log {
  lines: string[];
  entries: Entry[];
  games: GameLines[];
  /** The line that tells of a crash, if none of our lines follows it. */
  crashLine?: number;
}

const MARKUP = /<\/(?:p|div|pre|li|tr|html)>|<br ?\/?>/i;
const MARKUP_SAMPLE = 40_000;
const LINE_END = /(?:<\/(?:p|div|li|tr|h\d)>|<br ?\/?>)(?:\r?\n)?/gi;
const TAG = /<[!/]?[a-z][^<>]{0,500}>/gi;

/** Moodle keeps a text entry as HTML. Its lines are numbered as they show. */
export const withoutMarkup = (text: string): string =>
  MARKUP.test(text.slice(0, MARKUP_SAMPLE))
    ? decodeHTML(text.replace(LINE_END, '\n').replace(TAG, ''))
    : text;

function entriesIn(lines: readonly string[], areIds = false): Entry[] {
  const readLine = LINE_READERS[areIds ? 'ids' : 'names'];
  const entries: Entry[] = [];
  for (let at = 0; at < lines.length; at++) {
    const read = readLine(lines[at]);
    if (read === 'ids') return entriesIn(lines, true);
    for (const said of read) entries.push(Object.assign({ line: at + 1 }, said));
  }
  return entries;
}

/** Two such ties running, with no suits, may be a war that ties again. */
function isRepeat(pair: EntryOf<'pair'>, last: EntryOf<'pair'>): boolean {
  const [first, second] = pair.cards;
  return (
    pair.round === last.round &&
    first === last.cards[0] &&
    second === last.cards[1] &&
    !(first === second && lacksSuit(first))
  );
}

/** The two arrays count as two kinds of line. */
export const kindOf = (entry: Entry): string =>
  entry.kind === 'array' ? `hand${entry.player + 1}` : entry.kind;

/** The last line of each of these kinds: a program may also print its arrays while it deals. */
const lastOfEach = (entries: Entry[], kinds: string[]): Entry[] =>
  kinds
    .flatMap((kind) => entries.findLast((entry) => kindOf(entry) === kind) ?? [])
    .sort((one, other) => one.line - other.line);

const isResult = ({ kind }: Entry): boolean => kind === 'result';

function gamesIn(entries: Entry[]): GameLines[] {
  const games: GameLines[] = [];
  /** What has been said since the last pair. */
  let since: Entry[] = [];
  /** A program prints the same kinds of line before each game, which tells them from the last game's. */
  let openingKinds = ['winner', 'counts', 'hand1', 'hand2'];

  /** Gives the next game's opening lines. All else that follows a result is passed over. */
  function endGame(isLast: boolean): Entry[] {
    const game = games.at(-1);
    const result = game ? since.findIndex(isResult) : -1;
    const opening = isLast ? [] : lastOfEach(since.slice(result + 1), openingKinds);
    openingKinds = opening.map(kindOf);
    const isOwn = (entry: Entry, at: number): boolean =>
      result < 0 ? !opening.includes(entry) : at < result || isResult(entry);
    if (game) game.entries = game.entries.concat(since.filter(isOwn));
    return opening;
  }

  for (const entry of entries) {
    if (entry.kind !== 'pair') {
      since.push(entry);
      continue;
    }
    const game = games.at(-1);
    const last = game?.pairs.at(-1);
    if (!game || !last || (entry.round <= 1 && (entry.round < last.round || since.some(isResult)))) {
      games.push({ entries: [...endGame(false), entry], pairs: [entry] });
    } else {
      for (const said of since) game.entries.push(said);
      if (!isRepeat(entry, last)) for (const list of [game.entries, game.pairs]) list.push(entry);
    }
    since = [];
  }
  endGame(true);
  return games;
}

export function readLog(text: string): Log {
  checkTextSize(text, LOG_LIMIT);
  const lines = linesOf(withoutMarkup(text));
  const entries = entriesIn(lines);
  const lastRead = entries.at(-1)?.line ?? 0;
  const crash = crashAmong(lines.slice(lastRead).map(tidyLine));
  return {
    lines,
    entries,
    games: gamesIn(entries),
    crashLine: crash === undefined ? crash : lastRead + crash + 1,
  };
}
