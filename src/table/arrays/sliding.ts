import type { MotionProps } from 'framer-motion';
import type { CSSProperties } from 'react';
import type { HandMotion } from './journeys';

/**
 * One motion component slides all the cards that a shift moves: `--to-go` runs from 1 to 0, and each card stands that
 * share of the way back toward its old bin. It is wound up again while no card uses it.
 */
export const slidingOf = (motion: HandMotion | undefined): MotionProps => ({
  initial: false,
  animate: { '--to-go': motion?.slide ? 0 : 1 },
  transition: { duration: motion?.slide ? motion.ms / 1000 : 0, ease: 'easeInOut' },
});

export const slidFrom = (x: string, y: string): CSSProperties => ({
  translate: `calc(var(--to-go) * ${x}) calc(var(--to-go) * ${y})`,
});

/** A pointer waits until the last card of the move has nearly landed. */
export function pointerTiming(motion: HandMotion | undefined): { duration: number; delay: number } {
  const { ms = 0, landings } = motion ?? {};
  return {
    duration: (ms / 1000) * 0.8,
    delay: ms && (Math.max(ms * 0.6, ...(landings?.values() ?? [])) - ms * 0.6) / 1000,
  };
}
