import { type RefObject, useEffect } from 'react';
import { bringIntoView } from '../page/reveal';
import { isAtEnd } from './game/tableState';
import { useTable } from './store';

/** Where the page scrolls, Play, a question and the ending bring the felt back into view. */
export function useNewsInView(felt: RefObject<HTMLElement | null>): void {
  useEffect(
    () =>
      useTable.subscribe((state, before) => {
        const starts = before.paused && !state.paused;
        const asks = state.prompt !== undefined && state.prompt !== before.prompt;
        const ends = isAtEnd(state) && !isAtEnd(before);
        // A slider must not slide away from under the finger.
        if ((starts || asks || ends) && !document.querySelector('[type=range]:active'))
          requestAnimationFrame(() => bringIntoView(felt.current));
      }),
    [felt],
  );
}
