// Random programs that are well typed by construction. They share no code with the checker.
import { Random } from '../../../src/engine/random';

const WIDTHS = ['byte', 'short', 'int', 'long', 'float', 'double'];
const WHOLE = ['byte', 'short', 'char', 'int', 'int', 'int', 'long'];
const NUMERIC = [...WHOLE, 'float', 'float', 'double'];
const SCALARS = [...NUMERIC, 'boolean', 'boolean', 'String', 'String'];
const ARRAYS = ['int[]', 'int[]', 'float[]', 'char[]', 'long[]', 'String[]', 'int[][]', 'boolean[]'];

const LITERALS = {
  int: '0 1 2 3 5 7 13 31 33 52 100 255 65536 46341 2147483647 0x7f 0xFFFFFFFF 017 0b101 1_000 #FF8000 #80123456',
  long: '0L 1L 3L 64L 4294967296L 9223372036854775807L 123456789012L 0xFFFFFFFFFFL',
  float: '0.0 0.1 0.5 1.0 2.5 3. .75 1e7 1e-3 19.99 3.4e38 16777217.0 2f',
  double: '0d 0.1d 2.5d 1e10d 1e-4d 123456.789d 1e300d',
  char: "'a' 'Z' '0' '\\n' '\\'' '\\u00e9' '\\101'",
  boolean: 'true false',
  String: '"" "a" "AH" "a\\tb" "\\"" "//" "{"',
};

// How tightly each operator binds.
const [ASSIGN, CHOICE, UNARY, ATOM] = [0, 1, 12, 13];
const LEVELS = ['||', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >> >>>', '+ -', '* / %'];
const levelOf = (symbol) => 2 + LEVELS.findIndex((level) => level.split(' ').includes(symbol));

const narrowerThan = (type) =>
  type === 'char' || !WIDTHS.includes(type)
    ? [type]
    : [type, ...WIDTHS.slice(0, WIDTHS.indexOf(type)), ...(WIDTHS.indexOf(type) >= 2 ? ['char'] : [])];

class Writer {
  lines = [];
  variables = [];
  functions = [];
  labels = [];
  names = 0;
  returns = 'void';
  random;

  constructor(seed) {
    this.random = Random.forGame(seed, 0);
  }

  below = (limit) => this.random.below(limit);
  pick = (items) => items[this.below(items.length)];
  pickWord = (words) => this.pick(words.split(' '));
  // `to` is a word of Java's modules, and a capital may be taken for a class.
  fresh = () => (this.names++ === 3 ? 'to' : `${this.pickWord('v N_ é $')}${this.names}`);

  /** The text, in brackets if it binds less tightly than `level`, and sometimes when it need not be. */
  at(level, [text, own]) {
    return own < level || this.below(12) === 0 ? `(${text})` : text;
  }

  value = (type, depth, level = ASSIGN) => this.at(level, this.expression(type, depth));
  fitting = (type, depth) => this.value(this.pick([type, ...narrowerThan(type)]), depth);
  index = (depth) =>
    this.below(60) ? this.pick(['0', '1', `${this.value('int', depth, levelOf('&'))} & 1`]) : '3';

  /** A variable or a bin. */
  place(type, depth, isWritten) {
    const holds = (one) => one.type.startsWith(type) && /^(\[\])*$/.test(one.type.slice(type.length));
    const found = this.pick(
      this.variables.filter((one) => holds(one) && !(isWritten && one.isFixed && one.type === type)),
    );
    return (
      found && found.name + found.type.slice(type.length).replaceAll('[]', () => `[${this.index(depth - 1)}]`)
    );
  }

  literal(type) {
    if (type.endsWith('[][]')) return [`new ${type.slice(0, -4)}[2][${2 + this.below(2)}]`, UNARY];
    if (type.endsWith(']'))
      return [`new ${type} {${[0, 1].map(() => this.fitting(type.slice(0, -2), 0)).join(', ')}}`, UNARY];
    return type in LITERALS
      ? [this.pickWord(LITERALS[type]), ATOM]
      : [`(${type}) ${this.pickWord(LITERALS.int)}`, UNARY];
  }

  binary(symbol, types, depth) {
    const level = levelOf(symbol);
    const right = this.value(types[1], depth, level + 1);
    const isDivisor = /^[/%]$/.test(symbol) && WHOLE.includes(types[1]) && this.below(25) > 0;
    return [`${this.value(types[0], depth, level)} ${symbol} ${isDivisor ? `(${right} | 1)` : right}`, level];
  }

  change(type, depth) {
    const place = this.place(type, depth, true);
    if (!place) return undefined;
    const isNumber = NUMERIC.includes(type);
    if (isNumber && this.below(3) === 0)
      return [this.pick([`${place}++`, `${place}--`, `++${place}`, `--${place}`]), UNARY];
    if (this.below(2) || type.endsWith(']')) return [`${place} = ${this.fitting(type, depth)}`, ASSIGN];
    const [symbols, operands] =
      type === 'String'
        ? ['+', SCALARS]
        : type === 'boolean'
          ? ['& | ^', [type]]
          : WHOLE.includes(type) && this.below(2)
            ? ['<< >> >>> & | ^', WHOLE]
            : ['+ - *', NUMERIC];
    return [`${place} ${this.pickWord(symbols)}= ${this.value(this.pick(operands), depth)}`, ASSIGN];
  }

  call(type, depth) {
    const callee = this.pick(this.functions.filter(({ returns }) => returns === type));
    return (
      callee && [
        `${callee.name}(${callee.parameters.map((one) => this.fitting(one, depth)).join(', ')})`,
        ATOM,
      ]
    );
  }

  /** The ways to make a value of just this type, beside those that all types have. */
  formsOf(type, depth) {
    const of = (operand, level = ASSIGN) => this.value(operand, depth, level);
    const cast = () => [`(${type}) ${of(this.pick(NUMERIC), UNARY)}`, UNARY];
    const pair = () => [type, this.pick(narrowerThan(type))].sort(() => this.below(2) - 0.5);
    const sum = () => this.binary(this.pickWord('+ - * / %'), pair(), depth);
    const signed = (signs) => () => [`${this.pickWord(signs)} ${of(type, UNARY)}`, UNARY];
    const arithmetic = [cast, sum, sum, sum, signed('- +')];
    const bits = [
      signed('~'),
      () => this.binary(this.pickWord('& | ^'), pair(), depth),
      () => this.binary(this.pickWord('<< >> >>>'), [type, this.pick(WHOLE)], depth),
    ];
    const called =
      (...calls) =>
      () => [this.pick(calls)(), ATOM];
    const forms = {
      int: [
        ...arithmetic,
        ...bits,
        () => this.binary('+', ['char', this.pick(['byte', 'short', 'char'])], depth),
        called(
          () => `int(${of(this.pick(['float', 'char', 'byte', 'boolean', 'int', 'long']))})`,
          () => `${this.pickWord('round floor')}(${of('float')})`,
          () => `max(abs(${of('int')}), ${of('short')})`,
          () => `${of('String', ATOM)}.length()`,
          () => `${of(this.pick(ARRAYS), ATOM)}.length`,
          () => `Math.floorMod(${of('int')}, 13)`,
        ),
      ],
      long: [...arithmetic, ...bits, called(() => `Math.round(${of('double')})`)],
      float: [
        ...arithmetic,
        called(
          () => `sqrt(${of('int')})`,
          () => 'random(52)',
          () => `max(${of('float')}, ${of('long')})`,
        ),
      ],
      double: [...arithmetic, called(() => `Math.sqrt(${of('float')})`)],
      boolean: [
        signed('!'),
        () => this.binary(this.pickWord('&& || && || & | ^ == !='), [type, type], depth),
        () => this.binary(this.pickWord('< > <= >= == !='), [this.pick(NUMERIC), this.pick(NUMERIC)], depth),
        () => [
          `${this.pick([this.place('String', depth), '"A" + "H"']) ?? '"a"'} == "${this.pickWord('AH a')}"`,
          levelOf('=='),
        ],
        called(() => `${of('String', ATOM)}.equals(${of('String')})`),
      ],
      String: [
        () =>
          this.binary(
            '+',
            [type, this.pick(SCALARS)].sort(() => this.below(2) - 0.5),
            depth,
          ),
        () => [
          `"" + (${of('boolean', CHOICE + 1)} ? ${of(this.pick(SCALARS))} : ${of(this.pick(NUMERIC), CHOICE)})`,
          levelOf('+'),
        ],
        called(
          () => `kind(${of(this.pick(SCALARS))})`,
          () => `("#" + str(${of(this.pick(['int', 'float', 'char']))}))`,
        ),
      ],
    };
    return forms[type] ?? (type.endsWith(']') ? [] : [cast]);
  }

  expression(type, depth) {
    const read = () => {
      const place = this.place(type, depth);
      return place && [place, ATOM];
    };
    if (depth <= 0) return (this.below(3) && depth > -2 && read()) || this.literal(type);
    const side = (level) => this.value(type, depth - 1, level);
    const choice = () => [
      `${this.value('boolean', depth - 1, CHOICE + 1)} ? ${side(ASSIGN)} : ${side(CHOICE)}`,
      CHOICE,
    ];
    const forms = [
      read,
      choice,
      () => this.change(type, depth - 1),
      () => this.call(type, depth - 1),
      ...this.formsOf(type, depth - 1),
    ];
    return this.pick(forms)() || this.literal(type);
  }

  declare(modifiers = this.pick(['', '', '', 'final '])) {
    const [type, name] = [this.pick(this.below(4) ? SCALARS : ARRAYS), this.fresh()];
    const value = this.fitting(type, this.below(3));
    const written =
      type.endsWith(']') && this.below(2)
        ? `${type.slice(0, -2)} ${name}[]`
        : `${type === 'int' ? this.pickWord('int color') : type} ${name}`;
    this.lines.push(
      `${modifiers}${written} = ${this.below(2) ? value.replace(/^new \w+\[\] (\{[^{}]*\})$/, '$1') : value};`,
    );
    this.variables.push({ name, type, isFixed: modifiers.includes('final') });
  }

  /** A variable that gets its value on each of several paths. */
  declareLate() {
    const [type, name, test] = [this.pick(SCALARS), this.fresh(), this.value('boolean', 2, ATOM)];
    const set = () => `${name} = ${this.fitting(type, 1)};`;
    const isFixed = this.below(3) === 0;
    const paths = this.pick([
      () => [`if (${test}) ${set()}`, `else ${set()}`],
      () => ['while (true) {', set(), 'break;', '}'],
      () => ['do {', set(), '} while (false);'],
      () => [`switch (${this.value('int', 1)}) {`, `case 1: ${set()}`, 'break;', `default: ${set()}`, '}'],
      () => [
        `if (${test} && (${set().slice(0, -1)}) == ${name}) println(${name});`,
        isFixed ? '' : `else ${set()}`,
      ],
    ])();
    this.lines.push(`${isFixed ? 'final ' : ''}${type} ${name};`, ...paths);
    if (paths.at(-1)) this.variables.push({ name, type, isFixed });
  }

  block(head, depth, tail = '}', ...variables) {
    const outer = [...this.variables];
    this.lines.push(`${head} {`);
    this.variables.push(...variables);
    for (let count = 1 + this.below(3); count > 0; count--) this.statement(depth);
    this.lines.push(tail);
    this.variables = outer;
  }

  loop(depth) {
    const [counter, label, laps] = [this.fresh(), `loop${this.names}`, 1 + this.below(3)];
    const fixed = { name: counter, type: 'int', isFixed: true };
    this.labels.push(label);
    this.pick([
      () =>
        this.block(
          `${label}: for (int ${counter} = 0; ${counter} < ${laps}; ${counter}++)`,
          depth,
          '}',
          fixed,
        ),
      () => this.block(`int ${counter} = ${laps}; ${label}: while (${counter}-- > 0)`, depth, '}', fixed),
      () => this.block(`int ${counter} = 0; ${label}: do`, depth, `} while (++${counter} < ${laps});`, fixed),
      () =>
        this.block(
          `${label}: for (float ${counter} : ${this.value(this.pickWord('int[] char[] float[]'), 1)})`,
          depth,
          '}',
          { name: counter, type: 'float' },
        ),
    ])();
    this.labels.pop();
  }

  switch(depth) {
    const [selector, cases] = this.pick([
      [`${this.value('int', 1, levelOf('&'))} & 3`, ['case 0', 'case 1 + 1', 'default', 'case 3']],
      [this.value('char', 1), ["case 'a'", 'case 90', 'default']],
      [this.value('String', 1), ['case "AH"', 'case "a"', 'case ""']],
    ]);
    this.lines.push(`switch (${selector}) {`);
    for (const label of cases) this.block(`${label}:`, depth, this.pick(['}', '} break;']));
    this.lines.push('}');
  }

  leave() {
    const exits = [this.returns === 'void' ? 'return;' : `return ${this.fitting(this.returns, 1)};`];
    for (const label of this.labels)
      exits.push('break;', 'continue;', `break ${label};`, `continue ${label};`);
    this.lines.push(`if (${this.value('boolean', 1, ATOM)} & random(2) < 1) ${this.pick(exits)}`);
  }

  statement(depth) {
    const print = () => this.lines.push(`println(${this.value(this.pick(SCALARS), 3)});`);
    const change = () => this.lines.push(`${this.change(this.pick([...SCALARS, ...ARRAYS]), 2)?.[0] ?? ''};`);
    const simple = [
      print,
      print,
      print,
      change,
      change,
      () => this.declare(),
      () => this.declareLate(),
      () => this.leave(),
    ];
    const branch = () => {
      this.block(`if (${this.value('boolean', 2)})`, depth - 1);
      if (this.below(2)) this.block('else', depth - 1);
    };
    this.pick(
      depth > 0 ? [...simple, branch, () => this.loop(depth - 1), () => this.switch(depth - 1)] : simple,
    )();
  }

  function() {
    const [name, returns] = [this.fresh(), this.pick([...SCALARS, 'int[]'])];
    const parameters = Array.from({ length: this.below(3) }, () => ({
      name: this.fresh(),
      type: this.pick([...SCALARS, 'int[]']),
    }));
    this.returns = returns;
    const head = `${returns} ${name}(${parameters.map((one) => `${one.type} ${one.name}`).join(', ')})`;
    this.block(head, 1, `return ${this.fitting(returns, 2)};\n}`, ...parameters);
    this.functions.push({ name, returns, parameters: parameters.map(({ type }) => type) });
  }
}

export function generateProgram(seed) {
  const writer = new Writer(seed);
  writer.lines.push('int seeded = seed();', `int seed() { randomSeed(${seed}); return 0; }`);
  for (const type of [
    'int',
    'double',
    'boolean',
    'String',
    ...['char', 'short', 'long', 'float'].filter(() => writer.below(2)),
  ])
    writer.lines.push(`String kind(${type} value) { return "${type} " + value; }`);
  for (let count = 0; count < 6; count++) writer.declare();
  for (let count = 0; count < 3; count++) writer.function();
  writer.returns = 'void';
  writer.lines.push('void setup() {');
  for (let count = 0; count < 8; count++) writer.statement(2);
  const scalars = writer.variables.filter(({ type }) => !type.endsWith(']'));
  return [...writer.lines, ...scalars.map(({ name }) => `println(${name});`), '}', ''].join('\n');
}
