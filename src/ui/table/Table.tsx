import './cards.css';
import './table.css';
import type { MouseEvent, ReactElement } from 'react';
import { step, togglePlay } from '../../store/playback';
import { useTable } from '../../store/state';
import { Narration } from './Narration';
import { Score } from './Score';
import { Stage } from './Stage';

const isOnFelt = ({ target }: MouseEvent): boolean => !(target as Element).closest('[data-keep-clicks]');

function onClick(event: MouseEvent): void {
  if (isOnFelt(event)) step();
}

function onContextMenu(event: MouseEvent): void {
  if (!isOnFelt(event)) return;
  event.preventDefault();
  togglePlay();
}

function Hint(): ReactElement {
  const shortcuts = useTable((state) => state.shortcuts);
  return (
    <div className="hint">
      <p className="for-touch">Tap the table to step.</p>
      <p className="for-mouse">
        Left click or → steps, ← goes back. Right click or Space plays and pauses. − and + set the speed.
      </p>
      <label className="for-mouse" data-keep-clicks>
        <input
          type="checkbox"
          checked={shortcuts}
          onChange={(event) => useTable.setState({ shortcuts: event.target.checked })}
        />
        Keys on
      </label>
    </div>
  );
}

export function Table(): ReactElement {
  const round = useTable((state) => Math.max(state.frame.position.round, 0));
  const outcome = useTable((state) => state.frame.ending?.outcome);
  return (
    <section
      className="felt"
      aria-label="Table"
      data-round={round}
      data-outcome={outcome}
      onClick={onClick}
      onContextMenu={onContextMenu}
    >
      <Score />
      <Stage />
      <Narration />
      <Hint />
    </section>
  );
}
