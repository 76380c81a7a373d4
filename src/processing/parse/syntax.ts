// The only file that knows the parser.

import type { TreeCursor } from '@lezer/common';
import { parser } from '@lezer/java';
import { MOST_NESTING, Unreadable } from '../limits';
import type { Offset, Span } from '../source';
import { TOO_DEEP } from './outline';

/** A node of the parser's tree. Names are those of @lezer/java's grammar; a keyword or a bracket is its own name. */
export interface Syntax extends Span {
  name: string;
  children: Syntax[];
}

// Strict, since a recovered tree is a guess, and a guess must not be run.
const PARSERS = {
  members: parser.configure({ top: 'ClassContent', strict: true }),
  statements: parser.configure({ top: 'Program', strict: true }),
};

export type Grammar = keyof typeof PARSERS;

function syntaxAt(cursor: TreeCursor, start: Offset, depth: number): Syntax {
  if (depth > MOST_NESTING || cursor.type.isError) throw new Unreadable(TOO_DEEP);
  const node: Syntax = { name: cursor.name, at: start + cursor.from, end: start + cursor.to, children: [] };
  if (!cursor.firstChild()) return node;
  do node.children.push(syntaxAt(cursor, start, depth + 1));
  while (cursor.nextSibling());
  cursor.parent();
  return node;
}

/** The tree of masked text that stands at `start`, or the offset at which it stops making sense. */
export function parse(text: string, start: Offset, grammar: Grammar): Syntax | Offset {
  try {
    return syntaxAt(PARSERS[grammar].parse(text).cursor(), start, 0);
  } catch (fault) {
    if (!(fault instanceof SyntaxError)) throw fault;
    return start + Number(/\d+$/.exec(fault.message));
  }
}

const PUNCTUATION = /^[(){}[\];,.:]$/;

/** Without brackets, commas and the like. */
export const partsOf = (node: Syntax): Syntax[] =>
  node.children.filter(({ name }) => !PUNCTUATION.test(name));

export const childrenNamed = (node: Syntax, name: string): Syntax[] =>
  node.children.filter((child) => child.name === name);

export const childNamed = (node: Syntax, name: string): Syntax | undefined => childrenNamed(node, name)[0];

export const hasModifier = (node: Syntax, modifier: string): boolean =>
  childNamed(node, 'Modifiers')?.children.some(({ name }) => name === modifier) ?? false;

/** A declaration's type, which follows its modifiers. */
export const typeNodeOf = (node: Syntax): Syntax =>
  partsOf(node).find(({ name }) => name !== 'Modifiers') as Syntax;
