import type { MouseEvent, ReactElement } from 'react';
import { Bar } from './felt/Bar';
import { Narration } from './felt/Narration';
import { OwnGameBar } from './felt/OwnGame';
import { SetAside } from './felt/SetAside';
import { Stage } from './felt/Stage';
import { isDealing } from './game/tableState';
import { useTable } from './store';
import styles from './Table.module.css';

/** React also brings the clicks in a dialog that the felt has opened. */
const isOnFelt = ({ target }: MouseEvent): boolean =>
  !(target as Element).closest('button, input, dialog, [data-keep-clicks]');

/** Each part follows the store by itself, so a new round need not redraw them all. */
const PARTS = (
  <div className={styles.parts} data-felt>
    <Bar />
    <OwnGameBar />
    <SetAside />
    <Stage />
    <Narration />
  </div>
);

export function Table(): ReactElement {
  const step = useTable((state) => state.step);
  const togglePlay = useTable((state) => state.togglePlay);
  const round = useTable((state) => Math.max(state.frame.position.round, 0));
  const dealing = useTable(isDealing);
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
      className={styles.felt}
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

/** What is left of the table when it is hidden. */
export const NarrationAlone = (): ReactElement => (
  <div className={styles.strip}>
    <Narration />
  </div>
);
