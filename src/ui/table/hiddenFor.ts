import type { CSSProperties } from 'react';

/** A style that fades an element in after this many milliseconds, with no script to run then. */
export const hiddenFor = (ms: number): CSSProperties | undefined =>
  ms > 0 ? { animation: `appear ${ms / 3}ms ${ms}ms backwards` } : undefined;
