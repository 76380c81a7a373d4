import { animate } from 'framer-motion/dom/mini';
import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';

interface Flight {
  /** Where a new card sets off. Without it, the card is put straight in its place. */
  from?: string;
  /** The poses to pass through, and then the one to rest in. */
  path: string[];
  ms: number;
  delayMs: number;
}

/** Flies a card along each new path, from wherever it is. The browser draws the flight, so it costs no script. */
export function useFlight({ from, path, ms, delayMs }: Flight): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  const flight = useRef<{ stop: () => void }>(undefined);
  const fly = useEffectEvent((card: HTMLElement) => {
    // Stopping writes the pose that it has reached into the style.
    flight.current?.stop();
    const start = card.style.transform || from;
    if (!start || ms === 0) card.style.transform = path[path.length - 1];
    else
      flight.current = animate(
        card,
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
  }, [route]);
  return ref;
}
