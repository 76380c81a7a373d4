import './cards.css';
import './table.css';
import type { MouseEvent, ReactElement } from 'react';
import { Narration } from './felt/Narration';
import { OwnGameBar } from './felt/OwnGame';
import { Score } from './felt/Score';
import { SetAside } from './felt/SetAside';
import { Stage } from './felt/Stage';
import { useTable } from './store';

const isOnFelt = ({ target }: MouseEvent): boolean => !(target as Element).closest('[data-keep-clicks]');

/** Each part follows the store by itself, so a new round need not redraw them all. */
const PARTS = (
  <div className="felt-parts">
    <OwnGameBar />
    <Score />
    <SetAside />

    <Stage />
    <Narration />
  </div>
);

export function Table(): ReactElement {
  const step = useTable((state) => state.step);
  const togglePlay = useTable((state) => state.togglePlay);
  const round = useTable((state) => Math.max(state.frame.position.round, 0));
  const dealing = useTable((state) => state.frame.picture.deck.length > 0);
  const outcome = useTable((state) => state.frame.ending?.outcome);

  function onClick(event: MouseEvent): void {
    if (isOnFelt(event)) step();
  }

  function onContextMenu(event: MouseEvent): void {
    if (!isOnFelt(event)) return;
    event.preventDefault();
    togglePlay();
  }

  return (
    <section
      className="felt"
      aria-label="Table"
      data-round={round}
      data-outcome={outcome}
      data-dealing={dealing || undefined}
      onClick={onClick}
      onContextMenu={onContextMenu}
    >
      {PARTS}
    </section>
  );
}
