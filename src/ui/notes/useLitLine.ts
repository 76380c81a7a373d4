import { type RefObject, useEffect, useLayoutEffect, useRef } from 'react';

/**
 * Scrolls as little as shows the lit line and, if they fit, its neighbours.
 * Not scrollIntoView, which would drag the whole page along on a phone.
 */
function showLitLine(list: HTMLElement, centres: boolean): void {
  const lit = list.querySelector<HTMLElement>('[aria-current]');
  const below = lit ? lit.offsetTop - list.scrollTop : 0;
  if (centres && (below < 0 || below > list.clientHeight)) list.scrollTop += below - list.clientHeight / 3;
  // The last to be placed has the last word.
  for (const line of [lit?.nextElementSibling, lit?.previousElementSibling, lit]) {
    if (!(line instanceof HTMLElement)) continue;
    const least = line.offsetTop + line.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(Math.max(list.scrollTop, least), line.offsetTop);
  }
}

/** For a list of lines, whose lit one is kept in view as `moment` changes. A long list `centres` a jump. */
export function useLitLine(moment: unknown, centres = false): RefObject<HTMLDivElement | null> {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (list.current) showLitLine(list.current, centres);
  }, [moment, centres]);
  useEffect(() => {
    const box = list.current;
    if (!box || typeof ResizeObserver === 'undefined') return;
    const observer = new ResizeObserver(() => showLitLine(box, centres));
    observer.observe(box);
    return () => observer.disconnect();
  }, [centres]);
  return list;
}
