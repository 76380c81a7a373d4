// Puts lines of a log beside what was read from them, so that a misreading can be seen.

import type { Pair } from '../../engine/cards';
import { counted } from '../../words/numbers';
import type { ReadLine, ShownReading } from '../findings';
import { cardsIn, type Observation, type Reading, type ReadLog, UNSEEN } from '../observations';
import { faceWords, namesIn } from './faces';
import { quoteOf } from './quotes';

/** Lines from which something was read, at the start and on each side of a departure. */
const SHOWN = { first: 8, near: 3 };

const CLAIMS = { tie: 'a tie', war: 'a war', destroyed: 'the cards are destroyed' };

function wordsFor(seen: Observation, names: Pair<string>): string {
  const name = 'player' in seen && seen.player !== undefined ? names[seen.player] : undefined;
  switch (seen.kind) {
    case 'play':
      return seen.face === UNSEEN ? '' : `${name} plays ${faceWords(seen.face)}`;
    case 'face-down':
      return `${name} lays ${faceWords(seen.face)} face down`;
    case 'round-won':
      return `${name} wins the round`;
    case 'claim':
      return CLAIMS[seen.what];
    case 'count':
      return `${name} holds ${counted(seen.value, 'card')}`;
    case 'score':
      return `${name} has a score of ${seen.value}`;
    case 'hand':
    case 'deck':
      return `${name ? `the hand of ${name}` : 'a deck'}, of ${counted(cardsIn(seen.faces).length, 'card')}`;
    case 'shuffle':
      return name ? `${name} shuffles` : 'a shuffle';
    case 'is-better':
      return `${faceWords(seen.faces[0])} ${seen.result ? 'beats' : 'does not beat'} ${faceWords(seen.faces[1])}`;
    case 'decode':
      return `card ${seen.id} ${seen.part === 'card' ? `is ${faceWords(seen.result)}` : `has ${seen.part} ${seen.result}`}`;
    case 'game-won':
      return name ? `${name} wins the game` : 'the game is drawn';
    case 'guard':
      return "an error message of the program's own";
    case 'crash':
      return 'a crash';
    case 'stopped':
      return 'the program stops';
    case 'unread':
      return 'cards whose part in the game is not clear';
  }
}

function linesOf(log: ReadLog, reading: Reading, lines: Iterable<number>): ReadLine[] {
  const names = namesIn(reading);
  const read = new Map([...lines].map((line) => [line, [] as string[]]));
  for (const { observations } of reading.games)
    for (const seen of observations) read.get(seen.line)?.push(wordsFor(seen, names));
  return [...read].map(([line, words]) => ({
    ...quoteOf(log, line),
    read: words.filter(Boolean).join('; '),
  }));
}

/** The first few lines that were read, and those around `near`. */
function fewLines({ games }: Reading, near?: number): number[] {
  const [first, before, after] = [new Set<number>(), [] as number[], new Set<number>()];
  for (const { observations } of games)
    for (const { line } of observations) {
      if (first.size < SHOWN.first) first.add(line);
      else if (near === undefined || after.size === SHOWN.near) break;
      else if (line > near) after.add(line);
      else if (line !== before.at(-1) && before.push(line) > SHOWN.near + 1) before.shift();
    }
  return [...new Set([...first, ...before, ...after])].sort((one, other) => one - other);
}

export function shownReading(log: ReadLog, reading: Reading, near: number | 'all' | undefined): ShownReading {
  const lines =
    near === 'all' ? Array.from({ length: log.lines }, (_, at) => at + 1) : fewLines(reading, near);
  return {
    lines: linesOf(log, reading, lines).filter(({ text }) => text !== ''),
    unread: log.unread.map(({ line, count }) => ({ ...quoteOf(log, line), count })),
  };
}
