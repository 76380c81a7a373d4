import { useEffect, useRef } from 'react';
import type { View } from '../input/link';
import { reveal } from '../page/reveal';

/** Takes the eye and the focus to a view that has just replaced another, unless the view has done so itself. */
export function Arrival({ view }: { view: View }): null {
  const shown = useRef(view);
  useEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    const main = document.querySelector('main');
    if (!main?.contains(document.activeElement)) reveal(main?.querySelector('[data-round]') ?? main);
  }, [view]);
  return null;
}
