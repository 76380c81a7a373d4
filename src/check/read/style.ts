// How a log spells things, learnt from its start, so that a doubtful word is read one way throughout.

import { tidy } from '../../input/text/tidy';
import { type Spelling, tokenize } from '../../input/text/tokens';
import { HAS, PLAYS } from './vocabulary';

export interface Style {
  spellings: Set<Spelling>;
  hasSuits: boolean;
  /** "0 of Hearts" is a card, and 12 the highest. */
  countsFromZero: boolean;
  /** Words such as Jack and Ace that name a player here. */
  rankNames: Set<string>;
  /** "Hand 2" is the second round, not player 2's cards. */
  numbersHands: boolean;
  /** The players are 0 and 1, though their arrays are hand1 and hand2. */
  holdingsRunAhead: boolean;
  /** The players are called a and b. */
  seatsByLetter: boolean;
  /** Takes the times out of a line, and spells its objects as cards and its empty bins as stars. */
  clean: (line: string) => string;
}

const SAMPLE = 40_000;
const TIME =
  /\d{4}[-/]\d\d[-/]\d\d(?:T[\d:.]+Z?)?|\d\d?[./]\d\d?[./]\d{4}|\d\d?:\d\d:\d\d(?:[.,]\d{3,6})?(?: [AP]M)?/g;
const HAS_FIELDS = /\bsuit[es]?\\?["']? ?[:=.]/i;
const OBJECT = /(?:\bCard ?)?[[({][^[\](){}]{5,120}[\])}]/g;
const FIELD = /["']?\b_?(?:rank|value|val|number|face|name|cards?|suit[es]?)["']? ?[:=.]/gi;
const ENUM_VALUE = /: [^<>]{1,12}>/g;
const SUIT = String.raw`(?:of )?(?:club|spade|diamond|heart|[♣♠♦♥])`;
const ZERO_OF_SUIT = new RegExp(String.raw`\b0 ?${SUIT}`, 'i');
const HIGH_OF_SUIT = new RegExp(String.raw`\b(?:1[34]|k|king|q|queen) ?${SUIT}`, 'i');
const VERBS = [...PLAYS, ...HAS].filter((verb) => verb !== 'card').join('|');
const RANK_AS_SUBJECT = new RegExp(
  String.raw`\b(?<!player )(jack|ace|king|queen|one|two|[AJKQT])(?:'s\b|:| =| (?:${VERBS})\b)`,
  'gi',
);
/** Ways to print an empty bin that could be decoration, were they not in a row of cards. */
const BLANK = String.raw`(?<=^|[ ,[|])(?:_{1,3}|-{1,3}|\.{1,2}|x{1,2}|\?{1,2}|empty)(?=$|[ ,\]|])`;
const ROW_OF_BLANKS = new RegExp(String.raw`\d\w?[ ,|]+(?:${BLANK}[ ,|]+){8}`, 'i');
const BLANKS = new RegExp(BLANK, 'gi');
const SUIT_LETTER = String.raw`(?:[CSDH]\b|[♣♠♦♥])`;
const ONE_DIGIT_CARD = new RegExp(String.raw`\b\d(?=${SUIT_LETTER})`, 'g');
const SHORTEST_ARRAY = 100;

function spellObject(object: string): string {
  if (!HAS_FIELDS.test(object)) return object;
  const tokens = object
    .replace(ENUM_VALUE, '')
    .replace(FIELD, ' ')
    .split(/[^\p{L}\p{N}♣♠♦♥]+/u)
    .flatMap(tokenize);
  const rank = tokens.find((token) => token.rank >= 0 || token.kind === 'number');
  const suit = tokens.find((token) => token.suit >= 0);
  return rank && suit ? ` ${rank.text} of ${suit.text} ` : object;
}

const spellFields = (line: string): string =>
  HAS_FIELDS.test(line) ? line.replace(OBJECT, spellObject).replace(FIELD, ' ') : line;

function spellingsIn(sample: string): Set<Spelling> {
  const seen: Record<Spelling, Set<number>> = {
    plain: new Set(),
    lower: new Set(),
    'suit-first': new Set(),
    numbered: new Set(),
  };
  for (const piece of new Set(sample.match(/(?<![\p{L}\p{N}])[\p{L}\d♣♠♦♥]{2,3}(?![\p{L}\p{N}])/gu)))
    for (const { kind, spelling, value } of tokenize(piece)) if (kind === 'card') seen[spelling].add(value);
  const fewest = new RegExp(SUIT, 'i').test(sample) ? 6 : Math.max(2, Math.min(seen.plain.size + 1, 6));
  const usual = (['lower', 'suit-first'] as const).filter((spelling) => seen[spelling].size >= fewest);
  return new Set<Spelling>(['plain', 'numbered', ...usual]);
}

function rankNamesIn(sample: string): Set<string> {
  const uses = new Map<string, number>();
  for (const [, name] of sample.matchAll(RANK_AS_SUBJECT))
    if (/^[A-Z]/.test(name)) uses.set(name.toLowerCase(), (uses.get(name.toLowerCase()) ?? 0) + 1);
  const names = uses.size > 2 ? [] : [...uses.keys()];
  if (/\bB (?:wins|takes)/.test(sample) && !/\b[KQJ] (?:wins|takes)/.test(sample)) names.push('a');
  return new Set(names);
}

/** With a king and no ten, `0H` is the ten; with an ace too, `1H` to `9H` are the two to the ten. */
function respellingFor(start: string): (line: string) => string {
  const has = (rank: string): boolean => new RegExp(String.raw`\b(?:${rank})${SUIT_LETTER}`).test(start);
  if (!has('K') || has('T|10')) return (line) => line;
  const shift = has('1') && has('A') && !has('0') ? 1 : 0;
  return (line) => line.replace(ONE_DIGIT_CARD, (digit) => String(Number(digit) + shift || 10));
}

export function styleOf(text: string): Style {
  const start = text.slice(0, SAMPLE);
  const hasTimes = start.search(TIME) >= 0;
  const hasFields = HAS_FIELDS.test(start);
  const hasBlanks = ROW_OF_BLANKS.test(start);
  const respell = respellingFor(start);
  const clean = (given: string): string => {
    const line = hasBlanks && given.length > SHORTEST_ARRAY ? given.replace(BLANKS, '*') : given;
    const timeless = hasTimes ? line.replace(TIME, '') : line;
    return respell(hasFields ? spellFields(timeless) : timeless);
  };
  const sample = tidy(start.slice(0, SAMPLE / 2).replace(/[\r\n]+/g, ' ; '));
  const spellings = spellingsIn(sample);
  const suits = sample.match(
    /club|spade|diamond|heart|[♣♠♦♥]|\b(?:10|[2-9TJQK])[- ]?[CSDH]\b|\b[CSDH]-[2-9TJQK]/gi,
  );
  return {
    spellings,
    hasSuits: spellings.size > 2 || (suits?.length ?? 0) > sample.length / 1500,
    countsFromZero: ZERO_OF_SUIT.test(sample) && !HIGH_OF_SUIT.test(sample),
    rankNames: rankNamesIn(sample),
    numbersHands: /\bhand #?3\b/i.test(sample) && /\bhand #?4\b/i.test(sample),
    holdingsRunAhead:
      /\b(?:player|p) ?0\b/i.test(sample) && !/\b(?:player|p) ?2\b|\b(?:hand|deck|pile)0\b/i.test(sample),
    seatsByLetter: /; a [A-Za-z]+[sS]\b/.test(sample) && /; b [A-Za-z]+[sS]\b/.test(sample),
    clean,
  };
}
