// Texts that are no log, or that are outside the rules.

import { InputError } from '../../input/error';
import { looksLikeCode } from '../../input/text/kind';
import { PLAYS } from './vocabulary';

const WHAT_TO_PRINT =
  'A line such as "Round 1: KH vs 4C" for each round would work, with player 1\'s card first.';

const SAMPLE = 20_000;
const CODE =
  /^\s*(?:def \w+\(|class \w+|import [\w.{*]|from \w+ import|#include|(?:public|private|static|final|void|int|const|let|var|function|return)\b.*[;{)]\s*$|(?:if|for|while|elif) ?\(?.*[:{]\s*$|[\w.[\]]+ [-+]?= .*[\w)\]];?\s*$|[\w.]+\(.*\);\s*$|print\(|[{}]\s*$)/;

const STATEMENT = /[;{}]\s*$|\/\/|^\s*(?:#\w|\/?\*)/;
/** Such as `War.java:31: error:`, or Visual Studio's `error C2065`. */
const COMPILER_ERROR = /\.\w+:\d+(?::\d+)?: (?:fatal )?error\b|\berror (?:CS?|LNK)\d{4}\b/;
/** A player may be called Joker. */
const JOKER_PLAYS = new RegExp(String.raw`\bJoker(?:'s)? (?:${[...PLAYS].join('|')})\b|\bJoker: *\w`);

export function refuseOtherTexts(text: string): void {
  const sample = text.slice(0, SAMPLE);
  const lines = sample.split('\n').filter((line) => line.trim() !== '' && line.length < 300);
  const code = lines.filter((line) => CODE.test(line));
  const statements = lines.filter((line) => STATEMENT.test(line));
  if (
    (looksLikeCode(sample) && statements.length > lines.length / 3) ||
    (code.length > lines.length / 3 &&
      code.some((line) => /[;(]|import|#include/.test(line) && !/^\s*\w+ = /.test(line)))
  )
    throw new InputError('This looks like source code. Run the program, and give what it prints.');
  if (
    !JOKER_PLAYS.test(sample) &&
    lines.some((line) => /\bjoker\b/i.test(line) && !/\b(?:no|not|without|if|is|are|removed?)\b/i.test(line))
  )
    throw new InputError(
      'This game has jokers, and the check knows only the 52 ordinary cards. Give a game without them.',
    );
}

/** For a text with no game in it: errors before a game are those of an earlier try. */
export function refuseCompilerErrors(text: string): void {
  if (COMPILER_ERROR.test(text.slice(0, SAMPLE)))
    throw new InputError(
      "These are a compiler's errors, so the program has not run. Mend the first, and try again.",
    );
}

export const onlySums = (): InputError =>
  new InputError('This shows sums of cards, and no rounds. To try one function, test the code itself.');

export const nothingFound = (): InputError =>
  new InputError(
    `No rounds were found in this text: it shows no cards being played, and no deck or hands. ${WHAT_TO_PRINT}`,
  );

export const ownersUnknown = (): InputError =>
  new InputError(`This log says which card beats which, but not who played them. ${WHAT_TO_PRINT}`);
