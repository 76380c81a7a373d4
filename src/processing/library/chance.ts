import { toInt } from '../arithmetic';
import { Stop } from '../values';
import type { BuiltinTable, State, World } from './builtin';
import { JavaRandom } from './javaRandom';
import { lerp } from './maths';

const { fround } = Math;

/** Rounding can reach `high`, which must never be returned. */
function drawBelow(high: number, draw: () => number): number {
  for (let tries = 0; tries < 1000; tries++) {
    const value = draw();
    if (value !== high) return value;
  }
  throw new Stop('crash', 'random never returns when its range is infinite.');
}

function below(this: World, high: number): number {
  return high ? drawBelow(high, () => fround(this.state.random.float() * high)) : 0;
}

function between(this: World, low: number, high: number): number {
  return low >= high ? low : drawBelow(high, () => fround(below.call(this, fround(high - low)) + low));
}

const NOISE_CELLS = 4096;
/** How far apart in the table the neighbours along x, y and z lie. */
const NOISE_STRIDES = [1, 16, 256];

/** Half a cosine wave from 0 to 1, in steps of half a degree. */
const eased = (fraction: number): number =>
  fround(1 - fround(Math.cos(fround(Math.trunc(fround(fraction * 360)) * fround(Math.PI / 180)) / 2))) / 2;

function noiseTable(state: State): number[] {
  if (state.noise.table) return state.noise.table;
  const random = JavaRandom.seeded(state.noise.seed);
  const table = Array.from({ length: NOISE_CELLS }, () => random.float());
  state.noise = { ...state.noise, table };
  return table;
}

/** Each octave blends the eight corners of the cell that the point is in, at twice the scale of the last. */
function noise(this: World, ...point: number[]): number {
  const table = noiseTable(this.state);
  const { octaves, falloff } = this.state.noise;
  let sum = 0;
  let weight = 0.5;
  for (let octave = 0; octave < Math.min(octaves, 32); octave++) {
    const scaled = point.map((part) => Math.abs(part) * 2 ** octave);
    const blend = (axis: number, cell: number): number => {
      if (axis < 0) return table[cell & (NOISE_CELLS - 1)];
      const corner = cell + (scaled[axis] | 0) * NOISE_STRIDES[axis];
      return lerp(
        blend(axis - 1, corner),
        blend(axis - 1, corner + NOISE_STRIDES[axis]),
        eased(scaled[axis] % 1),
      );
    };
    sum = fround(sum + fround(blend(point.length - 1, 0) * weight));
    weight = fround(weight * falloff);
  }
  return sum;
}

function noiseDetail(this: World, octaves: number, falloff = 0): void {
  const old = this.state.noise;
  this.state.noise = {
    ...old,
    octaves: octaves > 0 ? octaves : old.octaves,
    falloff: falloff > 0 ? falloff : old.falloff,
  };
}

export const CHANCE: BuiltinTable = {
  'float random(float)': below,
  'float random(float,float)': between,
  'int choice(int)'(high: number) {
    return toInt(below.call(this, fround(high)));
  },
  'int choice(int,int)'(low: number, high: number) {
    return toInt(between.call(this, fround(low), fround(high)));
  },
  'float randomGaussian()'() {
    return this.state.random.gaussian();
  },
  'void randomSeed(long)'(seed: bigint) {
    if (!this.state.ignoresSeeds) this.state.random = JavaRandom.seeded(seed);
  },
  'float noise(float)': noise,
  'float noise(float,float)': noise,
  'float noise(float,float,float)': noise,
  'void noiseDetail(int)': noiseDetail,
  'void noiseDetail(int,float)': noiseDetail,
  'void noiseSeed(long)'(seed: bigint) {
    this.state.noise = { ...this.state.noise, seed, table: undefined };
  },
};
