/**
 * As Java writes it: `int`, `String[][]`, `void`. `color` is `int`. `null` is the type of that literal, and `Object` is
 * any value that is on its way to being printed.
 */
export type Type = string;

/** Each widens to all those after it. `char` widens to `int`. */
const BY_WIDTH = ['byte', 'short', 'int', 'long', 'float', 'double'];

export const PRIMITIVES = ['boolean', 'char', ...BY_WIDTH];

export const isPrimitive = (type: Type): boolean => PRIMITIVES.includes(type);
export const isNumeric = (type: Type): boolean => type !== 'boolean' && isPrimitive(type);
export const isDecimal = (type: Type): boolean => type === 'float' || type === 'double';
export const isIntegral = (type: Type): boolean => isNumeric(type) && !isDecimal(type);
export const isReference = (type: Type): boolean => type !== 'void' && !isPrimitive(type);
export const isArray = (type: Type): boolean => type.endsWith('[]');
export const elementOf = (type: Type): Type => type.slice(0, -2);

/** Whether a value of one type may stand for the other with no cast and no boxing. */
export function widens(from: Type, to: Type): boolean {
  if (from === to) return true;
  if (from === 'null' || to === 'Object') return isReference(from) && isReference(to);
  if (to === 'Object[]') return isArray(from) && isReference(elementOf(from));
  if (from === 'char') return widens('int', to);
  return BY_WIDTH.includes(from) && BY_WIDTH.indexOf(from) < BY_WIDTH.indexOf(to);
}

/** The type in which Java does arithmetic on these: never narrower than `int`. */
export const promoted = (...types: Type[]): Type =>
  ['double', 'float', 'long'].find((wide) => types.includes(wide)) ?? 'int';

export function described(type: Type): string {
  if (type === 'null') return type;
  if (type === 'Object') return 'of two types, one on each side of its colon';
  return `${/^i/.test(type) ? 'an' : 'a'} ${type}`;
}

export interface Signature {
  name: string;
  returns: Type;
  parameters: Type[];
  /** The last parameter, an array, takes any number of values. */
  isVariadic?: boolean;
  isStatic?: boolean;
}

export const signatureText = ({ name, parameters }: Signature): string => `${name}(${parameters.join(', ')})`;
