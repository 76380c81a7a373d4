import type { ReactElement } from 'react';
import type { StepBy } from '../../input/link';
import { counted } from '../../words/numbers';
import { FASTEST, msPerLine, msPerRound } from '../game/pace';
import { useTable } from '../store';
import styles from './Speed.module.css';

function describeSpeed(speed: number, by: StepBy): string {
  if (speed >= FASTEST) return 'as fast as possible';
  const ms = by === 'line' ? msPerLine(speed) : msPerRound(speed);
  if (ms > 1050) return `${(ms / 1000).toFixed(1)} s a ${by}`;
  return `${counted(Number((1000 / ms).toPrecision(2)), by)} a second`;
}

export function Speed(): ReactElement {
  const setSpeed = useTable((state) => state.setSpeed);
  const speed = useTable((state) => state.speed);
  const description = useTable((state) => describeSpeed(state.speed, state.by));
  return (
    <div className={styles.speed}>
      <label htmlFor="speed">Speed</label>
      <input
        id="speed"
        type="range"
        max={FASTEST}
        value={speed}
        aria-valuetext={description}
        onChange={(event) => setSpeed(event.target.valueAsNumber)}
      />
      <span aria-hidden>{description}</span>
    </div>
  );
}
