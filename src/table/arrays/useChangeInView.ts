import { type RefObject, useEffect, useRef } from 'react';
import { bringIntoView } from '../../page/reveal';
import { isOnLine } from '../game/narration';
import { useTable } from '../store';

/** Where the arrays do not fit the screen, a step brings the bin that it touched into view. */
export function useChangeInView(hands: RefObject<HTMLElement | null>): void {
  const frame = useTable((state) => (!state.paused && !isOnLine(state) ? undefined : state.frame));
  const onLine = useTable(isOnLine);
  const ask = useTable((state) => state.ask);
  const shown = useRef(frame);
  useEffect(() => {
    const box = hands.current;
    if (!frame || frame === shown.current || !box) return;
    shown.current = frame;
    // The page would scroll away from the question and its answer.
    if (ask) return;
    // A slider must not slide away from under the finger, nor the felt from someone who is watching rounds.
    if (document.activeElement?.matches('[type=range]')) return;
    if (!onLine && (frame.position.step > 0 || box.getBoundingClientRect().top > innerHeight / 3)) return;
    // A round also empties bins, but the news is where the cards went.
    const bin =
      box.querySelector('[data-mark="written"]:not([data-value="-1"])') ?? box.querySelector('[data-mark]');
    bringIntoView(bin);
  }, [frame, onLine, ask, hands]);
}
