import { isFramed } from './frame';

/** In a frame this does the scrolling itself, since scrollIntoView would drag the course page along. */
export function bringIntoView(
  element: Element | null,
  block: 'nearest' | 'start' | 'center' = 'nearest',
): void {
  if (!element) return;
  if (!isFramed()) return void element.scrollIntoView({ block });
  const { scrollMarginTop, scrollMarginBottom } = getComputedStyle(element);
  for (let box = element.parentElement; box; box = box.parentElement) {
    const boxTop = box === document.documentElement ? 0 : box.getBoundingClientRect().top;
    const { top, bottom } = element.getBoundingClientRect();
    const toTop = top - parseFloat(scrollMarginTop) - boxTop;
    const covered = parseFloat(getComputedStyle(box).scrollPaddingBottom) || 0;
    const toBottom = bottom + parseFloat(scrollMarginBottom) + covered - boxTop - box.clientHeight;
    const nearest = Math.min(toTop, Math.max(toBottom, 0));
    box.scrollTop += { start: toTop, center: (toTop + toBottom) / 2, nearest }[block];
  }
}

/** Gives a result the focus, and scrolls to it unless it already starts in the upper half of the screen. */
export function reveal(element: HTMLElement | null): void {
  if (!element) return;
  element.tabIndex = -1;
  // A frame must not take the focus from someone who is reading the page around it.
  if (!isFramed() || document.hasFocus()) element.focus({ preventScroll: true });
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) bringIntoView(element, 'start');
}
