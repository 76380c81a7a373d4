import { animate } from 'framer-motion/dom/mini';
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Card } from '../../engine/cards';

interface Flight {
  card: Card;
  /** Where a card that has just been laid sets off. Any other goes on from where it is. */
  from?: string;
  /** The poses to pass through, and then the one to rest in. */
  path: string[];
  ms: number;
  delayMs: number;
}

/** Flies each new card, or along each new path. The browser draws the flight, so it costs no script. */
export function useFlight({ card, from, path, ms, delayMs }: Flight): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const flight = useRef<ReturnType<typeof animate>>(undefined);
  const fly = useEffectEvent((element: HTMLElement) => {
    // Stopping writes the pose that it has reached into the style, which forces a layout.
    if (from) flight.current?.cancel();
    else flight.current?.stop();
    const start = from ?? element.style.transform;
    if (!start || ms === 0) element.style.transform = path[path.length - 1];
    else
      flight.current = animate(
        element,
        { transform: [start, ...path] },
        {
          duration: ms / 1000,
          delay: delayMs / 1000,
          ease: path.length > 1 ? ['easeIn', 'easeOut'] : 'easeInOut',
        },
      );
  });
  const route = path.join();
  useLayoutEffect(() => {
    if (ref.current) fly(ref.current);
  }, [card, route]);
  return ref;
}
