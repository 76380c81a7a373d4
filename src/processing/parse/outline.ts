// Cuts a sketch into its functions and globals before parsing, so that a syntax error spoils only one of them.

import { type Diagnostic, error } from '../diagnostics';
import { MOST_NESTING, Unreadable } from '../limits';
import { type Token, TYPE_WORDS } from './tokens';

/** The tokens of one function, declaration, import or class. */
export type Member = Token[];

export const TOO_DEEP = `The sketch nests its brackets, blocks or operators over ${MOST_NESTING} deep.`;

const CLASS_WORDS = ['class', 'interface', 'enum'];

export const classNamesIn = (tokens: readonly Token[]): Token[] =>
  tokens.filter(({ kind }, index) => kind === 'name' && CLASS_WORDS.includes(tokens[index - 1]?.text));

/** The tokens before the first brace. */
export function headOf(member: Member): Token[] {
  const brace = member.findIndex(({ text }) => text === '{');
  return brace < 0 ? member : member.slice(0, brace);
}

const isTypeEnd = ({ kind, text }: Token): boolean => kind === 'name' || text === ']' || TYPE_WORDS.has(text);

/** Whether the token is the name in a function's first line: `getSuit` in `int getSuit(`, or `setup` in `setup() {`. */
function namesFunction(tokens: readonly Token[], index: number): boolean {
  const before = tokens[index - 1] as Token | undefined;
  const name = tokens[index];
  if (name.kind !== 'name' || tokens[index + 1]?.text !== '(' || before?.text === 'new') return false;
  if (before && TYPE_WORDS.has(before.text)) return true;
  if (!name.startsLine && before && isTypeEnd(before)) return true;
  let close = index + 2;
  while (close < tokens.length && !'(){;'.includes(tokens[close].text)) close++;
  return name.text !== 'elseif' && tokens[close]?.text === ')' && tokens[close + 1]?.text === '{';
}

export const functionNameIn = (member: Member): Token | undefined =>
  headOf(member).find((_, index) => namesFunction(member, index));

/** A function inside another one, with no class to hold it, shows that a closing brace is missing before it. */
function unclosedIn(member: Member, isClosed: boolean): Diagnostic | undefined {
  const head = headOf(member).length;
  const hasClass = member.some(
    ({ text }, index) =>
      CLASS_WORDS.includes(text) || (text === 'new' && /^[(<.]$/.test(member[index + 2]?.text)),
  );
  const isInner = (token: Token, index: number): boolean => {
    if (index <= head || !namesFunction(member, index)) return false;
    const next = member.slice(index, index + 100).find(({ text }) => text === '{' || text === ';');
    return next?.text === '{' && !token.startsLine && isTypeEnd(member[index - 1]);
  };
  const inner = hasClass ? -1 : member.findIndex(isInner);
  if (isClosed && inner < 0) return undefined;
  const before = inner < 0 ? member : member.slice(0, inner);
  const last = before.findLast(({ text }) => ';{}'.includes(text)) as Token;
  const block = functionNameIn(member)?.text ?? 'a block';
  if (isClosed)
    return error(
      member[inner].at,
      `${member[inner].text} is inside ${block}. A function must stand outside all others: move it, or move a }.`,
    );
  const place = inner < 0 ? 'the sketch ends' : `${member[inner].text} starts`;
  return error(last.at, `A closing } is missing here or above: ${block} is still open when ${place}.`);
}

function checkNesting(tokens: readonly Token[]): void {
  let depth = 0;
  for (const { text } of tokens) {
    if ('([{'.includes(text) && ++depth > MOST_NESTING) throw new Unreadable(TOO_DEEP);
    if (')]}'.includes(text)) depth = Math.max(depth - 1, 0);
  }
}

/** Throws a Diagnostic if the braces do not show where each member ends. */
export function outline(tokens: readonly Token[]): Member[] {
  checkNesting(tokens);
  const members: Member[] = [];
  let start = 0;
  let depth = 0;
  const endAt = (end: number): void => {
    const member = tokens.slice(start, (start = end));
    const unclosed = unclosedIn(member, depth === 0);
    if (unclosed) throw unclosed;
    members.push(member);
  };
  tokens.forEach(({ text, at }, index) => {
    if (text.startsWith('/*')) throw error(at, 'This comment is never closed with */.');
    if (text === '{') depth++;
    if (text === '}' && --depth < 0)
      throw error(at, 'This } closes nothing. It is one too many, or a { is missing above it.');
    // The braces of `int[] a = {1}, b = {2};` do not end it.
    const isLastBrace = text === '}' && !/^[;,):.[]$/.test(tokens[index + 1]?.text);
    if (depth === 0 && (text === ';' || isLastBrace)) endAt(index + 1);
  });
  if (start < tokens.length) endAt(tokens.length);
  return members;
}
