import { useEffect } from 'react';
import { isOnLine } from '../../store/narration';
import { useTable } from '../stores';

/** Where layout.css docks the pseudocode and Step at the foot of the screen. */
const DOCKED = '(width < 62em) and (height >= 30em)';

/** On a phone the arrays are taller than the screen, so the page follows the bin that a line touches. */
export function useFollowedBin(): void {
  const line = useTable((state) =>
    isOnLine(state) && state.frame.position.step > 0 ? state.frame : undefined,
  );
  useEffect(() => {
    if (!line || !matchMedia(DOCKED).matches) return;
    const marked = (mark: string): Element | null => document.querySelector(`.arrays [data-mark${mark}]`);
    (marked('=failed') ?? marked('=written') ?? marked(''))?.scrollIntoView({ block: 'nearest' });
  }, [line]);
}
