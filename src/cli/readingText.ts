import { faceLabel } from '../check/faces';
import type { Entry, Log } from '../check/log';
import { countsWords, nameOf, resultWords } from '../check/objections';
import { quoteOf } from '../check/report';

function wordsFor(entry: Entry): string {
  switch (entry.kind) {
    case 'pair':
      return `In round ${entry.round}, player 1 plays ${faceLabel(entry.cards[0])} and player 2 plays ${faceLabel(entry.cards[1])}`;
    case 'winner':
      return `${nameOf(entry.player)} wins the round`;
    case 'counts':
      return countsWords(entry.counts);
    case 'array':
      return `${nameOf(entry.player)}'s array, top ${entry.top} and bottom ${entry.bottom}: ${entry.bins.map(faceLabel).join(' ')}`;
    case 'result':
      return resultWords(entry.finish);
    case 'unreadable':
      return entry.why;
  }
}

const QUOTE_WIDTH = 44;

/** Each line that was read, beside what it was read as. */
export function* readingLines(log: Log): Generator<string> {
  yield 'What was read:';
  for (const entry of log.entries) {
    const quote = quoteOf(log, entry.line).text.padEnd(QUOTE_WIDTH);
    yield `${String(entry.line).padStart(8)} | ${quote}  => ${wordsFor(entry)}`;
  }
}
