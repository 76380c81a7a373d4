// Cuts C++ at its braces and semicolons into classes, members and functions. It looks inside no body.
// Not by @lezer/cpp, which loses the rest of a class at `Card(){};`, as students write it.

import type { Tab } from '../../processing/source';

export interface CppFunction {
  /** Such as `shuffle`, `Card` or `operator>`. */
  name: string;
  /** The class of a member. A friend has none. */
  owner?: string;
  returns: string;
  parameters: string[];
  isConst: boolean;
  /** With a constructor's initializers. It is missing from a declaration. */
  body?: string;
  file: string;
  line: number;
}

export interface Field {
  name: string;
  /** With `[]` or `*` if the name has them. */
  type: string;
}

export interface CppClass {
  name: string;
  /** Such as `war::`. */
  scope: string;
  fields: Field[];
  file: string;
}

export interface Outline {
  classes: CppClass[];
  functions: CppFunction[];
  /** For each file, the files that it includes in quotes. */
  includes: Map<string, string[]>;
}

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

const blanked = (text: string): string => text.replace(/[^\n]/g, ' ');

export const withoutComments = (text: string): string =>
  text
    .replace(/\r\n?/g, '\n')
    .replace(COMMENT_OR_LITERAL, (found) => (found[0] === '/' ? blanked(found) : found));

/** Far longer than any declaration. */
const LONGEST_HEAD = 600;
const MOST_NESTING = 10;

const FUNCTION =
  /^([^(=]*?)(?:(\w+)\s*::\s*)?(operator\s*[^\s\w(]+|~?\b\w+)\s*\(([^()]*(?:\([^()]*\)[^()]*)*)\)([^]*)$/;

/** Commas within `<>`, `()` and `{}` split nothing. */
const splitAtCommas = (text: string): string[] =>
  text
    .match(/(?:<[^<>]*>|\([^()]*\)|\{[^{}]*\}|[^,])+/g)
    ?.map((part) => part.trim())
    .filter(Boolean) ?? [];

/** From `char value, suit = 'N'` or `Card cards[52]`. */
function fieldsIn(declaration: string): Field[] {
  if (/^(static|using|typedef|friend|enum|class|struct)\b/.test(declaration)) return [];
  let shared: string | undefined;
  return splitAtCommas(declaration).flatMap((part) => {
    const [, before, name, brackets] = /^([^={[]*?)(\w+)\s*(\[[^]*?\])?\s*(?:[={][^]*)?$/.exec(part) ?? [];
    if (!name) return [];
    shared ??= before.replace(/[*&\s]+$/, '');
    return { name, type: shared + (/\*\s*$/.test(before) ? '*' : '') + (brackets ? '[]' : '') };
  });
}

class Outliner {
  private readonly code: string;
  private counted = { at: 0, line: 1 };

  constructor(
    private readonly outline: Outline,
    private readonly file: string,
    text: string,
  ) {
    const plain = withoutComments(text);
    outline.includes.set(
      file,
      [...plain.matchAll(/^[ \t]*#[ \t]*include[ \t]*"(.+?)"/gm)].map(([, name]) => name),
    );
    this.code = plain
      .replace(COMMENT_OR_LITERAL, (literal) => '0'.padEnd(literal.length))
      .replace(/^[ \t]*#.*|\b(public|private|protected)\s*:(?!:)/gm, blanked);
    this.read(0, this.code.length, '', 0);
  }

  /** It is asked in the order of the text. */
  private lineAt(at: number): number {
    const line = this.counted.line + this.code.slice(this.counted.at, at).split('\n').length - 1;
    this.counted = { at, line };
    return line;
  }

  private endOfBlock(open: number): number {
    for (let at = open, depth = 0; at < this.code.length; at++) {
      if (this.code[at] === '{') depth++;
      if (this.code[at] === '}' && --depth === 0) return at;
    }
    return this.code.length;
  }

  private addFunction(head: string, at: number, within?: CppClass, body?: string): boolean {
    const [, returns, owner, name, parameters, rest] = FUNCTION.exec(head) ?? [];
    if (!name) return false;
    const isFriend = /\bfriend\b/.test(returns);
    this.outline.functions.push({
      name: name.replace(/\s/g, ''),
      owner: owner ?? (isFriend ? undefined : within?.name),
      returns: returns.replace(/\b(friend|explicit|inline|virtual|static)\b/g, '').trim(),
      parameters: splitAtCommas(parameters).filter((parameter) => parameter !== 'void'),
      isConst: /^\s*const\b/.test(rest),
      body: body === undefined && !/=\s*(default|delete)/.test(rest) ? undefined : rest + (body ?? ''),
      file: this.file,
      line: this.lineAt(at),
    });
    return true;
  }

  private read(start: number, end: number, scope: string, depth: number, within?: CppClass): void {
    const { code } = this;
    for (let from = start, at = start; at < end && depth < MOST_NESTING; at++) {
      if (code[at] !== ';' && code[at] !== '{') continue;
      const whole = code.slice(from, at);
      const head = whole.trim().replace(/\s+/g, ' ').slice(-LONGEST_HEAD);
      const first = at - whole.trimStart().length;
      if (code[at] === ';') {
        if (!this.addFunction(head, first, within)) within?.fields.push(...fieldsIn(head));
        from = at + 1;
        continue;
      }
      const open = at;
      const close = (at = this.endOfBlock(at));
      const [, kind, name] = /\b(class|struct|namespace) (\w+)(?: final)?(?: ?:[^()]*)?$/.exec(head) ?? [];
      if (kind === 'namespace') this.read(open + 1, close, `${scope}${name}::`, depth + 1);
      else if (kind && !/\benum\b/.test(head)) {
        const found: CppClass = { name, scope, fields: [], file: this.file };
        this.outline.classes.push(found);
        this.read(open + 1, close, `${scope}${name}::`, depth + 1, found);
      }
      // The braces of `bool gone{false};` and of `Card(char v) : value{v} {}` end nothing.
      else if (/\) ?:.*\w$/.test(head) || !this.addFunction(head, first, within, code.slice(open, close + 1)))
        continue;
      from = at + 1;
    }
  }
}

export function outlineOf(files: readonly Tab[]): Outline {
  const outline: Outline = { classes: [], functions: [], includes: new Map() };
  for (const { file, text } of files) new Outliner(outline, file, text);
  return outline;
}
