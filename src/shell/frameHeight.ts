import { tellParent } from '../page/frame';

export const FRAME_HEIGHT = 500;

/**
 * Tells the course page how tall the frame should be. A view that stretches to fill the frame asks for the usual
 * height and not its own, or a host that adds a margin would make it grow for ever. Returns its off switch.
 */
export function reportHeight(app: Element): () => void {
  let reported: number | undefined;
  const observer = new ResizeObserver(() => {
    const fillsFrame = getComputedStyle(app).getPropertyValue('--fills-frame') !== '';
    const height = Math.max(FRAME_HEIGHT, fillsFrame ? 0 : Math.ceil(app.getBoundingClientRect().height));
    if (height !== reported) tellParent('lti.frameResize', { height, width: innerWidth });
    reported = height;
  });
  observer.observe(app);
  return () => observer.disconnect();
}
