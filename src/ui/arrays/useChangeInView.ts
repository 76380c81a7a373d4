import { type RefObject, useEffect } from 'react';
import { isMoving } from '../../store/state';
import { useTable } from '../stores';

/** Where the arrays have too little room and scroll, a step brings the bin that it touched into view. */
export function useChangeInView(scroller: RefObject<HTMLElement | null>): void {
  const restingFrame = useTable((state) => (isMoving(state) ? undefined : state.frame));
  useEffect(() => {
    const box = scroller.current;
    if (!restingFrame || !box) return;
    // A round also empties bins, but the news is where the cards went.
    const bin =
      box.querySelector('[data-mark="written"]:not([data-value="-1"])') ?? box.querySelector('[data-mark]');
    if (!bin) return;
    const [inner, outer] = [bin.getBoundingClientRect(), box.getBoundingClientRect()];
    const margin = inner.height / 2;
    if (inner.top - margin < outer.top || inner.bottom > outer.bottom)
      box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
  }, [restingFrame, scroller]);
}
