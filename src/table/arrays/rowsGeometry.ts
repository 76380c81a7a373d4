import type { Size } from '../../components/useSize';

// The room that a bin needs, in ems of its card number. The pointers' strip comes on top.
const WIDTH = 1.55;
const HEIGHT = 2.55;
const HEIGHT_WITHOUT_CARD = 1.85;
const STRIP = 0.8;
const LARGEST_REM = 2.25;

interface RowsGeometry {
  columns: number;
  rows: number;
  /** The size of a card number, in pixels. */
  font: number;
  /** Whether a bin has room for its card below its integer. */
  showsCards: boolean;
}

/** The rows that make the card numbers largest. The cards below them go before the numbers shrink under 1 rem. */
export function fitRows(bins: number, { width, height, rem }: Size, hasPointers: boolean): RowsGeometry {
  const fit = (showsCards: boolean): RowsGeometry => {
    const needed = (showsCards ? HEIGHT : HEIGHT_WITHOUT_CARD) + (hasPointers ? STRIP : 0);
    let best: RowsGeometry = { columns: 1, rows: 1, font: 0, showsCards };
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
  return { ...chosen, font: Math.max(chosen.font * 0.88, rem) };
}
