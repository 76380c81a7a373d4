// Slips that beginners often make, and that no one repair names well.

import { type Diagnostic, error } from '../diagnostics';
import { type Token, TYPE_WORDS } from './tokens';

const TYPE = `(?:${[...TYPE_WORDS, 'String'].join('|')})`;

/** Each is matched to the line's tokens, with spaces between them, and `^^` before the one that the parser stopped at. */
const MISTAKES: [RegExp, string][] = [
  [/(?:else|elseif) \(.*\) \^\^\{/, 'A test after else needs the word if too: else if (…).'],
  [/for \( [^;]* , [^;]*\^\^/, 'The three parts of a for are split by semicolons, not commas.'],
  [/\^\^(?:and|or) /, 'Write && for "and", and || for "or".'],
  [/= \^\^[<>!] /, 'The equals sign comes second: write <=, >= or !=.'],
  [
    /= \^\^\{/,
    'A list in braces can stand only in a declaration. Here, write its type first, as in new int[] {1, 2}.',
  ],
  [
    new RegExp(`${TYPE} (?:\\w+ )?\\[ \\^\\^\\w+ \\]`),
    "An array's size goes after new, as in int[] hand = new int[52].",
  ],
  [new RegExp(`${TYPE} \\^\\^\\d\\w*[a-z]`, 'i'), 'A name cannot start with a digit.'],
  [
    new RegExp(`^${TYPE} (?:\\[ \\] )*\\w+ \\((?:.* ,)? \\w+ \\^\\^[,)]`),
    'Each parameter needs its type before its name, as in (int[] hand, int top).',
  ],
  [
    new RegExp(`\\w+ \\((?:.* ,)? (?:${TYPE} (?:\\[ \\] )*\\^\\^[a-z]\\w*|\\w+ \\[ \\] \\^\\^[,)]).*;`),
    'In a call, give only the name of a variable, with no type and no [].',
  ],
];

const LONGEST_LINE = 100;

/** The closing bracket of the last `if (…);`. */
function emptyIfIn(tokens: readonly Token[]): Token | undefined {
  const openers: string[] = [];
  return tokens
    .filter(({ text }, index) => {
      if (text === '(') openers.push(tokens[index - 1]?.text);
      return text === ')' && openers.pop() === 'if' && tokens[index + 1]?.text === ';';
    })
    .at(-1);
}

export function commonMistake(tokens: readonly Token[], index: number): Diagnostic | undefined {
  const [before, here, next] = [-1, 0, 1].map((step): Token | undefined => tokens[index + step]);
  if (!here || !before) return undefined;
  if (here.text === 'else' && /^[;}]$/.test(before.text)) {
    const emptyIf = emptyIfIn(tokens.slice(0, index));
    if (emptyIf)
      return error(
        emptyIf.at,
        "The semicolon after this if's brackets ends the if, and leaves its else alone. Remove it.",
      );
    return error(here.at, 'This else has no if. An if that governs several lines needs braces around them.');
  }
  if (TYPE_WORDS.has(before.text) && here.kind === 'keyword' && /^[=;,)]$/.test(next?.text ?? ''))
    return error(
      here.at,
      `"${here.text}" is one of Processing's own words, and cannot be the name of a variable.`,
    );

  const start = tokens.findLastIndex(({ startsLine }, earlier) => earlier < index && startsLine);
  const line = tokens
    .slice(Math.max(start, index - LONGEST_LINE, 0), index + 8)
    .map(
      (token) => `${token === here ? '^^' : ''}${token.kind === 'quoted' ? '""' : token.text.slice(0, 30)}`,
    )
    .join(' ');
  const message = MISTAKES.find(([pattern]) => pattern.test(line))?.[1];
  return message === undefined ? undefined : error((here.startsLine ? before : here).at, message);
}
