import { useAnimate } from 'framer-motion/mini';
import { type RefObject, useLayoutEffect, useRef } from 'react';

export interface Flight {
  /** Where an element that has just appeared comes from. */
  entrance?: string[];
  /** What it passes through on the way from its last pose. */
  via?: string[];
  pose: string;
  ms: number;
}

const LESS_MOTION = matchMedia('(prefers-reduced-motion: reduce)');

export const prefersLessMotion = (): boolean => LESS_MOTION.matches;

/**
 * Keeps an element's transform at `pose`, and flies there whenever that changes.
 * The state has already moved, and nothing waits for a flight, so a new one simply takes over from the old.
 */
export function useFlight({ entrance, via = [], pose, ms }: Flight): RefObject<HTMLDivElement> {
  const [scope, animate] = useAnimate<HTMLDivElement>();
  const last = useRef<{ pose: string; landsAt: number; flight?: { cancel: () => void } }>(undefined);

  useLayoutEffect(() => {
    const before = last.current;
    if (before?.pose === pose) return;
    const now = performance.now();
    // null starts from wherever the element is, which costs a layout to find out.
    const start = before ? [now < before.landsAt ? null : before.pose, ...via] : entrance;
    if (ms > 0 && start && !prefersLessMotion()) {
      const path = [...start, pose];
      const ease = path.length > 2 ? (['easeIn', 'easeOut'] as const) : (['easeInOut'] as const);
      last.current = {
        pose,
        landsAt: now + ms,
        flight: animate(scope.current, { transform: path }, { duration: ms / 1000, ease: [...ease] }),
      };
    } else {
      before?.flight?.cancel();
      scope.current.style.setProperty('transform', pose);
      last.current = { pose, landsAt: now };
    }
  });

  // Unmounting stops the flight, and React's strict mode then mounts the same element again.
  useLayoutEffect(
    () => () => {
      last.current = undefined;
    },
    [],
  );
  return scope;
}
