// A student's sketch, and what can be told of it without running it.

import { InputError } from '../../input/error';
import { compile, findProcedure } from '../../processing/compile';
import type { Diagnostic } from '../../processing/diagnostics';
import { Unreadable } from '../../processing/limits';
import type { Offset, Tab } from '../../processing/source';
import {
  type Expression,
  type Node,
  nodesIn,
  type Procedure,
  type TypedProgram,
  type Variable,
} from '../../processing/tree';
import type { Signature } from '../../processing/types';
import type { Stop } from '../../processing/values';
import { shortened } from '../../words/text';
import type { CodeError, CodeFinding } from '../checklist';
import { forEachFunction, FUNCTION_NAMES, type FunctionName, SIGNATURES } from './handout';

/** Throws an InputError for text that is past the limits, or is no code at all. */
export function compileTabs(tabs: readonly Tab[], expected?: readonly Signature[]): TypedProgram {
  try {
    return compile(tabs, expected);
  } catch (error) {
    throw error instanceof Unreadable ? new InputError(error.message) : error;
  }
}

export const errorsOf = ({ problems, source }: TypedProgram): CodeError[] =>
  problems
    .filter(({ kind }) => kind === 'error')
    .map(({ at, message }) => ({ ...source.placeOf(at), message }));

/** A procedure with its helpers: all that it calls, short of the thirteen. */
interface Reach {
  procedures: Procedure[];
  nodes: Node[];
  problems: Diagnostic[];
  passedOver: Diagnostic[];
  /** Those of the thirteen that it calls. */
  calls: Set<FunctionName>;
  uses: Set<Variable>;
  /** The globals that it sets, or whose bins it sets. */
  changes: Set<Variable>;
  /** Those of them that it gives a new array. */
  makes: Set<Variable>;
}

/** The variable of `tops[p]` and of `tops`. */
function rootOf(node: Expression): Variable | undefined {
  if (node.kind === 'element') return rootOf(node.array);
  // The array of `tops[p]++` is first kept in a variable of the compiler's.
  if (node.kind === 'assign') return rootOf(node.value);
  return node.kind === 'variable' || node.kind === 'constant' ? node.variable : undefined;
}

export const globalsIn = (nodes: readonly Node[]): Variable[] =>
  nodes.flatMap((node) =>
    (node.kind === 'variable' || node.kind === 'constant') && node.variable?.isGlobal ? node.variable : [],
  );

export const declarationOf = (name: string, nodes: readonly Node[]): Node | undefined =>
  nodes.find((node) => node.kind === 'declare' && node.variable.name === name);

const VERBS: Partial<Record<Stop['kind'], string>> = { crash: 'crashes', endless: 'gets stuck' };

export class Sketch {
  readonly program: TypedProgram;
  readonly procedures: Record<FunctionName, Procedure>;
  /** Where calls go. It differs from `procedures` only for a function whose first line cannot be read. */
  readonly callees: Record<FunctionName, Procedure>;
  readonly reach: Record<FunctionName, Reach>;

  constructor(tabs: readonly Tab[]) {
    this.program = compileTabs(tabs, Object.values(SIGNATURES));
    this.callees = forEachFunction((name) => findProcedure(this.program, SIGNATURES[name]) as Procedure);
    this.procedures = forEachFunction((name) => {
      const garbled = this.program.procedures.find(
        (other) => other.name === name && other.absence === 'garbled',
      );
      return (this.callees[name].absence && garbled) || this.callees[name];
    });
    this.reach = forEachFunction((name) => this.reachOf(this.procedures[name]));
  }

  nameOf(procedure: Procedure): FunctionName | undefined {
    return FUNCTION_NAMES.find((name) => this.callees[name] === procedure);
  }

  reachOf(start: Procedure): Reach {
    const procedures = new Set([start]);
    const calls = new Set<FunctionName>();
    const nodes: Node[] = [];
    for (const { body } of procedures)
      for (const node of nodesIn(body)) {
        nodes.push(node);
        if (node.kind !== 'call') continue;
        const name = this.nameOf(node.procedure);
        if (!name) procedures.add(node.procedure);
        else if (node.procedure !== start) calls.add(name);
      }
    const changedBy = (fits: (value: Expression) => boolean): Set<Variable> => {
      const roots = nodes.flatMap((node) =>
        node.kind === 'assign' && fits(node.value) ? (rootOf(node.target) ?? []) : [],
      );
      return new Set(roots.filter(({ isGlobal }) => isGlobal));
    };
    return {
      procedures: [...procedures],
      nodes,
      problems: [...procedures].flatMap(({ problems }) => problems),
      passedOver: [...procedures].flatMap(({ passedOver }) => passedOver),
      calls,
      uses: new Set(globalsIn(nodes)),
      changes: changedBy(() => true),
      makes: changedBy(({ kind }) => kind === 'sizes'),
    };
  }

  /** Its body is empty, or only returns a constant, a variable or an array that it has not filled. */
  looksLikeStub(name: FunctionName): boolean {
    const isBare = (value?: Expression): boolean =>
      !value ||
      /^(constant|variable|sizes)$/.test(value.kind) ||
      (value.kind === 'items' && value.operands.length <= 1);
    const { body, passedOver } = this.procedures[name];
    return (
      passedOver.length === 0 &&
      body.every((statement) => {
        if (statement.kind === 'block') return statement.body.length === 0;
        return (statement.kind === 'declare' || statement.kind === 'return') && isBare(statement.value);
      })
    );
  }

  /** It is there, compiles, and is more than a stub. */
  isWritten(name: FunctionName): boolean {
    return (
      !this.procedures[name].absence && this.reach[name].problems.length === 0 && !this.looksLikeStub(name)
    );
  }

  /** A function that is asked to return nothing may return what it likes. */
  hasRightType(name: FunctionName): boolean {
    return SIGNATURES[name].returns === 'void' || this.callees[name].returns === SIGNATURES[name].returns;
  }

  /** Whether this place is in one of the thirteen. */
  isInFunction(place: Offset = -1): boolean {
    return Object.values(this.procedures).some(({ at, end }) => place >= at && place < end);
  }

  /** The call of this function within which a run stopped, if it did. */
  callerOf(name: FunctionName, { at: stopped = -1, callers }: Stop): Offset | undefined {
    const { at, end } = this.procedures[name];
    const depth = [stopped, ...callers].findLastIndex((place) => place >= at && place < end);
    return depth < 0 ? undefined : callers.at(depth);
  }

  /** Whether any of the functions that Processing itself calls can lead to this one. */
  isCalledFromCallbacks(name: FunctionName): boolean {
    const { procedures } = this.program;
    const reached = new Set(procedures.filter((one) => /^(setup|draw|(mouse|key)[A-Z]\w+)$/.test(one.name)));
    for (const { mentions } of reached)
      for (const other of procedures) if (mentions.has(other.name)) reached.add(other);
    return reached.has(this.procedures[name]);
  }

  /** Whether it reads keys or the mouse's place, or has a handler that cannot be run. */
  get needsMoreThanClicks(): boolean {
    return this.program.procedures.some(
      ({ name, mentions, absence }) =>
        /^(key(Pressed|Released|Typed)|mouse(Dragged|Moved|Wheel))$/.test(name) ||
        (absence === 'garbled' && name.startsWith('mouse')) ||
        ['keyPressed', 'mouseX', 'mouseY'].some((word) => mentions.has(word)),
    );
  }

  lineName(at: Offset): string {
    return this.program.source.nameOfLine(at);
  }

  /** "crashes on line 12, called from line 40". */
  accountOf({ kind, at = 0, callers }: Stop, verb = VERBS[kind] ?? 'stops'): string {
    const from = kind === 'crash' ? [...new Set(callers)].slice(0, 3) : [];
    return `${verb} on ${[at, ...from].map((place) => this.lineName(place)).join(', called from ')}`;
  }

  findingAt(at: Offset | undefined, message: string): CodeFinding {
    if (at === undefined) return { message };
    const { source } = this.program;
    return { message, ...source.placeOf(at), code: shortened(source.lineAt(at).trim(), 200) };
  }
}
