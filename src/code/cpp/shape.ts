// What the test file needs to know of a student's two classes, read from their source.

import { InputError } from '../../input/error';
import type { Tab } from '../../processing/source';
import { countsOf, destroyingOfResult, SEEDING } from './deckUse';
import { type Build, buildOf } from './files';
import { type CppClass, type CppFunction, type Field, outlineOf, withoutComments } from './outline';
import { CLASS_PARTS, type ClassPart, OPERATORS } from './parts';
import { kindOfType, suitsIn, valuesIn } from './spelling';

export interface Flag {
  name: string;
  /** What it holds in a destroyed card, if its name or `~` tells. */
  destroyedIs?: boolean;
}

export interface CardConstructor {
  /** The constructor's arguments, with `value` and `suit` among them. */
  call: string;
  values: string[];
  suits: string[];
}

export interface Shape extends Build {
  files: readonly Tab[];
  card: CppClass;
  deck?: CppClass;
  /** The ways in which a card may be made, likeliest first. The test keeps the one that the classes agree with. */
  constructions: CardConstructor[];
  flag?: Flag;
  /** The members of a card that say which it is, and the one of them that is its suit. */
  faces: string[];
  suit?: string;
  /** The deck's array, and the members that may be its size. */
  slots?: string;
  sizes: string[];
  /** The deck's integers that may count its cards, and whether some method raises or lowers each. */
  integers: { name: string; isMoved: boolean }[];
  /** Whether `shuffle` seeds its own random numbers. */
  seedsItself: boolean;
  /** A statement such as `~deck.getCard(i);`, which destroys nothing if that is a copy. */
  destroysResult?: { file: string; line: number };
  /** Each part's definitions, or else its declarations. */
  functions: Record<ClassPart, CppFunction[]>;
  /** The other parts that each one calls. */
  calls: Record<ClassPart, ClassPart[]>;
  /** The two classes' other members that are declared and never defined. */
  unwritten: CppFunction[];
  usesStd: boolean;
}

const word = (name: string): RegExp => new RegExp(`\\b${name}\\b`);

/** `rhs`, of `const Card & rhs = x`. */
const nameOf = (parameter: string): string =>
  /[\s&*](\w+)\s*(?:\[.*\])?\s*(?:=.*)?$/.exec(parameter)?.[1] ?? '';

const forEachPart = <Item>(make: (part: ClassPart) => Item): Record<ClassPart, Item> =>
  Object.fromEntries(CLASS_PARTS.map((part) => [part, make(part)])) as Record<ClassPart, Item>;

function isPart(part: ClassPart, one: CppFunction, card: string, deck?: string): boolean {
  const { name, owner, parameters } = one;
  const takes = (type?: string): boolean =>
    type !== undefined && parameters.some((parameter) => word(type).test(parameter));
  if (OPERATORS.includes(part))
    return name === `operator${part}` && (owner === card || (!owner && takes(card)));
  if (!deck || owner !== deck) return false;
  if (part === 'Deck()') return name === deck && parameters.every((parameter) => parameter.includes('='));
  if (part === 'Deck(cards, size)') return name === deck && takes(card);
  return part === 'shuffle' ? /shuffle/i.test(name) : /^get_?card(_?at)?$/i.test(name);
}

function flagOf({ fields }: CppClass, destroyer = ''): Flag | undefined {
  const gone = /destr|dead|gone|remov|kill|burn|discard/i;
  const alive = /alive|activ|exist|valid|in_?play|intact|not_?destr|undestr/i;
  const bools = fields.filter(({ type }) => /^(mutable )?bool$/.test(type));
  const isNamed = ({ name }: Field): boolean => gone.test(name) || alive.test(name);
  const field =
    bools.find(isNamed) ??
    bools.find(({ name }) => word(name).test(destroyer)) ??
    bools.at(0) ??
    fields.find(isNamed);
  if (!field) return undefined;
  const set = new RegExp(`\\b${field.name}\\s*=\\s*(true|false)`).exec(destroyer)?.[1];
  if (isNamed(field)) return { name: field.name, destroyedIs: !alive.test(field.name) };
  return { name: field.name, destroyedIs: set ? set === 'true' : undefined };
}

/** Integers for the ace and the two, from which the rest count up. */
const NUMBERINGS = [
  [14, 2],
  [1, 2],
  [12, 0],
  [13, 1],
  [0, 1],
];

/** Values that are integers may be numbered otherwise, and a suit's letter may be a capital or not. */
function otherSpellings(construction: CardConstructor): CardConstructor[] {
  const numberings = /^\d/.test(construction.values[0]) ? NUMBERINGS : [];
  const values = numberings.map(([ace, two]) =>
    construction.values.map((_, number) => String(number === 0 ? ace : two + number - 1)),
  );
  const cases = [
    construction.suits.map((suit) => suit.toLowerCase()),
    construction.suits.map((suit) => suit.toUpperCase()),
  ];
  return [
    ...cases
      .filter((suits) => suits.join() !== construction.suits.join())
      .map((suits) => ({ ...construction, suits })),
    ...values
      .filter((other) => other.join() !== construction.values.join())
      .map((other) => ({ ...construction, values: other })),
  ];
}

function constructionsOf(
  constructors: CppFunction[],
  suitField: string | undefined,
  code: string,
  flag?: Flag,
): CardConstructor[] {
  const fitting = constructors.filter(
    ({ parameters }) => parameters.length >= 2 && parameters.slice(0, 2).every(kindOfType),
  );
  const [maker] = fitting.toSorted(
    (one, other) =>
      one.parameters.length - other.parameters.length || Number(!one.body) - Number(!other.body),
  );
  if (!maker) return [];
  const names = maker.parameters.map(nameOf);
  const kinds = maker.parameters.map(kindOfType);
  const isSuit = (name: string): boolean => /suit|^s$/i.test(name);
  const isValue = (name: string): boolean => /val|rank|face|num|^[vr]$/i.test(name);
  const storesFirst = new RegExp(`\\b${suitField}\\s*[=({]\\s*${names[0]}\\b`).test(maker.body ?? '');
  const isSuitFirst =
    isSuit(names[0]) ||
    (!isValue(names[0]) &&
      !isSuit(names[1]) &&
      (isValue(names[1]) || storesFirst || (kinds[0] === 'char' && kinds[1] !== 'char')));
  const [valueKind, suitKind] = isSuitFirst ? [kinds[1], kinds[0]] : kinds;
  if (!valueKind || !suitKind || suitKind === 'int' || names.length > 3) return [];
  const third = names.length === 3 ? `, ${flag?.destroyedIs === false}` : '';
  const [call, swapped] = isSuitFirst ? ['suit, value', 'value, suit'] : ['value, suit', 'suit, value'];
  const construction = {
    call: call + third,
    values: valuesIn(code, valueKind),
    suits: suitsIn(code, suitKind),
  };
  const isOrderOpen = valueKind === suitKind && !names.some((name) => isSuit(name) || isValue(name));
  return [
    construction,
    ...(isOrderOpen ? [{ ...construction, call: swapped + third }] : []),
    ...otherSpellings(construction),
  ];
}

/** Whether a body uses a part, as `!(*this > rhs)` uses `>`. */
function uses(
  { body = '', parameters }: CppFunction,
  part: ClassPart,
  callees: CppFunction[],
  card: string,
): boolean {
  if (!OPERATORS.includes(part))
    return (
      !part.startsWith('Deck') &&
      callees.some(({ name }) => new RegExp(`(?<!::)\\b${name}\\s*\\(`).test(body))
    );
  const locals = [...body.matchAll(new RegExp(`\\b${card}\\b[\\s&]*(\\w+)`, 'g'))].map(([, name]) => name);
  const cards = [
    ...parameters.filter((parameter) => word(card).test(parameter)).map(nameOf),
    ...locals,
  ].filter(Boolean);
  const operand = `\\(?\\s*(?:\\*\\s*this|(?<![.>\\w])(?:${[...cards, '\\*this'].join('|')})\\b(?!\\s*[.[]))\\s*\\)?`;
  const symbol = `(?<![<>=!-])${part.replace('+', '\\+')}(?![<>=])`;
  return new RegExp(
    `operator\\s*${symbol}|${/^(~|<<)$/.test(part) ? '' : operand}\\s*${symbol}\\s*${operand}`,
  ).test(body);
}

function reachOf(part: ClassPart, functions: Shape['functions'], all: CppFunction[]): CppFunction[] {
  const parts = new Set(Object.values(functions).flat());
  const helpers = all
    .filter((one) => one.body && !parts.has(one) && /^\w+$/.test(one.name) && one.name !== one.owner)
    .slice(0, 100);
  const reach = new Set(functions[part]);
  for (const { body = '' } of reach)
    for (const helper of helpers) if (word(helper.name).test(body)) reach.add(helper);
  return [...reach];
}

const callsAmong = (functions: Shape['functions'], all: CppFunction[], card: string): Shape['calls'] =>
  forEachPart((caller) => {
    const reach = reachOf(caller, functions, all);
    return CLASS_PARTS.filter(
      (part) => part !== caller && reach.some((one) => uses(one, part, functions[part], card)),
    );
  });

/** The array that the deck's own parts work on, and not a pile of discards beside it. */
function slotsAmong(arrays: Field[], functions: Shape['functions']): string | undefined {
  const bodies = [...functions.getCard, ...functions.shuffle, ...functions['Deck()']].map(
    ({ body }) => body ?? '',
  );
  const weightOf = ({ name }: Field): number =>
    bodies.filter((body) => word(name).test(body)).length * 2 + Number(/(?<!dis)card|deck/i.test(name));
  return arrays.toSorted((one, other) => weightOf(other) - weightOf(one)).at(0)?.name;
}

function unwrittenAmong(all: CppFunction[], owners: (string | undefined)[]): CppFunction[] {
  const keyOf = ({ owner, name, parameters }: CppFunction): string =>
    `${owner}::${name}/${parameters.length}`;
  const written = new Set(all.filter(({ body }) => body).map(keyOf));
  const isNeeded = ({ name, owner }: CppFunction): boolean =>
    name === owner || !/^\w+$/.test(name) || all.some(({ body }) => word(name).test(body ?? ''));
  return all.filter(
    (one) => one.owner && owners.includes(one.owner) && !written.has(keyOf(one)) && isNeeded(one),
  );
}

/** Files with no class for a card throw an InputError. */
export function shapeOf(files: readonly Tab[]): Shape {
  const outline = outlineOf(files);
  const classLike = (name: string): CppClass | undefined =>
    outline.classes.find((one) => one.name.toLowerCase() === name) ??
    outline.classes.find((one) =>
      new RegExp(name === 'card' ? '^(?!.*deck).*card' : name, 'i').test(one.name),
    );
  const card = classLike('card');
  const deck = classLike('deck');
  if (!card) throw new InputError('These C++ files have no class called Card. Give its header too.');

  const functions = forEachPart((part) => {
    const found = outline.functions.filter((one) => isPart(part, one, card.name, deck?.name));
    const named = found.some(({ name }) => name === part) ? found.filter(({ name }) => name === part) : found;
    return named.some(({ body }) => body) ? named.filter(({ body }) => body) : named;
  });
  const flag = flagOf(card, functions['~'].at(0)?.body);
  const faces = card.fields.filter(({ name, type }) => name !== flag?.name && kindOfType(type));
  const suit = faces.find(({ name, type }) => /suit/i.test(name) && kindOfType(type) !== 'int')?.name;
  const code = files.map(({ text }) => withoutComments(text)).join('\n');
  const constructors = outline.functions.filter(({ name, owner }) => name === card.name && owner === name);
  const arrays = deck?.fields.filter(({ type }) => word(card.name).test(type) && /[[*<]/.test(type)) ?? [];
  const homes = outline.functions.filter(
    (one) =>
      CLASS_PARTS.some((part) => isPart(part, one, card.name, deck?.name)) || constructors.includes(one),
  );
  return {
    ...buildOf(files, outline, [card.file, (deck ?? card).file, ...homes.map(({ file }) => file)]),
    files,
    card,
    deck,
    constructions: faces.length > 0 ? constructionsOf(constructors, suit, code, flag) : [],
    flag,
    faces: faces.map(({ name }) => name),
    suit,
    slots: slotsAmong(arrays, functions),
    ...countsOf(deck, outline.functions),
    seedsItself: reachOf('shuffle', functions, outline.functions).some(({ body = '' }) => SEEDING.test(body)),
    destroysResult: destroyingOfResult(files, functions.getCard.at(0)?.name),
    functions,
    calls: callsAmong(functions, outline.functions, card.name),
    unwritten: unwrittenAmong(outline.functions, [card.name, deck?.name]).filter(
      (one) => !Object.values(functions).flat().includes(one),
    ),
    usesStd: /\busing\s+namespace\s+std\b/.test(code),
  };
}
