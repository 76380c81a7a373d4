// Texts that are no log, or that are outside the rules.

import { InputError } from '../../input/error';

const WHAT_TO_PRINT =
  'A line such as "Round 1: KH vs 4C" for each round would work, with player 1\'s card first.';

const SAMPLE = 20_000;
const CODE =
  /^\s*(?:def \w+\(|class \w+|import [\w.{*]|from \w+ import|#include|(?:public|private|static|final|void|int|const|let|var|function|return)\b.*[;{)]\s*$|(?:if|for|while|elif) ?\(?.*[:{]\s*$|[\w.[\]]+ [-+]?= .*[\w)\]];?\s*$|[\w.]+\(.*\);\s*$|print\(|[{}]\s*$)/;

export function refuseOtherTexts(text: string): void {
  const sample = text.slice(0, SAMPLE);
  const lines = sample.split('\n').filter((line) => line.trim() !== '' && line.length < 300);
  const code = lines.filter((line) => CODE.test(line));
  if (
    code.length > lines.length / 3 &&
    code.some((line) => /[;(]|import|#include/.test(line) && !/^\s*\w+ = /.test(line))
  )
    throw new InputError('This looks like source code. Run the program, and give what it prints.');
  if (lines.some((line) => /\bjoker\b/i.test(line) && !/\b(?:no|without|if|is|are)\b/i.test(line)))
    throw new InputError(
      'This game has jokers, and the check knows only the 52 ordinary cards. Give a game without them.',
    );
}

export const nothingFound = (): InputError =>
  new InputError(
    `No rounds were found in this text: it shows no cards being played, and no deck or hands. ${WHAT_TO_PRINT}`,
  );

export const ownersUnknown = (): InputError =>
  new InputError(`This log says which card beats which, but not who played them. ${WHAT_TO_PRINT}`);
