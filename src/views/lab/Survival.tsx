import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactElement } from 'react';
import { setLetter } from '../../simulate/csv';
import { stillRunning } from '../../simulate/distribution';
import { percent } from '../../simulate/findings';
import type { Tally } from '../../simulate/tally';
import { grouped } from '../../words/numbers';
import { Chart } from './Chart';
import { SetBadge } from './Sets';
import styles from './Chart.module.css';

const POINTS_A_BAR = 4;

export function Survival({
  tallies,
  width,
  bars,
}: {
  tallies: Tally[];
  width: number;
  bars: number;
}): ReactElement {
  const x = scaleLinear([0, bars * width], [0, 100]);
  const y = scaleLinear([0, 1], [100, 0]);
  const marks = Array.from({ length: bars * POINTS_A_BAR + 1 }, (_, index) => (index * width) / POINTS_A_BAR);
  const curves = tallies.flatMap((tally, set) =>
    tally.games > 0
      ? { set, shares: stillRunning(tally, marks).map((running) => running / tally.games) }
      : [],
  );
  const path = line<number>((_, index) => x(marks[index]), y);
  const several = tallies.length > 1;
  const rows = marks.map((mark, index) => [
    grouped(mark),
    ...curves.map(({ shares }) => percent(shares[index])),
  ]);
  const legend = curves.map(({ set }) => (
    <span key={set} className={styles.legend}>
      <SetBadge set={set} />
      <svg aria-hidden>
        <path className={styles.curve} data-set={set} d="M0 4h99" />
      </svg>
    </span>
  ));
  return (
    <Chart
      title={<>Games still running {several && legend}</>}
      description="The share of games that have not ended, round by round. Its numbers follow."
      x={{ title: 'Rounds played', scale: x }}
      y={{ title: 'Share of games', scale: y }}
      headings={['After round', ...curves.map(({ set }) => (several ? setLetter(set) : 'Still going'))]}
      rows={rows.filter((_, index) => index % POINTS_A_BAR === 0)}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {curves.map(({ set, shares }) => (
          <path key={set} className={styles.curve} data-set={set} d={path(shares) ?? ''} />
        ))}
      </svg>
    </Chart>
  );
}
