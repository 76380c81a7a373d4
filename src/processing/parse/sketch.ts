import { Diagnostic, error, outside } from '../diagnostics';
import { Unreadable } from '../limits';
import type { SketchText, Span } from '../source';
import { diagnose } from './diagnose';
import { classNamesIn, functionNameIn, headOf, type Member, outline } from './outline';
import { type Grammar, parse, partsOf, type Syntax } from './syntax';
import { masked, type Token, tokensOf } from './tokens';

export interface ParsedFunction extends Span {
  name: string;
  mentions: Set<string>;
  /** After a syntax error in its body, this has an empty one. After one in its first line, it is missing. */
  syntax?: Syntax;
  problem?: Diagnostic;
}

export interface ParsedSketch {
  functions: ParsedFunction[];
  fields: Syntax[];
  /** All of a sketch that has no functions. */
  script?: ParsedFunction;
  /** The names in declarations that do not parse. */
  garbledNames: Map<string, Diagnostic>;
  /** Such as `java.util.Arrays` and `static java.lang.Math.*`. */
  imports: string[];
  classNames: Set<string>;
  /** None is run. One that does not parse is undefined. */
  classes: (Syntax | undefined)[];
  /** Those that belong to no function. */
  problems: Diagnostic[];
  isOutlined: boolean;
}

const MOST_SYNTAX_ERRORS = 40;
const BUILT_IN_PACKAGE = /^(static )?(javax?|processing\.(core|data|event|opengl))\./;
const NOT_IN_A_FUNCTION =
  'Once a sketch has functions, only variables can be declared outside them. Move this into one, such as setup.';

const parseTokens = (tokens: Member, grammar: Grammar, ending = ''): Syntax | number =>
  parse(masked(tokens) + ending, tokens[0].at, grammar);

const namesIn = (tokens: Member): Set<string> =>
  new Set(tokens.filter(({ kind }) => kind === 'name').map(({ text }) => text));

const functionOf = (name: string, at: number, tokens: Member): ParsedFunction => ({
  name,
  at,
  end: tokens[tokens.length - 1].end,
  mentions: namesIn(tokens),
});

function readImport(member: Member, sketch: ParsedSketch): Member {
  const lineEnd = member.findIndex(({ startsLine }, index) => index > 0 && startsLine);
  const words = member.slice(1, lineEnd < 0 ? undefined : lineEnd);
  const path = words.map(({ text }) => (text === 'static' ? 'static ' : text)).join('');
  if (!/^(static )?[^.;]+(\.[^.;]+)+;$/.test(path))
    sketch.problems.push(
      error(member[0].at, 'Write an import like this, with its semicolon: import java.util.Arrays;'),
    );
  else if (!BUILT_IN_PACKAGE.test(path))
    sketch.problems.push(outside(member[0].at, `The library ${path.replace(/(\.\*)?;$/, '')}`));
  sketch.imports.push(path.replace(/;$/, ''));
  return member.slice(words.length + 1);
}

function addParsed(member: Member, top: Syntax, sketch: ParsedSketch): void {
  for (const syntax of partsOf(top)) {
    const name = functionNameIn(member) ?? member[0];
    const parsed = (): ParsedFunction => functionOf(name.text, name.at, member);
    if (syntax.name === 'FieldDeclaration') sketch.fields.push(syntax);
    else if (syntax.name === 'MethodDeclaration' && name.kind !== 'name')
      sketch.problems.push(error(name.at, 'A function cannot have the name of a type.'));
    else if (syntax.name === 'MethodDeclaration') sketch.functions.push({ ...parsed(), syntax });
    else if (syntax.name === 'ConstructorDeclaration') {
      const problem = error(
        name.at,
        `${name.text} needs a type before its name: void, if it returns nothing.`,
      );
      sketch.functions.push({ ...parsed(), problem });
    } else sketch.problems.push(outside(syntax.at, 'A block that belongs to no function'));
  }
}

function readMember(member: Member, sketch: ParsedSketch): void {
  const result = parseTokens(member, 'members');
  if (typeof result !== 'number') return addParsed(member, result, sketch);
  const known = [...sketch.problems, ...sketch.functions.flatMap(({ problem }) => problem ?? [])];
  const errors = known.filter(({ kind }) => kind === 'error').sort((one, other) => one.at - other.at);
  if (errors.length > MOST_SYNTAX_ERRORS) throw errors[0];

  const head = headOf(member);
  const name = functionNameIn(member);
  const { problem, semicolon = Infinity } = diagnose(member, result, 'members');
  const isDeclaration = semicolon <= (name ? member.indexOf(name) : member.length);
  const mended = isDeclaration && parseTokens(member.slice(0, semicolon), 'members', ';');
  if (typeof mended === 'object') {
    // A global that lacks only its semicolon still has a plain meaning, and so does what follows it.
    sketch.problems.push(problem);
    addParsed(member.slice(0, semicolon), mended, sketch);
    if (semicolon < member.length) readMember(member.slice(semicolon), sketch);
  } else if (name) {
    const header = parseTokens(head, 'members', '{}');
    const syntax = typeof header === 'number' ? undefined : partsOf(header)[0];
    const isMethod = syntax?.name === 'MethodDeclaration';
    sketch.functions.push({
      ...functionOf(name.text, name.at, member),
      syntax: isMethod ? syntax : undefined,
      problem,
    });
  } else if (typeof parseTokens(member, 'statements') === 'object') {
    sketch.problems.push(error(member[0].at, NOT_IN_A_FUNCTION));
  } else {
    sketch.problems.push(problem);
    for (const garbled of namesIn(member)) sketch.garbledNames.set(garbled, problem);
  }
}

function scriptOf(tokens: Member): ParsedFunction {
  const script = functionOf('setup', tokens[0].at, tokens);
  const result = parseTokens(tokens, 'statements');
  if (typeof result !== 'number') return { ...script, syntax: result };
  return { ...script, problem: diagnose(tokens, result, 'statements').problem };
}

/** What is left of a member, once imports and classes are taken note of. */
function codeIn(member: Member, sketch: ParsedSketch): Member[] {
  while (member[0]?.text === 'import') member = readImport(member, sketch);
  const [className] = classNamesIn(headOf(member));
  if (!className) return member.length === 0 ? [] : [member];
  sketch.problems.push(outside(className.at, `The class ${className.text}`));
  const parsed = parseTokens(member, 'members');
  sketch.classes.push(typeof parsed === 'number' ? undefined : parsed);
  return [];
}

function refuseProse(tokens: readonly Token[], source: SketchText): void {
  const isCode = ({ text }: Token, index: number): boolean =>
    text === '{' || (text === ';' && tokens[index + 1]?.startsLine !== false) || tokens.length < 10;
  if (tokens.length > 0 && !tokens.some(isCode))
    throw new Unreadable(
      `"${source.placeOf(tokens[0].at).file}" is not a sketch: it does not hold Processing code.`,
    );
}

export function parseSketch(source: SketchText): ParsedSketch {
  const tokens = tokensOf(source);
  refuseProse(tokens, source);
  const sketch: ParsedSketch = {
    functions: [],
    fields: [],
    garbledNames: new Map(),
    imports: [],
    classNames: namesIn(classNamesIn(tokens)),
    classes: [],
    problems: [],
    isOutlined: true,
  };
  try {
    const members = outline(tokens).flatMap((member) => codeIn(member, sketch));
    if (members.some(functionNameIn)) for (const member of members) readMember(member, sketch);
    else if (members.length > 0) sketch.script = scriptOf(members.flat());
    return sketch;
  } catch (fault) {
    if (!(fault instanceof Diagnostic)) throw fault;
    return { ...sketch, functions: [], fields: [], problems: [fault], isOutlined: false };
  }
}
