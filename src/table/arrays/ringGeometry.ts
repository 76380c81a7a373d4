import type { Size } from '../../components/useSize';

/**
 * A ring is a circle if its bins have room on one, and is otherwise stretched sideways like a running track. Lengths
 * are in pixels from the centre. Places are in bins, clockwise from the seam at 12 o'clock.
 */
export interface RingGeometry {
  bins: number;
  outer: number;
  inner: number;
  /** The length of each straight side. */
  straight: number;
  /** The size of a card number, or 0 where one of 1 rem would not fit. */
  font: number;
  showsCards: boolean;
  /** The size of the indices and of the words. */
  smallFont: number;
  /** Every so many bins are numbered. */
  indexEvery: number;
}

/** In rem, the room along the ring that a bin would like, and the least that holds a number. */
const PITCH = { ample: 2.4, least: 1.25 };

export function fitRing(bins: number, { width, height, rem }: Size): RingGeometry {
  const smallFont = Math.min(Math.max(Math.min(width / 30, height / 24), 0.75 * rem), 1.125 * rem);
  // The pointers' words stand outside, and are wider than they are tall.
  const halfWidth = width / 2 - 4.9 * smallFont;
  const outer = Math.max(Math.min(halfWidth, height / 2 - 2 * smallFont), 3 * rem);
  const deepest = Math.min(outer * 0.45, outer - 5.2 * smallFont, 4.6 * rem);
  const wanted = (bins * PITCH.ample * rem) / 2 - Math.PI * (outer - deepest / 2);
  const straight = Math.max(Math.min(wanted, 2 * (halfWidth - outer)), 0);
  const pitchAt = (radius: number): number => (2 * Math.PI * radius + 2 * straight) / bins;
  const pitch = pitchAt(outer - deepest / 2);
  const roomy = Math.min(pitch / 1.9, deepest / 2.3, 2 * rem);
  const font = pitch >= PITCH.least * rem && deepest >= 1.5 * rem ? Math.max(roomy, rem) : 0;
  const showsCards = font > 0 && deepest >= 2.2 * font;
  const inner = outer - (showsCards ? deepest : Math.max(1.75 * font, outer * 0.22));
  const indexPitch = (pitchAt((outer + inner) / 2) * (inner - smallFont)) / ((outer + inner) / 2) / smallFont;
  const indexEvery = [1, 2, 5].find((every) => every * indexPitch >= 1.45 * Math.min(every, 1.7)) ?? 10;
  return { bins, outer, inner, straight, font, showsCards, smallFont, indexEvery };
}

/** Whether two rings are larger side by side than one above the other. */
export const fitAcross = ({ width, height, rem }: Size): boolean => width > Math.max(height * 1.8, 34 * rem);

const lapOf = ({ outer, inner, straight }: RingGeometry): number => Math.PI * (outer + inner) + 2 * straight;

/** The point at this place and radius, and the angle in degrees at which the ring faces outwards there. */
export function pointAt(
  place: number,
  radius: number,
  ring: RingGeometry,
): { x: number; y: number; angle: number } {
  const { bins, outer, inner, straight } = ring;
  const bend = (Math.PI * (outer + inner)) / 2;
  // The second half of the ring mirrors the first.
  const share = (((place / bins) % 1) + 1) % 1;
  const side = share <= 0.5 ? 1 : -1;
  const along = Math.min(share, 1 - share) * lapOf(ring);
  const turned = Math.min(Math.max((along - straight / 2) / bend, 0), 1) * Math.PI;
  const shift = Math.min(along, straight / 2, straight + bend - along);
  return {
    x: side * (shift + radius * Math.sin(turned)),
    y: -radius * Math.cos(turned),
    angle: (side * turned * 180) / Math.PI,
  };
}

const POINTS_IN_LAP = 180;

export function wedgePath(bin: number, ring: RingGeometry): string {
  const gap = ring.bins / lapOf(ring);
  const steps = Math.ceil(POINTS_IN_LAP / ring.bins);
  const places = Array.from({ length: steps + 1 }, (_, at) => bin + gap + ((1 - 2 * gap) * at) / steps);
  const points = [
    ...places.map((place) => pointAt(place, ring.outer, ring)),
    ...places.reverse().map((place) => pointAt(place, ring.inner, ring)),
  ];
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}Z`;
}

/** The bins on both sides of the seam are always numbered, and none that would crowd them. */
export const isNumbered = (bin: number, { bins, indexEvery }: RingGeometry): boolean =>
  bin === 0 || bin === bins - 1 || (bin % indexEvery === 0 && bins - 1 - bin >= indexEvery);

/** The shortest way between two places on a lap, so that a pointer crosses the seam and does not run back round. */
export const wayBetween = (from: number, to: number, lap: number): number =>
  ((((to - from) % lap) + 1.5 * lap) % lap) - lap / 2;

/** How far to move each pointer's word from its bin, so that two words never cover each other. */
export function spreadWords(places: number[], ring: RingGeometry): number[] {
  if (places.length < 2) return places.map(() => 0);
  const apart = wayBetween(places[0], places[1], ring.bins);
  const { angle } = pointAt(places[0] + apart / 2, 0, ring);
  const sideBySide = Math.abs(Math.cos((angle * Math.PI) / 180));
  const needed = ((1.7 + 2.2 * sideBySide) * ring.smallFont * ring.bins) / lapOf(ring);
  const push = (Math.max(needed - Math.abs(apart), 0) / 2) * (apart < 0 ? -1 : 1);
  return [-push, push];
}
