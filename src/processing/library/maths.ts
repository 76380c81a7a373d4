import { divisor, toInt, toLong } from '../arithmetic';
import { crash } from '../values';
import { type BuiltinTable, forTypes } from './builtin';
import { BUILT_IN_VARIABLES } from './variables';

const { fround } = Math;

// Each step of Processing's float arithmetic is rounded, and so is each step here.
const sumOfSquares = (...parts: number[]): number =>
  parts.map(fround).reduce((sum, part) => fround(sum + fround(part * part)), 0);

export const lerp = (start: number, stop: number, amount: number): number =>
  fround(start + fround(fround(stop - start) * amount));

const norm = (value: number, start: number, stop: number): number =>
  fround(fround(value - start) / fround(stop - start));

const times = (name: string) => (angle: number) => angle * (BUILT_IN_VARIABLES.get(name)?.constant as number);

/** Not Math.max, which treats NaN otherwise. */
function extremes(name: string, beats: (one: number, other: number) => boolean): BuiltinTable {
  const ofTwo = (one: number, other: number): number => (beats(one, other) ? one : other);
  return forTypes('int float', (type) => ({
    [`${type} ${name}(${type},${type})`]: ofTwo,
    [`${type} ${name}(${type},${type},${type})`]: (a: number, b: number, c: number) => ofTwo(ofTwo(a, b), c),
    [`${type} ${name}(${type}[])`](items: number[]) {
      if (items.length === 0)
        throw crash(`${name} is given an array with no bins.`, 'ArrayIndexOutOfBoundsException');
      return items.reduce((best, item) => ofTwo(item, best));
    },
  }));
}

function floorMod<Whole extends number | bigint>(a: Whole, b: Whole): bigint {
  const dividend = BigInt(a);
  const by = BigInt(divisor(b));
  return ((dividend % by) + by) % by;
}

type Curve = 'sin' | 'sqrt';

const PROCESSING: BuiltinTable = {
  ...forTypes('sqrt log exp sin cos tan asin acos atan', (name) => ({
    [`float ${name}(float)`]: Math[name as Curve],
  })),
  'float atan2(float,float)': Math.atan2,
  'float pow(float,float)': Math.pow,
  'float sq(float)': (value: number) => value * value,
  'int abs(int)': (value: number) => Math.abs(value) | 0,
  'float abs(float)': (value: number) => (value < 0 ? -value : value),
  'int floor(float)': (value: number) => toInt(Math.floor(value)),
  'int ceil(float)': (value: number) => toInt(Math.ceil(value)),
  'int round(float)': (value: number) => toInt(Math.round(value)),
  ...extremes('max', (one, other) => one > other),
  ...extremes('min', (one, other) => one < other),
  ...forTypes('int float', (type) => ({
    [`${type} constrain(${type},${type},${type})`]: (value: number, low: number, high: number) => {
      if (value < low) return low;
      return value > high ? high : value;
    },
  })),
  'float degrees(float)': times('RAD_TO_DEG'),
  'float radians(float)': times('DEG_TO_RAD'),
  'float mag(float,float)': (...parts: number[]) => Math.sqrt(sumOfSquares(...parts)),
  'float mag(float,float,float)': (...parts: number[]) => Math.sqrt(sumOfSquares(...parts)),
  'float dist(float,float,float,float)': (...[x1, y1, x2, y2]: number[]) =>
    Math.sqrt(sumOfSquares(x2 - x1, y2 - y1)),
  'float dist(float,float,float,float,float,float)': (...[x1, y1, z1, x2, y2, z2]: number[]) =>
    Math.sqrt(sumOfSquares(x2 - x1, y2 - y1, z2 - z1)),
  'float lerp(float,float,float)': lerp,
  'float norm(float,float,float)': norm,
  'float map(float,float,float,float,float)': (...[value, fromStart, fromStop, start, stop]: number[]) =>
    lerp(start, stop, norm(value, fromStart, fromStop)),
};

const JAVA: BuiltinTable = {
  ...forTypes('sqrt cbrt log log10 exp sin cos tan asin acos atan floor ceil', (name) => ({
    [`double Math.${name}(double)`]: Math[name as Curve],
  })),
  'double Math.atan2(double,double)': Math.atan2,
  'double Math.hypot(double,double)': Math.hypot,
  'double Math.pow(double,double)': Math.pow,
  'double Math.toRadians(double)': (degrees: number) => degrees * (Math.PI / 180),
  'double Math.toDegrees(double)': (radians: number) => radians * (180 / Math.PI),
  'double Math.random()'() {
    return this.state.mathRandom.double();
  },
  'int Math.round(float)': (value: number) => toInt(Math.round(value)),
  'long Math.round(double)': (value: number) => toLong(Math.round(value)),
  'int Math.abs(int)': (value: number) => Math.abs(value) | 0,
  'long Math.abs(long)': (value: bigint) => BigInt.asIntN(64, value < 0 ? -value : value),
  ...forTypes('float double', (type) => ({
    [`${type} Math.abs(${type})`]: Math.abs,
    [`${type} Math.signum(${type})`]: Math.sign,
  })),
  ...forTypes('int float double', (type) => ({
    [`${type} Math.max(${type},${type})`]: Math.max,
    [`${type} Math.min(${type},${type})`]: Math.min,
  })),
  'long Math.max(long,long)': (a: bigint, b: bigint) => (a > b ? a : b),
  'long Math.min(long,long)': (a: bigint, b: bigint) => (a < b ? a : b),
  'int Math.floorMod(int,int)': (a: number, b: number) => Number(floorMod(a, b)),
  'int Math.floorMod(long,int)': (a: bigint, b: number) => Number(floorMod(a, BigInt(b))),
  'long Math.floorMod(long,long)': floorMod,
  'int Math.floorDiv(int,int)': (a: number, b: number) => Math.floor(a / divisor(b)) | 0,
  'long Math.floorDiv(long,long)': (a: bigint, b: bigint) => BigInt.asIntN(64, (a - floorMod(a, b)) / b),
  'int Integer.max(int,int)': Math.max,
  'int Integer.min(int,int)': Math.min,
  'int Integer.signum(int)': Math.sign,
  'int Integer.compare(int,int)': (a: number, b: number) => Math.sign(a - b),
  'boolean Float.isNaN(float)': Number.isNaN,
  'boolean Double.isNaN(double)': Number.isNaN,
};

export const MATHS: BuiltinTable = { ...PROCESSING, ...JAVA };
