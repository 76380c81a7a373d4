// Tells a program from what it printed, so that either can be sent to the right check.

const SAMPLE = 20_000;

/** Such as `int getSuit(int card) {`. */
const FUNCTION = /^[ \t]*(?:\w+ ){0,2}(?:void|int|boolean|String)(?:\[\])? +\w+ *\([^()]*\)\s*\{/m;

export const looksLikeCode = (text: string): boolean =>
  [FUNCTION, /^[ \t]*#[ \t]*include *[<"]/m].some((sign) => sign.test(text.slice(0, SAMPLE)));

/** Most of its lines hold a number or a card, and do not end as a statement does. */
export function looksLikeLog(text: string): boolean {
  const lines = text.slice(0, SAMPLE).match(/\S.*/g) ?? [];
  const printed = lines.filter(
    (line) => /\d|\b[AJQKT][CSDH♣♠♦♥]|\bof\b/.test(line) && !/[;{]\s*$|\/\/|^\/?\*/.test(line),
  );
  return printed.length >= 2 && printed.length >= lines.length / 3 && !looksLikeCode(text);
}
