// A colour is an int: alpha, red, green and blue, a byte each.

import { type BuiltinTable, unrun, type World } from './builtin';
import { lerp } from './maths';

const { fround } = Math;
const HSB = 3;

const clamped = (value: number, most: number): number => Math.max(0, Math.min(value, most));

const packed = ([red, green, blue, alpha]: number[]): number =>
  (alpha << 24) | (red << 16) | (green << 8) | blue;

const bytesOf = (color: number): number[] => [16, 8, 0, 24].map((shift) => (color >> shift) & 0xff);

/** All from 0 to 1. */
function rgbOf([hue, saturation, brightness]: number[]): number[] {
  const sixths = fround((hue % 1) * 6);
  const dimmed = (share: number): number => fround(brightness * fround(1 - fround(saturation * share)));
  const full = brightness;
  const least = dimmed(1);
  const falling = dimmed(sixths % 1);
  const rising = dimmed(fround(1 - (sixths % 1)));
  const wheel = [full, falling, least, least, rising, full];
  return [0, 4, 2].map((turn) => wheel[(Math.floor(sixths) + turn) % 6]);
}

function hsbOf(color: number): number[] {
  const rgb = bytesOf(color).slice(0, 3);
  const most = Math.max(...rgb);
  const spread = Math.max(...rgb) - Math.min(...rgb);
  const brightness = fround(most / 255);
  const strongest = rgb.indexOf(most);
  if (spread === 0) return [0, 0, brightness];
  const shortfall = (step: number): number => fround((most - rgb[(strongest + step) % 3]) / spread);
  const hue = fround(fround(fround(2 * strongest + shortfall(2)) - shortfall(1)) / 6);
  return [hue < 0 ? fround(hue + 1) : hue, fround(spread / most), brightness];
}

/** From a grey, or from three parts. Either may have alpha after it. */
function color(this: World, ...given: number[]): number {
  const { isHsb, ranges } = this.state.colors;
  const isGrey = given.length <= 2;
  const share = (value: number, range: number): number => fround(clamped(value, range) / range);
  const parts = [0, 1, 2].map((part) =>
    isGrey ? share(given[0], ranges[0]) : share(given[part], ranges[part]),
  );
  const alpha = share(given[isGrey ? 1 : 3] ?? ranges[3], ranges[3]);
  return packed([...(isHsb && !isGrey ? rgbOf(parts) : parts), alpha].map((part) => fround(part * 255) | 0));
}

/** An int that is too large for a grey is a colour already. */
function greyOrColor(this: World, value: number, alpha = this.state.colors.ranges[3]): number {
  const { ranges } = this.state.colors;
  if (value >>> 24 === 0 && value <= ranges[0]) return color.call(this, value, alpha);
  const [red, green, blue, own] = bytesOf(value);
  return packed([red, green, blue, fround(own * clamped(fround(alpha / ranges[3]), 1)) | 0]);
}

function colorMode(this: World, mode: number, ...given: number[]): void {
  const ranges = this.state.colors.ranges.map((old, part) => given[given.length === 1 ? 0 : part] ?? old);
  this.state.colors = { isHsb: mode === HSB, ranges };
}

function lerpColor(this: World, from: number, to: number, given: number): number {
  const blend = (partsOf: (color: number) => number[]): number[] =>
    partsOf(from).map((start, part) => lerp(start, partsOf(to)[part], clamped(given, 1)));
  const bytes = blend(bytesOf).map(Math.round);
  if (!this.state.colors.isHsb) return packed(bytes);
  return packed([...rgbOf(blend(hsbOf)).map((part) => fround(fround(part * 255) + 0.5) | 0), bytes[3]]);
}

const partReaders = (
  names: string,
  read: (color: number, part: number, range: number) => number,
): BuiltinTable =>
  Object.fromEntries(
    names.split(' ').map((name, part) => [
      `float ${name}(int)`,
      function (this: World, color: number): number {
        return read(color, part, this.state.colors.ranges[part]);
      },
    ]),
  );

export const COLORS: BuiltinTable = {
  'int color(int)': greyOrColor,
  'int color(int,int)': greyOrColor,
  'int color(float)': color,
  'int color(float,float)': color,
  'int color(int,int,int)': color,
  'int color(int,int,int,int)': color,
  'int color(float,float,float)': color,
  'int color(float,float,float,float)': color,
  'int lerpColor(int,int,float)': lerpColor,
  ...unrun('lerpColor(int,int,float,int)'),
  'void colorMode(int)': colorMode,
  'void colorMode(int,float)': colorMode,
  'void colorMode(int,float,float,float)': colorMode,
  'void colorMode(int,float,float,float,float)': colorMode,
  ...partReaders('red green blue alpha', (color, part, range) => fround(bytesOf(color)[part] / 255) * range),
  ...partReaders('hue saturation brightness', (color, part, range) => hsbOf(color)[part] * range),
};
