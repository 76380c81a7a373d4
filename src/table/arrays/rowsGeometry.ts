import type { Size } from '../../components/useSize';

// The room that a bin needs, in ems of its card number. The pointers' strip comes on top.
const WIDTH = 1.44;
const HEIGHT = 2.75;
const HEIGHT_WITHOUT_CARD = 1.95;
const STRIP = 0.8;
const LARGEST_REM = 2.25;
/** A bin grows no wider and no taller than this. */
const LARGEST = { width: 3.25, height: 3.4 };
/** In rem: an array this narrow is on a phone, where the numbers may be a little smaller. */
const PHONE = { width: 22, font: 0.875 };

interface Fit {
  columns: number;
  rows: number;
  /** The size of a card number, in pixels. */
  font: number;
  /** Whether a bin has room for its card below its integer. */
  showsCards: boolean;
}

export interface RowsGeometry extends Fit {
  /** The room of one bin and its strip, in pixels. */
  cell: { width: number; height: number };
}

/** The rows that make the card numbers largest. The cards below them go before the numbers shrink under 1 rem. */
export function fitRows(bins: number, { width, height, rem }: Size, hasPointers: boolean): RowsGeometry {
  const fit = (showsCards: boolean): Fit => {
    const needed = (showsCards ? HEIGHT : HEIGHT_WITHOUT_CARD) + (hasPointers ? STRIP : 0);
    let best: Fit = { columns: 1, rows: 1, font: 0, showsCards };
    for (let rows = 1; rows <= bins; rows++) {
      const columns = Math.ceil(bins / rows);
      const font = Math.min(width / columns / WIDTH, height / rows / needed, LARGEST_REM * rem);
      if (font > best.font) best = { columns, rows, font, showsCards };
    }
    return best;
  };
  const whole = fit(true);
  const chosen = whole.font >= 0.96 * rem ? whole : fit(false);
  // Spare room goes first to the space between the numbers.
  const least = width < PHONE.width * rem ? Math.min(Math.max(chosen.font, PHONE.font * rem), rem) : rem;
  const font = Math.max(chosen.font * 0.82, least);
  const tallest = LARGEST.height + (hasPointers ? STRIP : 0);
  const cell = {
    width: Math.min(width / chosen.columns, LARGEST.width * font),
    height: Math.min(height / chosen.rows, tallest * font),
  };
  return { ...chosen, font, cell };
}
