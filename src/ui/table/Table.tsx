import './cards.css';
import './table.css';
import type { MouseEvent, ReactElement } from 'react';
import { setShortcuts } from '../../store/display';
import { step, togglePlay } from '../../store/playback';
import { useStores, useTable } from '../stores';
import { Narration } from './Narration';
import { OwnGameBar } from './OwnGame';
import { Score } from './Score';
import { SetAside } from './SetAside';
import { Stage } from './Stage';

const isOnFelt = ({ target }: MouseEvent): boolean => !(target as Element).closest('[data-keep-clicks]');

function Hint(): ReactElement {
  const stores = useStores();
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
          onChange={(event) => setShortcuts(stores, event.target.checked)}
        />
        Keys on
      </label>
    </div>
  );
}

export function Table(): ReactElement {
  const stores = useStores();
  const round = useTable((state) => Math.max(state.frame.position.round, 0));
  const outcome = useTable((state) => state.frame.ending?.outcome);

  function onClick(event: MouseEvent): void {
    if (isOnFelt(event)) step(stores);
  }

  function onContextMenu(event: MouseEvent): void {
    if (!isOnFelt(event)) return;
    event.preventDefault();
    togglePlay(stores);
  }

  return (
    <section
      className="felt"
      aria-label="Table"
      data-round={round}
      data-outcome={outcome}
      onClick={onClick}
      onContextMenu={onContextMenu}
    >
      <OwnGameBar />
      <Score />
      <SetAside />
      <Stage />
      <Narration />
      <Hint />
    </section>
  );
}
