import { isDoubtful, type Spelling, type Token } from '../../input/text/tokens';
import { entry, extended, isWord, outline } from './labels';
import { byWording, type Row, samplesOf } from './rows';

const WORDS = new Set(['as', 'ah', 'ad']);

const placeOf = ({ tokens }: Row, at: number): string =>
  extended(extended('', at > 0 ? tokens[at - 1].outline : ''), outline(tokens.at(at + 1)));

const isShouted = (token: Token | undefined): boolean =>
  isWord(token) && /^[A-Z]{2,}$/.test(token?.text ?? '') && token?.key !== 'vs';

function eachCard(rows: Row[], visit: (token: Token, row: Row, at: number) => void): void {
  for (const row of rows) {
    for (let at = 0; at < row.tokens.length; at++)
      if (row.tokens[at].kind === 'card') visit(row.tokens[at], row, at);
  }
}

/** The spelling in which the log writes the most different cards. */
function usualSpelling(rows: Row[]): Spelling | undefined {
  const cards = new Map<string, Set<number>>();
  eachCard(
    rows,
    ({ key, spelling, value }) => WORDS.has(key) || entry(cards, spelling, () => new Set()).add(value),
  );
  const plainFirst = (spelling: string): number =>
    (cards.get(spelling)?.size ?? 0) + (spelling === 'plain' ? 0.5 : 0);
  return [...cards.keys()].sort((one, other) => plainFirst(other) - plainFirst(one))[0] as
    Spelling | undefined;
}

/** Marks the cards in each row. What could be a word, such as "as", counts only in places where other lines have cards. */
export function markCards(rows: Row[]): void {
  const samples = samplesOf(rows);
  const usual = usualSpelling(samples);
  const isSure = (token: Token): boolean =>
    !isDoubtful(token) || (token.spelling === usual && !WORDS.has(token.key));
  const places = new Map<string, Set<Spelling>>();
  eachCard(
    samples,
    (token, row, at) => isSure(token) && entry(places, placeOf(row, at), () => new Set()).add(token.spelling),
  );

  function isCard(token: Token, row: Row, at: number): boolean {
    const seenHere = places.get(placeOf(row, at));
    if (!WORDS.has(token.key)) return seenHere !== undefined;
    if (seenHere?.has(token.spelling)) return true;
    const neighbours = [row.tokens[at - 1], row.tokens[at + 1]];
    if (token.spelling === 'plain') return usual !== 'lower' && !neighbours.some(isShouted);
    const inProse = neighbours.some((other) => isWord(other) && other.key !== 'vs' && other.key !== 'plays');
    return !inProse && (seenHere !== undefined || usual === 'lower' || usual === undefined);
  }
  const cardsIn = byWording((row) => {
    const cards: number[] = [];
    eachCard([row], (token, _, at) => (isSure(token) || isCard(token, row, at)) && cards.push(at));
    return cards;
  });
  for (const row of rows) row.cards = cardsIn(row);
}
