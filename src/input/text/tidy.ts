import { NUMBER_LETTERS } from '../../engine/cards';

/** Other ways to write a suit: hollow, as emoji, or as the control code that a DOS console draws as that suit. */
const SUIT_SPELLINGS: Record<string, string[]> = {
  '♣': ['♧', '\x05'],
  '♠': ['♤', '\x06'],
  '♦': ['♢', '◆', '◇', '🔶', '🔷', '\x04'],
  '♥': ['♡', '❤', '❥', '\x03'],
};
const SUIT_OF = new Map(
  Object.entries(SUIT_SPELLINGS).flatMap(([suit, spellings]) => spellings.map((other) => [other, suit])),
);
const OTHER_SUIT = new RegExp([...SUIT_OF.keys()].join('|'), 'gu');

// eslint-disable-next-line no-control-regex -- a terminal's colour codes start with one
const COLOUR_CODE = /\x1b\[[\d;?]*[a-z]/gi;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|(?!\t)\p{Cc}/gu;
const FIRST_GLYPH = 0x1f0a0;
const KNIGHT = 12;

/** Unicode's playing cards, such as 🂡, which run from ace to king with a knight before the queen. */
function spellGlyph(glyph: string): string {
  const offset = (glyph.codePointAt(0) as number) - FIRST_GLYPH;
  const place = offset % 16;
  if (place === 0 || place === KNIGHT || place === 15) return glyph;
  return ` ${NUMBER_LETTERS[place - (place > KNIGHT ? 2 : 1)]}${'♠♥♦♣'[offset >> 4]} `;
}

export const withoutColours = (line: string): string => line.replace(COLOUR_CODE, '');

/** One spelling for each suit, digit and sign, and nothing invisible. */
export function tidy(line: string): string {
  if (!/[^ -~\t♣♠♦♥]/.test(line)) return line;
  return withoutColours(line)
    .replace(OTHER_SUIT, (spelling) => SUIT_OF.get(spelling) as string)
    .replace(/[^\S\t\ufeff]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/[\u{1f0a0}-\u{1f0df}]/gu, spellGlyph)
    .normalize('NFKC')
    .replace(/\p{Pd}|−/gu, '-')
    .replace(/[‘’‚]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/[│┃¦]/g, '|');
}

const LOOK_ALIKES = 'аскнтѕјԛԁһακτηϲ';
const LATIN = 'ackhtsjqdhakthc';

/** Lower case, with Cyrillic and Greek letters read as the Latin ones that they look like. */
export const asLatin = (word: string): string =>
  word.toLowerCase().replace(/[^ -~]/g, (letter) => LATIN[LOOK_ALIKES.indexOf(letter)] ?? letter);

export const linesOf = (text: string): string[] =>
  text.replace(/\r{1,2}\n|[\r\u2028\u2029]/g, '\n').split('\n');
