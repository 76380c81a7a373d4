import './cards.css';
import './table.css';
import type { MouseEvent, ReactElement } from 'react';
import { step, togglePlay } from '../../store/playback';
import { useStores, useTable } from '../stores';
import { Narration } from './Narration';
import { OwnGameBar } from './OwnGame';
import { Score } from './Score';
import { SetAside } from './SetAside';
import { Stage } from './Stage';

const isOnFelt = ({ target }: MouseEvent): boolean => !(target as Element).closest('[data-keep-clicks]');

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
    </section>
  );
}
