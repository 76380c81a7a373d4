import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { whose } from '../../words/names';
import { counted, grouped } from '../../words/numbers';
import { shortened } from '../../words/text';
import { wordingOf } from '../game/narration';
import type { TableState } from '../game/tableState';
import { useTable } from '../store';
import { ShareChart } from './ShareChart';
import styles from './Timeline.module.css';

const FIRST_HORIZON = 200;

/** The game's last round, but only once it has been reached or asked for. */
function revealedEnd({ end, furthest }: TableState): number | undefined {
  return end && furthest >= end.position.round ? end.position.round : undefined;
}

/** Until the ending is out, the scale depends only on what has been seen, so it gives nothing away. */
function horizonOf(state: TableState): number {
  const { furthest } = state;
  if (revealedEnd(state) !== undefined && !state.laps) return Math.max(furthest, 1);
  return FIRST_HORIZON * 2 ** Math.max(0, Math.ceil(Math.log2((furthest * 1.1) / FIRST_HORIZON)));
}

export function ShowEnding(): ReactElement {
  const showEnding = useTable((state) => state.showEnding);
  const shown = useTable((state) => revealedEnd(state) !== undefined);
  return (
    <button aria-disabled={shown} onClick={showEnding}>
      Show the ending
    </button>
  );
}

export function Timeline(): ReactElement {
  const seekEnd = useTable((state) => state.seekEnd);
  const seek = useTable((state) => state.seek);
  const history = useTable((state) => state.replay.recording.history);
  const ending = useTable((state) => state.end?.ending);
  const round = useTable((state) => Math.max(state.frame.position.round, 0));
  const furthest = useTable((state) => state.furthest);
  const end = useTable(revealedEnd);
  const name = useTable((state) => wordingOf(state).names[0]);
  const liveHorizon = useTable(horizonOf);
  // The scale must not change under a pointer that is dragging along it.
  const [held, hold] = useState<number>();
  const horizon = held ?? liveHorizon;
  const percent = (rounds: number): string => `${Math.min(rounds / horizon, 1) * 100}%`;
  const loop = end === undefined ? undefined : ending?.loop;
  const [first, second] = history.counts(round);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'End') return;
    event.preventDefault();
    seekEnd();
  }

  return (
    <div className={styles.timeline}>
      <p className={styles.caption}>
        {loop
          ? `Hatched: the loop of ${counted(loop.period, 'round')}`
          : `${whose(shortened(name, 14))} share of the cards, to round ${grouped(horizon)}`}
      </p>
      <div className={styles.track}>
        <ShareChart history={history} drawn={Math.min(furthest, horizon)} horizon={horizon} />
        {loop && (
          <div className={styles.loop} style={{ left: percent(loop.start), width: percent(loop.period) }} />
        )}
        <div className={styles.needle} style={{ left: percent(round) }} />
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={`Round ${round}: ${first} cards to ${second}`}
          max={horizon}
          value={round}
          onChange={(event) => seek({ round: event.target.valueAsNumber, step: 0 })}
          onKeyDown={onKeyDown}
          onPointerDown={() => hold(horizon)}
          onPointerUp={() => hold(undefined)}
          onPointerCancel={() => hold(undefined)}
          onBlur={() => hold(undefined)}
        />
      </div>
    </div>
  );
}
