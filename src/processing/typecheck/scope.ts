import { Diagnostic, didYouMean, error, outside } from '../diagnostics';
import { LACKING_VARIABLES } from '../library/lacking';
import { BUILT_IN_VARIABLES } from '../library/variables';
import type { Syntax } from '../parse/syntax';
import type { Offset, SketchText, Span } from '../source';
import type { JumpLabel, Procedure, Variable } from '../tree';
import type { Type } from '../types';
import type { SketchScope } from './sketchScope';

export interface JumpTarget {
  kind: 'loop' | 'switch' | 'labelled';
  label: JumpLabel;
  /** As in `search: for (…)`. */
  names: string[];
}

const MOST_PROBLEMS = 20;

/** What can be named at one point of a procedure, while that is being checked. */
export class Scope {
  readonly source: SketchText;
  /** Innermost last. */
  readonly targets: JumpTarget[] = [];
  private readonly visible = new Map<string, Variable>();
  private declaredHere: string[] = [];

  constructor(
    readonly sketch: SketchScope,
    readonly procedure: Procedure,
    /** The global whose first value is being checked. */
    private readonly initialized?: Variable,
  ) {
    this.source = sketch.source;
  }

  /** Notes a problem and goes on, so that one run of the checker finds them all. */
  attempt<Result>(check: () => Result): Result | undefined {
    if (this.procedure.problems.length >= MOST_PROBLEMS) return undefined;
    try {
      return check();
    } catch (fault) {
      if (!(fault instanceof Diagnostic)) throw fault;
      this.procedure.problems.push(fault);
      return undefined;
    }
  }

  inBlock<Result>(check: () => Result): Result {
    const outer = this.declaredHere;
    this.declaredHere = [];
    try {
      return check();
    } finally {
      for (const name of this.declaredHere) this.visible.delete(name);
      this.declaredHere = outer;
    }
  }

  temporary(type: Type, at: Offset): Variable {
    const variable = { name: '', type, at, isGlobal: false, slot: this.procedure.locals.length };
    this.procedure.locals.push(variable);
    return variable;
  }

  /** If `typeOf` throws, the name is declared all the same, so that its uses are not called unknown. */
  declare(definition: Syntax, typeOf: () => Type, isFinal: boolean): Variable {
    const name = this.source.textOf(definition);
    const earlier = this.visible.get(name);
    if (earlier) {
      const line = this.source.nameOfLine(earlier.at);
      throw error(
        definition.at,
        `There is already a variable called ${name}, from ${line}. Use that one, or another name.`,
      );
    }
    const variable = Object.assign(this.temporary('', definition.at), { name, isFinal });
    this.visible.set(name, variable);
    this.declaredHere.push(name);
    try {
      variable.type = typeOf();
      return variable;
    } catch (fault) {
      if (fault instanceof Diagnostic) variable.problem = fault;
      throw fault;
    }
  }

  find(name: string): Variable | undefined {
    return this.visible.get(name) ?? this.sketch.global(name);
  }

  /** `isOverwritten` is true of the `x` in `x = 1`, which needs no value yet. */
  variable(span: Span, isOverwritten = false): Variable {
    const name = this.source.textOf(span);
    const { at } = span;
    const variable = this.find(name);
    if (!variable) throw this.unknown(name, at);
    if (variable.problem) throw this.sketch.echo(name, at, variable.problem);
    if (!variable.isGlobal) return variable;
    if (this.procedure.isStatic && !variable.isStatic)
      throw error(
        at,
        `${this.procedure.name} is static, so it cannot use ${name}, which is not. Remove the word static.`,
      );
    const { initialized } = this;
    if (
      initialized &&
      !isOverwritten &&
      variable.at >= initialized.at &&
      variable.isStatic === initialized.isStatic
    )
      throw error(at, `${name} is used before it is declared. Declare it above this line.`);
    return variable;
  }

  private unknown(name: string, at: Offset): Diagnostic {
    if (LACKING_VARIABLES.has(name)) return outside(at, `Processing's ${name}`);
    const excuse = this.sketch.excuseFor(name, at);
    if (excuse) return excuse;
    const ended = this.procedure.locals.findLast((local) => local.name === name);
    if (ended) {
      const line = this.source.nameOfLine(ended.at);
      return error(
        at,
        `${name} does not exist here: the one from ${line} lasts only to the end of its own block.`,
      );
    }
    if (this.sketch.procedures.has(name))
      return error(at, `${name} is a function, not a variable. To call it, add brackets: ${name}(…).`);
    const names = [...this.visible.keys(), ...this.sketch.globals.keys(), ...BUILT_IN_VARIABLES.keys()];
    return error(
      at,
      `There is no variable called ${name}.${didYouMean(name, [...names, 'true', 'false', 'null'])}`,
    );
  }
}
