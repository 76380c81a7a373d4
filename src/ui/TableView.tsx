import './shell/layout.css';
import { type CSSProperties, lazy, type ReactElement, Suspense } from 'react';
import { listing } from '../explain/pseudocode/listings';
import { DEAL_ROUND } from '../input/link';
import { isOnLine } from '../store/table/narration';
import { isTableShown, isYetToBegin, type TableState } from '../store/table/state';
import { Arrays } from './arrays/Arrays';
import { Controls } from './controls/Controls';
import { useShortcuts } from './controls/useShortcuts';
import { CodePanel } from './notes/CodePanel';
import { RulesPanel } from './notes/RulesPanel';
import { usePage, useTable } from './stores';
import { Narration } from './table/Narration';
import { QuickGame } from './table/QuickGame';
import { Table } from './table/Table';

const MoreTools = lazy(() => import('./shell/MoreTools'));

/** What lies on the felt, if it needs more room than cards do. */
const loadOfFelt = ({ frame }: TableState): string | undefined =>
  frame.position.round === DEAL_ROUND ? 'deck' : frame.ending?.loop && 'proof';

/** By round, "Ask first" stops within rounds all the time, and the code must not come and go with each stop. */
const wantsCode = (state: TableState): boolean => (state.ask ? state.by === 'line' : isOnLine(state));

/** What a student's sketch has in place of the table's own. */
interface Props {
  code?: ReactElement;
  onNewGame?: () => void;
}

export function TableView({ code, onNewGame }: Props): ReactElement {
  const showArrays = useTable((state) => state.showArrays);
  const showTable = useTable(isTableShown);
  const showCode = useTable(wantsCode) || !showTable;
  const feltLoad = useTable(loadOfFelt);
  const showsMore = usePage(({ showsMore, view }) => showsMore && view === 'table');
  const yetToBegin = useTable(isYetToBegin);
  const setup = useTable((state) => state.setup);
  const longestRoutine = listing('doRound', { ...setup, typedDeal: false }).length;
  useShortcuts();
  return (
    <main
      className="table-view"
      style={{ '--longest-routine': longestRoutine } as CSSProperties}
      data-arrays={showArrays}
      data-table={showTable}
      data-code={showCode}
      data-felt-load={feltLoad}
    >
      <Suspense>{showsMore && <MoreTools />}</Suspense>
      {!showCode && !code && (
        <p className="intro">
          <span>
            The card game War{showArrays && ', with each hand as an array'}.{' '}
            {/* It keeps its room, so that Play does not move from under a finger. */}
            <strong style={{ visibility: yetToBegin ? undefined : 'hidden' }}>Press Play to begin.</strong>
          </span>
          <QuickGame />
        </p>
      )}

      {showTable ? <Table /> : <Narration />}
      {showCode && (code ?? <CodePanel />)}
      <Controls onNewGame={onNewGame} />
      {showArrays && <Arrays />}
      {!showCode && <RulesPanel />}
    </main>
  );
}
