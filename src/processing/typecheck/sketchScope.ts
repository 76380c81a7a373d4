import { Diagnostic, didYouMean, error, outside } from '../diagnostics';
import { JAVA_UTIL_CLASSES, LACKING_CLASSES } from '../library/lacking';
import { BUILT_IN_VARIABLES } from '../library/variables';
import type { ParsedSketch } from '../parse/sketch';
import { childrenNamed, type Syntax } from '../parse/syntax';
import type { Offset, SketchText } from '../source';
import type { Procedure, Variable } from '../tree';
import { PRIMITIVES, type Type } from '../types';
import { Text } from '../values';

const TYPE_NAMES = [...PRIMITIVES, 'String', 'PFont', 'PImage'];
const FOREIGN_TYPE_NAMES: Record<string, string> = { bool: 'boolean', integer: 'int', str: 'String' };

/** The names that all of a sketch can see. */
export class SketchScope {
  readonly globals = new Map<string, Variable>();
  readonly procedures = new Map<string, Procedure[]>();
  /** Those that spoil no function. */
  readonly problems: Diagnostic[];
  private readonly literals = new Map<string, Text>();

  constructor(
    readonly source: SketchText,
    private readonly parsed: ParsedSketch,
  ) {
    this.problems = [...parsed.problems];
  }

  /** Equal literals are one object. */
  intern(chars: string): Text {
    if (!this.literals.has(chars)) this.literals.set(chars, new Text(chars));
    return this.literals.get(chars) as Text;
  }

  global(name: string): Variable | undefined {
    return this.globals.get(name) ?? BUILT_IN_VARIABLES.get(name);
  }

  isImported(qualifiedName: string): boolean {
    return this.parsed.imports.some(
      (path) => path === qualifiedName || path === qualifiedName.replace(/\w+$/, '*'),
    );
  }

  /**
   * Each function, method and constructor of this name, with the fields that it can see. If there may be one that
   * could not be parsed, there is no list.
   */
  bodiesCalled(name: string): { body: Syntax; fields: Syntax[] }[] | undefined {
    const functions = this.parsed.functions.filter((one) => one.name === name);
    if (functions.some(({ problem }) => problem) || this.parsed.classes.includes(undefined)) return undefined;
    const methodsIn = (node: Syntax): { body: Syntax; fields: Syntax[] }[] => {
      const fields = childrenNamed(node, 'FieldDeclaration');
      const isCalled = (member: Syntax): boolean =>
        childrenNamed(member, 'Definition').some((named) => this.source.textOf(named) === name);
      const own = node.name === 'ClassBody' ? node.children.filter(isCalled) : [];
      return [...own.map((body) => ({ body, fields })), ...node.children.flatMap(methodsIn)];
    };
    return [
      ...functions.map(({ syntax }) => ({ body: syntax as Syntax, fields: [] })),
      ...(this.parsed.classes as Syntax[]).flatMap(methodsIn),
    ];
  }

  /** Whether there may be a class or a package of this name. */
  isForeign(name: string): boolean {
    const { classNames, imports } = this.parsed;
    if (classNames.has(name) || LACKING_CLASSES.has(name) || JAVA_UTIL_CLASSES.has(name)) return true;
    if (
      /^(javax?|processing)$|\w(Exception|Error)$/.test(name) ||
      imports.some((path) => path.endsWith(`.${name}`))
    )
      return true;
    const isOpen = (path: string): boolean => path.endsWith('.*') && path !== 'java.util.*';
    return /^\p{Lu}/u.test(name) && imports.some(isOpen);
  }

  /** Why a name that is not declared may be no mistake, or none of this code's. */
  excuseFor(name: string, at: Offset): Diagnostic | undefined {
    const garbled = this.parsed.garbledNames.get(name);
    if (garbled) return this.echo(name, at, garbled);
    const isImported = (path: string): boolean =>
      path.startsWith('static ') && (path.endsWith('.*') || path.endsWith(`.${name}`));
    return this.parsed.imports.some(isImported) ? outside(at, `${name}, from a static import,`) : undefined;
  }

  /** For a use of `name`, whose declaration has the problem `cause`. */
  echo(name: string, at: Offset, cause: Diagnostic): Diagnostic {
    if (cause.kind === 'outside') return new Diagnostic('outside', cause.at, cause.message);
    return new Diagnostic(
      'echo',
      at,
      `It uses ${name}, and ${this.source.nameOfLine(cause.at)} has an error.`,
    );
  }

  /** `Boolean` is read as `boolean`, from which it differs only in that it can be null and has methods. */
  get hasBooleanObjects(): boolean {
    return /\bBoolean\b/.test(this.source.text);
  }

  refuseNullBoolean(at: Offset, ...types: Type[]): void {
    if (types.includes('null') && types.includes('boolean') && this.hasBooleanObjects)
      throw outside(at, 'A Boolean that is null');
  }

  /** `declarator` may add brackets of its own, as in `int hand[]`. */
  typeOf(node: Syntax, declarator?: Syntax): Type {
    const brackets = (owner?: Syntax): string =>
      '[]'.repeat(owner ? childrenNamed(owner, 'Dimension').length : 0);
    const type = node.name === 'ArrayType' ? this.typeOf(node.children[0], node) : this.namedType(node);
    if (type === 'void' && declarator && declarator.name !== 'MethodDeclaration')
      throw error(node.at, 'Only a function can be void. A variable needs a type, such as int.');
    return type + brackets(declarator);
  }

  private namedType(node: Syntax): Type {
    const name = this.source.textOf(node);
    if (name === 'color') return 'int';
    if (name === 'Boolean') return 'boolean';
    if (name === 'void' || (TYPE_NAMES.includes(name) && !this.parsed.classNames.has(name))) return name;
    if (node.name !== 'TypeName' || this.isForeign(name))
      throw outside(node.at, `The type ${this.source.excerpt(node)}`);
    const hint = Object.hasOwn(FOREIGN_TYPE_NAMES, name)
      ? ` Did you mean ${FOREIGN_TYPE_NAMES[name]}?`
      : didYouMean(name, [...TYPE_NAMES, 'color']);
    throw error(node.at, `There is no type called ${this.source.excerpt(node)}.${hint}`);
  }
}
