import type { Size } from './useSize';

/** Lengths are in pixels from the centre. Angles are in degrees, clockwise from the seam at 12 o'clock. */
export interface RingGeometry {
  bins: number;
  outer: number;
  inner: number;
  /** The size of a card number, or 0 where one of 1 rem would not fit. */
  font: number;
  showsCards: boolean;
  /** The size of the indices and of the words. */
  smallFont: number;
  /** Every so many bins are numbered. */
  indexEvery: number;
}

export function fitRing(bins: number, { width, height, rem }: Size): RingGeometry {
  const smallFont = Math.min(Math.max(Math.min(width / 30, height / 24), 0.75 * rem), 1.125 * rem);
  // The pointers' words stand outside, and are wider than they are tall.
  const outer = Math.max(Math.min(width / 2 - 4.9 * smallFont, height / 2 - 2 * smallFont), 3 * rem);
  const pitchAt = (radius: number): number => (2 * Math.PI * radius) / bins;
  const deepest = Math.min(outer * 0.4, outer - 5.4 * smallFont);
  const withCards = Math.min(pitchAt(outer - deepest / 2) / 1.9, deepest / 2.3, 2 * rem);
  const showsCards = withCards >= rem;
  const alone = pitchAt(outer - rem) >= 1.4 * rem ? rem : 0;
  const font = showsCards ? withCards : alone;
  const inner = outer - (showsCards ? deepest : Math.max(1.75 * font, outer * 0.22));
  const indexPitch = pitchAt(inner - smallFont) / smallFont;
  const indexEvery = [1, 2, 5].find((every) => every * indexPitch >= 1.45 * Math.min(every, 1.7)) ?? 10;
  return { bins, outer, inner, font, showsCards, smallFont, indexEvery };
}

/** Whether two rings are larger side by side than one above the other. */
export const fitAcross = ({ width, height, rem }: Size): boolean =>
  width > Math.max(height + 9 * rem, 34 * rem);

export const middleOf = (bin: number, bins: number): number => ((bin + 0.5) * 360) / bins;

export function pointAt(angle: number, radius: number): { x: number; y: number } {
  const radians = (angle * Math.PI) / 180;
  return { x: radius * Math.sin(radians), y: -radius * Math.cos(radians) };
}

export function wedgePath(bin: number, { bins, outer, inner }: RingGeometry): string {
  // The same gap at both radii keeps neighbours' edges parallel.
  const corner = (side: number, radius: number): string => {
    const { x, y } = pointAt(middleOf(bin, bins) + side * (180 / bins - 50 / radius), radius);
    return `${x.toFixed(2)} ${y.toFixed(2)}`;
  };
  const arc = (radius: number, clockwise: number): string => `A${radius} ${radius} 0 0 ${clockwise}`;
  return `M${corner(-1, outer)}${arc(outer, 1)} ${corner(1, outer)}L${corner(1, inner)}${arc(inner, 0)} ${corner(-1, inner)}Z`;
}

/** The bins on both sides of the seam are always numbered, and none that would crowd them. */
export const isNumbered = (bin: number, { bins, indexEvery }: RingGeometry): boolean =>
  bin === 0 || bin === bins - 1 || (bin % indexEvery === 0 && bins - 1 - bin >= indexEvery);

/** The shortest turn between two angles, so that a pointer crosses the seam and does not run back round. */
export const turnBetween = (from: number, to: number): number => ((((to - from) % 360) + 540) % 360) - 180;

/** How far to turn each pointer's word from its bin, so that two words never cover each other. */
export function spreadWords(angles: number[], { outer, smallFont }: RingGeometry): number[] {
  if (angles.length < 2) return angles.map(() => 0);
  const apart = turnBetween(angles[0], angles[1]);
  const sideBySide = Math.abs(pointAt(angles[0] + apart / 2, 1).y);
  const needed = (((1.7 + 2.2 * sideBySide) * smallFont) / outer) * (180 / Math.PI);
  const push = (Math.max(needed - Math.abs(apart), 0) / 2) * (apart < 0 ? -1 : 1);
  return [-push, push];
}
