import { type ReactElement, type ReactNode, useRef } from 'react';
import { useMedia } from '../components/useMedia';
import { DEAL_ROUND } from '../input/link';
import { usePage } from '../page/store';
import { Arrays } from './arrays/Arrays';
import { Controls } from './Controls';
import { useShortcuts } from './controls/useShortcuts';
import { isOnLine } from './game/narration';
import { isFinished, isTableShown, type TableState } from './game/tableState';
import { Pseudocode } from './Pseudocode';
import { useTable } from './store';
import { NarrationAlone, Table } from './Table';
import { useNewsInView } from './useNewsInView';
import styles from './TableView.module.css';

/** What lies on the felt, if it needs more room than cards do. */
function loadOfFelt(state: TableState): 'panel' | 'words' | undefined {
  const { frame, setup, ask } = state;
  if (frame.position.round === DEAL_ROUND || frame.ending?.loop || setup.rules.pickup === 'aside')
    return 'panel';
  return setup.logged || ask || isFinished(state) ? 'words' : undefined;
}

/** By round, "Ask first" stops within rounds all the time, and the code must not come and go with each stop. */
const wantsCode = (state: TableState): boolean =>
  state.frame.crash !== undefined || (state.ask ? state.by === 'line' : isOnLine(state));

/** Side by side, or one above another. A low screen, as at 200% zoom, cannot spare as much for the controls. */
function useLayout(): 'wide' | 'tall' | 'low' {
  const embed = usePage((state) => state.embed);
  const isWide = useMedia(`(width >= ${embed ? 44 : 62}em)`);
  const isLow = useMedia('(height < 30em)') && !embed;
  if (isWide) return 'wide';
  return isLow ? 'low' : 'tall';
}

interface Props {
  tools?: ReactNode;
  /** A student's sketch has these two in place of the table's own. */
  code?: ReactElement;
  onNewGame?: () => void;
}

export function TableView({ tools, code, onNewGame }: Props): ReactElement {
  const showArrays = useTable((state) => state.showArrays);
  const showTable = useTable(isTableShown);
  const showCode = useTable(wantsCode) || !showTable || code !== undefined;
  const feltLoad = useTable(loadOfFelt);
  const isBroken = useTable((state) => state.setup.slip !== undefined);
  const hasFault = useTable((state) => state.frame.crash !== undefined);
  const layout = useLayout();
  const felt = useRef<HTMLDivElement>(null);
  useShortcuts();
  useNewsInView(felt);
  const listing = showCode && <div className={styles.code}>{code ?? <Pseudocode />}</div>;
  return (
    <main
      className={styles.view}
      data-layout={layout}
      data-fills-window={layout === 'wide'}
      data-table={showTable}
      data-code={showCode}
      data-fault={hasFault}
      data-felt-load={feltLoad}
    >
      <div className={styles.game}>
        {isBroken && <p className={styles.broken}>Broken on purpose</p>}
        <div ref={felt} className={styles.felt}>
          {showTable ? <Table /> : <NarrationAlone />}
        </div>
        {showArrays && listing}
        <Controls isDocked={layout !== 'wide'} onNewGame={onNewGame} />
      </div>
      <div className={styles.side}>
        {tools}
        {showArrays ? <Arrays className={styles.arrays} /> : listing}
      </div>
    </main>
  );
}
