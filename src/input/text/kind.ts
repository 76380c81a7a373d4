// Tells a program from what it printed, so that either can be sent to the right check.

const SAMPLE = 20_000;

/** Such as `int getSuit(int card) {`. */
const FUNCTION = /^[ \t]*(?:\w+ ){0,2}(?:void|int|boolean|String)(?:\[\])? +\w+ *\([^()]*\)\s*\{/m;

const CPP =
  /^[ \t]*(#[ \t]*(include *[<"]|ifndef \w|pragma once)|using namespace \w|(public|private):|[\w &]*\b(Card|Deck)::[\w~])/m;

export const looksLikeCpp = (text: string): boolean => CPP.test(text.slice(0, SAMPLE));

export const looksLikeCode = (text: string): boolean =>
  FUNCTION.test(text.slice(0, SAMPLE)) || looksLikeCpp(text);

/** Most of its lines hold a number or a card, and do not end as a statement does. */
export function looksLikeLog(text: string): boolean {
  const lines = text.slice(0, SAMPLE).match(/\S.*/g) ?? [];
  const printed = lines.filter(
    (line) => /\d|\b[AJQKT][CSDH♣♠♦♥]|\bof\b/.test(line) && !/[;{]\s*$|\/\/|^\/?\*/.test(line),
  );
  return printed.length >= 2 && printed.length >= lines.length / 3 && !looksLikeCode(text);
}
