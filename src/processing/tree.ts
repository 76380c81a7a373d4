// The typed tree. Names are resolved, every conversion is spelt out, and Java's many forms are reduced to a few.

import type { Diagnostic } from './diagnostics';
import type { Builtin } from './library/builtin';
import type { Offset, SketchText, Span } from './source';
import type { Signature, Type } from './types';
import type { Value } from './values';

export interface Variable {
  /** Empty for one that the compiler made, such as the index of a for-each loop. */
  name: string;
  type: Type;
  at: Offset;
  isGlobal: boolean;
  /** Its index among the globals, or among its function's locals. */
  slot: number;
  isFinal?: boolean;
  isStatic?: boolean;
  /** A final local that is declared with no value, and may be given one once. */
  isBlank?: boolean;
  /** The value of a final that is known before the run. */
  constant?: Value;
  /** Why its declaration could not be read. */
  problem?: Diagnostic;
}

/** `at` says where an integer division by zero happened. */
export type Operator = (left: never, right: never, at: Offset) => Value;

export type Expression = Span & { type: Type } & (
    | { kind: 'constant'; value: Value; variable?: Variable }
    | { kind: 'variable'; variable: Variable }
    | { kind: 'element'; array: Expression; index: Expression }
    | { kind: 'length'; array: Expression }
    /** Its value is `result`, if there is one: the old value, for `i++`. */
    | { kind: 'assign'; target: Assignable; value: Expression; result?: Expression }
    | { kind: 'operation'; operator: Operator; operands: Expression[] }
    | { kind: 'concat'; operands: Expression[] }
    /** `a && b` is `a ? b : false`, and `!a` is `a ? false : true`. */
    | { kind: 'choice'; symbol: '?' | '&&' | '||' | '!'; test: Expression; yes: Expression; no: Expression }
    | { kind: 'call'; procedure: Procedure; operands: Expression[] }
    | { kind: 'builtin'; builtin: Builtin; operands: Expression[] }
    /** `{1, 2}`, and `new int[2][3]`. */
    | { kind: 'items' | 'sizes'; operands: Expression[] }
  );

export type ExpressionOf<Kind> = Extract<Expression, { kind: Kind }>;
export type Assignable = ExpressionOf<'variable' | 'element'>;

/** What a `break` or a `continue` names. */
export type JumpLabel = symbol;

export interface Case {
  /** Missing for `default`. */
  value?: Value;
  /** The index of the statement at which it starts. */
  start: number;
}

export type Statement = { at: Offset } & (
  | { kind: 'block'; body: Statement[]; label?: JumpLabel }
  | { kind: 'declare'; variable: Variable; value?: Expression }
  | { kind: 'evaluate'; expression: Expression }
  | { kind: 'if'; test: Expression; yes: Statement; no?: Statement }
  | {
      kind: 'loop';
      label: JumpLabel;
      testsFirst: boolean;
      test: Expression;
      body: Statement;
      update: Statement[];
    }
  | { kind: 'switch'; label: JumpLabel; selector: Expression; cases: Case[]; body: Statement[] }
  | { kind: 'break' | 'continue'; label: JumpLabel }
  | { kind: 'return'; value?: Expression }
  | { kind: 'throw'; exception: string; value?: Expression }
);

export type StatementOf<Kind> = Extract<Statement, { kind: Kind }>;

/** One of the sketch's functions, or the code that gives a global its first value. */
export interface Procedure extends Signature, Span {
  /** Its parameters come first. */
  locals: Variable[];
  /** Without the statements that have problems. It is run only if there are none. */
  body: Statement[];
  problems: Diagnostic[];
  /** The statements outside the language that can only draw. It is run without them. */
  passedOver: Diagnostic[];
  /** Every name in its text, which is known even if that does not parse. */
  mentions: Set<string>;
  /** `missing`: it was expected, and is not in the sketch. `garbled`: its first line does not parse. */
  absence?: 'missing' | 'garbled';
  /** The expected function of which this is a misspelling. */
  meant?: string;
}

export interface TypedProgram {
  source: SketchText;
  /** The sketch's own, without Processing's. */
  globals: Variable[];
  /** In the order in which they run. */
  initializers: Map<Variable, Procedure>;
  procedures: Procedure[];
  /** The errors and what is outside the language, first line first. */
  problems: Diagnostic[];
  /** False if the functions cannot be told apart, as when a brace is missing. */
  isOutlined: boolean;
}

export type Node = Expression | Statement;

export function childrenOf(node: Node): Node[] {
  const children = (...nodes: (Node | undefined)[]): Node[] => nodes.filter((child) => child !== undefined);
  switch (node.kind) {
    case 'constant':
    case 'variable':
    case 'break':
    case 'continue':
      return [];
    case 'element':
      return [node.array, node.index];
    case 'length':
      return [node.array];
    case 'assign':
      return children(node.target, node.value, node.result);
    case 'choice':
    case 'if':
      return children(node.test, node.yes, node.no);
    case 'block':
      return node.body;
    case 'declare':
    case 'return':
    case 'throw':
      return children(node.value);
    case 'evaluate':
      return [node.expression];
    case 'loop':
      return [node.test, node.body, ...node.update];
    case 'switch':
      return [node.selector, ...node.body];
    default:
      return node.operands;
  }
}

/** These nodes and all below them, in the order of the text. */
export function nodesIn(roots: readonly Node[], found: Node[] = []): Node[] {
  for (const node of roots) {
    found.push(node);
    nodesIn(childrenOf(node), found);
  }
  return found;
}
