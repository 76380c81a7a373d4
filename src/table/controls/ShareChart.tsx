import { memo, type ReactElement } from 'react';
import type { History } from '../../replay/history';
import styles from './Timeline.module.css';

const MOST_POINTS = 400;

interface Props {
  history: History;
  /** The last round to draw, and the round at the right edge. */
  drawn: number;
  horizon: number;
}

/** Player 1's share of the cards, from below, against player 2's, from above. */
export const ShareChart = memo(function ShareChart({ history, drawn, horizon }: Props): ReactElement {
  // A stride set by the horizon keeps the points still while the line grows.
  const stride = Math.ceil(horizon / MOST_POINTS);
  const point = (round: number): string =>
    `${((round / horizon) * 1000).toFixed(1)},${(100 - history.share(round) * 100).toFixed(1)}`;
  const points: string[] = [];
  for (let round = 0; round < drawn; round += stride) points.push(point(round));
  const line = `M${[...points, point(drawn)].join('L')}`;
  return (
    <svg className={styles.chart} viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden>
      <rect width={(drawn / horizon) * 1000} height="100" fill="var(--p2-wash)" />
      <path d={`${line}V100H0Z`} fill="var(--p1-area)" />
      <path d="M0 50H1000" stroke="var(--edge)" strokeDasharray="2 4" vectorEffect="non-scaling-stroke" />
      <path d={line} fill="none" stroke="var(--p1)" strokeWidth="1.5" vectorEffect="non-scaling-stroke" />
    </svg>
  );
});
