import type { ReactElement } from 'react';
import { Segmented } from '../../components/Segmented';
import { Switch } from '../../components/Switch';
import { useSize } from '../../components/useSize';
import { PLAYERS } from '../../engine/cards';
import { layoutOf } from '../../engine/rules';
import { renamed } from '../../explain/notation';
import { isDealing } from '../game/tableState';
import { useNotation, useTable } from '../store';
import { DeckArray } from './DeckArray';
import { footnote } from './footnote';
import { HandArray } from './HandArray';
import { fitAcross } from './ringGeometry';
import { useChangeInView } from './useChangeInView';
import styles from './Arrays.module.css';

const SHAPE_TITLES = { rows: 'Rows', ring: 'Ring' };

/** The style sheet keeps the sentence that fits what the bins have room for. */
function Key(): ReactElement {
  const objects = useTable(({ setup }) => layoutOf(setup.rules) === 'sweep');
  if (objects) return <>Each bin: its index, and the Card object in it.</>;
  return (
    <>
      <span data-key="cards">Each bin: its index, the int in it, and that card.</span>
      <span data-key="values">Each bin: its index, and the int in it. Pick one to see its card.</span>
      <span data-key="fill">The dark bins hold cards. Pick one to see which.</span>
    </>
  );
}

function Tools(): ReactElement {
  const setShowTable = useTable((state) => state.setShowTable);
  const setArrayShape = useTable((state) => state.setArrayShape);
  const shape = useTable((state) => state.arrayShape);
  const showTable = useTable((state) => state.showTable);
  // Rows by round have room enough, so a first visit is spared this switch.
  const wantsRoom = useTable(({ ask, by }) => ask || by === 'line') || shape === 'ring' || !showTable;
  return (
    <div className={styles.tools}>
      {wantsRoom && <Switch label="Show table" on={showTable} onChange={setShowTable} />}
      <Segmented
        label="Draw the arrays as"
        hidesLabel
        values={['rows', 'ring']}
        titles={SHAPE_TITLES}
        value={shape}
        onChange={setArrayShape}
      />
    </div>
  );
}

function Footnote(): ReactElement {
  return (
    <p className={styles.footnote} data-footnote>
      {renamed(useTable(footnote), useNotation()) || <Key />}
    </p>
  );
}

function Hands(): ReactElement {
  const shape = useTable((state) => state.arrayShape);
  const holdsDeck = useTable((state) => !state.showTable && isDealing(state));
  const [ref, size] = useSize();
  useChangeInView(ref);
  return (
    <div ref={ref} className={styles.hands} data-across={shape === 'ring' && !holdsDeck && fitAcross(size)}>
      {holdsDeck && <DeckArray />}
      {PLAYERS.map((player) => (
        <HandArray key={player} player={player} />
      ))}
    </div>
  );
}

export function Arrays({ className }: { className: string }): ReactElement {
  return (
    <section className={`${styles.arrays} ${className} panel`} aria-label="Arrays">
      <div className={styles.top}>
        <Footnote />
        <Tools />
      </div>
      <Hands />
    </section>
  );
}
