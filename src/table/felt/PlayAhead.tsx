import type { ReactElement } from 'react';
import { grouped } from '../../words/numbers';
import { useTable } from '../store';

/** How far a long play-ahead has come. The count changes too often to be read out. */
export function PlayAhead(): ReactElement | null {
  const seeking = useTable(({ pending }) => (pending?.kind === 'seek' ? pending : undefined));
  const maxRounds = useTable((state) => state.setup.maxRounds);
  if (!seeking?.reached) return null;
  const { target, reached } = seeking;
  const goal =
    target.kind === 'position' && !target.proof ? Math.min(target.position.round, maxRounds) : undefined;
  return (
    <p aria-live="off">
      <progress aria-label="Playing ahead" max={goal} value={goal && reached} /> Round {grouped(reached)}
      {goal !== undefined && ` of ${grouped(goal)}`}
    </p>
  );
}
