import type { CSSProperties } from 'react';

/** A style that fades an element in after this many milliseconds, with no script to run then. */
export const hiddenFor = (ms: number | undefined): CSSProperties | undefined =>
  ms ? { animation: `appear ${Math.min(ms / 3, 120)}ms ${ms}ms backwards` } : undefined;
