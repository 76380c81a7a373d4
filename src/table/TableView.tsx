import './layout.css';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { listing } from '../explain/pseudocode/listings';
import { DEAL_ROUND } from '../input/link';
import { Arrays } from './arrays/Arrays';
import { Controls } from './Controls';
import { useShortcuts } from './controls/useShortcuts';
import { Narration } from './felt/Narration';
import { isOnLine } from './game/narration';
import { isTableShown, isYetToBegin, type TableState } from './game/tableState';
import { Pseudocode } from './Pseudocode';
import { QuickGame } from './QuickGame';
import { RulesPanel } from './RulesPanel';
import { useTable } from './store';
import { Table } from './Table';

/** What lies on the felt, if it needs more room than cards do. */
const loadOfFelt = ({ frame }: TableState): string | undefined =>
  frame.position.round === DEAL_ROUND ? 'deck' : frame.ending?.loop && 'proof';

/** By round, "Ask first" stops within rounds all the time, and the code must not come and go with each stop. */
const wantsCode = (state: TableState): boolean => (state.ask ? state.by === 'line' : isOnLine(state));

interface Props {
  tools?: ReactNode;
  /** A student's sketch has these two in place of the table's own. */
  code?: ReactElement;
  onNewGame?: () => void;
}

export function TableView({ tools, code, onNewGame }: Props): ReactElement {
  const showArrays = useTable((state) => state.showArrays);
  const showTable = useTable(isTableShown);
  const showCode = useTable(wantsCode) || !showTable;
  const feltLoad = useTable(loadOfFelt);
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
      {tools}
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
      {showCode && (code ?? <Pseudocode />)}
      <Controls onNewGame={onNewGame} />
      {showArrays && <Arrays />}
      {!showCode && <RulesPanel />}
    </main>
  );
}
