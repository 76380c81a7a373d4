import { outsideMessage } from '../diagnostics';
import { type Boxed, crash, Stop, Text } from '../values';
import { type BuiltinTable, forTypes, unrun, type World } from './builtin';
import { joined, printedEach } from './texts';

const { fromCharCode } = String;

/** Several methods take a char or a String in the same place. */
const asString = (value: string | number): string =>
  typeof value === 'number' ? fromCharCode(value) : value;

/** Java drops every character up to the space. */
function trimmed(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && text[start] <= ' ') start++;
  while (start < end && text[end - 1] <= ' ') end--;
  return text.slice(start, end);
}

const trim = (text: Text | null): string | null =>
  text && trimmed(text.chars.replace(/[\u00a0\ufeff]/g, ' '));

const rangeCrash = (call: string, { length }: string): Stop =>
  crash(`${call} reaches outside a String whose length is ${length}.`, 'StringIndexOutOfBoundsException');

function substring(text: string, start: number, end = text.length): string {
  if (start < 0 || start > end || end > text.length) throw rangeCrash(`substring(${start}, ${end})`, text);
  return text.slice(start, end);
}

export function compareTo(one: string, other: string): number {
  for (let at = 0; at < Math.min(one.length, other.length); at++)
    if (one[at] !== other[at]) return one.charCodeAt(at) - other.charCodeAt(at);
  return one.length - other.length;
}

const ONE_CHARACTER = String.raw`(?:[^\\[\](){}*+?|^$]|\\[^a-zA-Z\d]|\\[sdwSDWnt]|\[\^?(?:[^\\[\]&]|\\[^a-zA-Z\d]|\\[sdw])+\])`;
/** Such as `, ` or `[a-z]+`. A richer pattern could take for ever to match, and JavaScript reads some differently. */
const PLAIN_PATTERN = new RegExp(`^(?:${ONE_CHARACTER}\\+|${ONE_CHARACTER}*)$`);

function patternOf(pattern: string, around = (source: string): string => source): RegExp {
  const isPlain = pattern.length < 100 && PLAIN_PATTERN.test(pattern);
  try {
    if (isPlain) return new RegExp(around(pattern), 'g');
  } catch {
    // Such as [z-a], which Java refuses too.
  }
  throw new Stop('outside', outsideMessage(`The pattern "${pattern.slice(0, 40)}"`));
}

/** Makes sure of the room first, since every character may become a piece. */
function pieces(world: World, text: string, separator: string | RegExp): string[] {
  world.reserve(text.length);
  return text.split(separator);
}

function split(this: World, text: Text | null, separator: string | number): string[] | null {
  if (separator === '') throw crash('split never gets past an empty separator.', 'OutOfMemoryError');
  return text && pieces(this, text.chars, asString(separator));
}

function splitTokens(this: World, text: string, separators = ' \t\n\r\f\u00a0'): string[] {
  const escaped = [...new Set(separators)].map((letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`);
  return pieces(this, text, new RegExp(`[${escaped.join('')}]`, 'u')).filter(Boolean);
}

function replace(this: World, text: string, old: string | number, replacement: string | number): string {
  const parts = pieces(this, text, asString(old));
  return joined(this, old === '' ? ['', ...parts, ''] : parts, asString(replacement));
}

const PROCESSING: BuiltinTable = {
  'String trim(String?)': trim,
  'String[] trim(String[])': (items: (Text | null)[]) => items.map(trim),
  'String[] splitTokens(String)': splitTokens,
  'String[] splitTokens(String,String)': splitTokens,
  ...forTypes('char String', (type) => ({
    [`String[] split(String?,${type})`]: split,
    [`String join(String[],${type})`](items: Text[], separator: string | number) {
      return joined(this, printedEach('String', items, this), asString(separator));
    },
  })),
};

const METHODS: BuiltinTable = {
  'int String#length(String)': (text: string) => text.length,
  'boolean String#isEmpty(String)': (text: string) => text === '',
  'char String#charAt(String,int)'(text: string, index: number) {
    if (index < 0 || index >= text.length) throw rangeCrash(`charAt(${index})`, text);
    return text.charCodeAt(index);
  },
  'String String#substring(String,int)': substring,
  'String String#substring(String,int,int)': substring,
  'boolean String#equals(String,Object)': (text: string, other: Boxed | null) =>
    other?.value instanceof Text && other.value.chars === text,
  'boolean String#equalsIgnoreCase(String,String?)': (text: string, other: Text | null) =>
    text.toLowerCase() === other?.chars.toLowerCase(),
  'int String#compareTo(String,String)': compareTo,
  'int String#compareToIgnoreCase(String,String)': (one: string, other: string) =>
    compareTo(one.toLowerCase(), other.toLowerCase()),
  'boolean String#contains(String,String)': (text: string, part: string) => text.includes(part),
  'boolean String#startsWith(String,String)': (text: string, part: string) => text.startsWith(part),
  'boolean String#endsWith(String,String)': (text: string, part: string) => text.endsWith(part),
  ...forTypes('int String int,int String,int', (list) => ({
    [`int String#indexOf(String,${list})`]: (text: string, part: string | number, from?: number) =>
      text.indexOf(asString(part), from),
    [`int String#lastIndexOf(String,${list})`]: (text: string, part: string | number, from = Infinity) =>
      from < 0 ? -1 : text.lastIndexOf(asString(part), from),
  })),
  'String String#toString(String)': (text: string) => text,
  'String String#toUpperCase(String)': (text: string) => text.toUpperCase(),
  'String String#toLowerCase(String)': (text: string) => text.toLowerCase(),
  'String String#trim(String)': trimmed,
  'String String#concat(String,String)': (text: string, more: string) => text + more,
  'String String#replace(String,char,char)': replace,
  'String String#replace(String,String,String)': replace,
  'String String#repeat(String,int)'(text: string, count: number) {
    if (count < 0) throw crash(`A String cannot be repeated ${count} times.`, 'IllegalArgumentException');
    this.reserve((text.length * count) / 4);
    return text.repeat(count);
  },
  'char[] String#toCharArray(String)'(text: string) {
    return pieces(this, text, '').map((letter) => letter.charCodeAt(0));
  },
  'String[] String#split(String,String)'(text: string, pattern: string) {
    const parts = pieces(this, text, patternOf(pattern));
    return parts.length > 1 ? parts.slice(0, parts.findLastIndex(Boolean) + 1) : [text];
  },
  'boolean String#matches(String,String)': (text: string, pattern: string) =>
    patternOf(pattern, (source) => `^${source}$`).test(text),
  'String String#replaceAll(String,String,String)'(text: string, pattern: string, replacement: string) {
    if (pattern === '' || /[$\\]/.test(replacement))
      throw new Stop('outside', outsideMessage('This use of replaceAll'));
    return joined(this, pieces(this, text, patternOf(pattern)), replacement);
  },
  ...unrun('String#startsWith(String,String,int) String#split(String,String,int)'),
  'String System.lineSeparator()': () => '\n',
  'String String.join(String,String...)'(separator: string, items: Text[] | null) {
    return joined(this, printedEach('String', items ?? [], this), separator);
  },
};

const CLASSES = {
  Digit: /\p{Nd}/u,
  Letter: /\p{L}/u,
  LetterOrDigit: /[\p{L}\p{Nd}]/u,
  UpperCase: /\p{Uppercase}/u,
  LowerCase: /\p{Lowercase}/u,
  Whitespace: /[ \t-\r]/,
};

/** ß has no capital of one letter, and stays as it is. */
const recased = (change: (letter: string) => string) => (code: number) => {
  const changed = change(fromCharCode(code));
  return changed.length === 1 ? changed.charCodeAt(0) : code;
};

const CHARACTERS: BuiltinTable = {
  ...Object.fromEntries(
    Object.entries(CLASSES).map(([name, pattern]) => [
      `boolean Character.is${name}(char)`,
      (code: number): boolean => pattern.test(fromCharCode(code)),
    ]),
  ),
  'char Character.toUpperCase(char)': recased((letter) => letter.toUpperCase()),
  'char Character.toLowerCase(char)': recased((letter) => letter.toLowerCase()),
  'int Character.getNumericValue(char)': (code: number) =>
    /[\da-z]/i.test(fromCharCode(code)) ? parseInt(fromCharCode(code), 36) : -1,
};

export const STRINGS: BuiltinTable = { ...PROCESSING, ...METHODS, ...CHARACTERS };
