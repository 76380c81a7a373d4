// Code that is outside the language, but can only draw, is left out so that the rest can be run. Since it has no
// typed tree, what it can do is read from its syntax. In any doubt, it is not left out.

import { childNamed, childrenNamed, partsOf, type Syntax } from '../parse/syntax';
import type { Variable } from '../tree';
import { isArray } from '../types';
import type { Scope } from './scope';

/** They steer the sketch, or call a function by its name. */
const STEERING =
  /^(loop|noLoop|redraw|exit|exitActual|pause|stop|dispose|thread|method|registerMethod|select\w+)$/;
/** Of what the language does have, these read an array without writing to it. */
const READS_ARRAYS = /^(print|println|printArray|str|join|nf|min|max|toString)$/;

/** The variables that the code in question has declared for itself, and whether each is or may be an array. */
type Own = Map<string, boolean>;

class Effects {
  private readonly entered = new Set<Syntax>();
  /** How many calls lie between the statement and the code being read. */
  private depth = 0;

  constructor(private readonly scope: Scope) {}

  private textOf(node: Syntax): string {
    return this.scope.source.textOf(node);
  }

  /** No code that is run can read such a variable. */
  private isForeign(name: string): boolean {
    return this.find(name)?.problem?.kind === 'outside';
  }

  private find(name: string): Variable | undefined {
    return this.depth > 0 ? this.scope.sketch.global(name) : this.scope.find(name);
  }

  private mayChange(target: Syntax, own: Own): boolean {
    const [first] = target.children;
    if (target.name === 'Identifier')
      return own.has(this.textOf(target)) || this.isForeign(this.textOf(target));
    // Any other array may be a hand under another name.
    if (target.name === 'ArrayAccess') return !own.has(this.textOf(first)) && this.mayChange(first, own);
    if (target.name !== 'FieldAccess') return false;
    return first.name !== 'this' || own.has(this.textOf(target.children[2]));
  }

  private isArrayOfOurs(node: Syntax, own: Own): boolean {
    const name = this.textOf(node);
    if (node.name === 'ArrayAccess')
      return this.find(this.textOf(node.children[0]))?.type.endsWith('[][]') ?? false;
    return node.name === 'Identifier' && (own.get(name) ?? isArray(this.find(name)?.type ?? ''));
  }

  private mayCall(node: Syntax, own: Own): boolean {
    const method = childNamed(node, 'MethodName');
    const name = this.textOf(method ?? node.children[1]);
    const bodies = this.scope.sketch.bodiesCalled(name);
    if (!bodies || (STEERING.test(name) && (node.children[0] === method || name === 'exit'))) return false;
    if (bodies.length > 0) return bodies.every(({ body, fields }) => this.isHarmlessBody(body, fields));
    const given = partsOf(childNamed(node, 'ArgumentList') ?? node);
    return READS_ARRAYS.test(name) || !given.some((argument) => this.isArrayOfOurs(argument, own));
  }

  private isHarmlessBody(body: Syntax, fields: Syntax[]): boolean {
    if (this.entered.has(body)) return true;
    this.entered.add(body);
    this.depth++;
    const own: Own = new Map();
    const isHarmless = [...fields, body].every((node) => this.isHarmless(node, own, true));
    this.depth--;
    return isHarmless;
  }

  private namesDeclaredBy(node: Syntax): string[] {
    const isSingle = /^(FormalParameter|ForSpec|CatchFormalParameter)$/.test(node.name);
    const declarators = isSingle ? [node] : childrenNamed(node, 'VariableDeclarator');
    return declarators.flatMap((one) => childrenNamed(one, 'Definition')).map((name) => this.textOf(name));
  }

  /** `mayJump` is for code from which a `break` or a `continue` cannot lead out of the statement. */
  isHarmless(node: Syntax, outer: Own, mayJump: boolean): boolean {
    const own = /^(Block|ForStatement|EnhancedForStatement)$/.test(node.name) ? new Map(outer) : outer;
    for (const name of this.namesDeclaredBy(node)) own.set(name, /^[^=]*\[/.test(this.textOf(node)));
    switch (node.name) {
      case 'AssignmentExpression':
      case 'UpdateExpression':
        if (!this.mayChange(node.children.find(({ name }) => name !== 'UpdateOp') as Syntax, own))
          return false;
        break;
      case 'MethodInvocation':
      case 'ObjectCreationExpression':
        if (!this.mayCall(node, own)) return false;
        break;
      case 'ReturnStatement':
        if (this.depth === 0) return false;
        break;
      case 'BreakStatement':
      case 'ContinueStatement':
        return mayJump && !childNamed(node, 'Label');
      case 'ThrowStatement':
      case 'MethodReference':
        return false;
    }
    const isLoop = /^(For|EnhancedFor|While|Do)Statement$/.test(node.name);
    return node.children.every((child) => this.isHarmless(child, own, mayJump || isLoop));
  }
}

/** Checks a statement, or a global's first value. If it is passed over, there is no result. */
export function unlessOnlyDrawing<Result>(
  node: Syntax,
  scope: Scope,
  check: () => Result,
): Result | undefined {
  const { problems, passedOver, locals } = scope.procedure;
  const known = { problems: problems.length, locals: locals.length };
  const result = scope.attempt(check);
  const found = problems.slice(known.problems);
  if (found.length === 0 || found.some(({ kind }) => kind !== 'outside')) return result;
  if (!new Effects(scope).isHarmless(node, new Map(), false)) return result;
  problems.length = known.problems;
  passedOver.push(found[0]);
  // What it declares never gets its value, so whatever uses that is outside the language too.
  for (const variable of locals.slice(known.locals)) variable.problem ??= found[0];
  return undefined;
}
