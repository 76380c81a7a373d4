import './shell/layout.css';
import type { ReactElement } from 'react';
import { DEAL_ROUND } from '../input/link';
import { isOnLine } from '../store/narration';
import { isAtLogStop, isTableShown, type TableState } from '../store/state';
import { Arrays } from './arrays/Arrays';
import { Controls } from './controls/Controls';
import { useShortcuts } from './controls/useShortcuts';
import { CodePanel } from './notes/CodePanel';
import { RulesPanel } from './notes/RulesPanel';
import { useFollowedBin } from './shell/useFollowedBin';
import { useTable } from './stores';
import { Narration } from './table/Narration';
import { Table } from './table/Table';

/** The deck, a loop's proof and a log's departure lie on the felt, and need more of it than cards do. */
const isFeltFull = (state: TableState): boolean =>
  state.frame.position.round === DEAL_ROUND || state.frame.ending?.loop !== undefined || isAtLogStop(state);

export function TableView(): ReactElement {
  const showArrays = useTable((state) => state.showArrays);
  const showTable = useTable(isTableShown);
  const showCode = useTable(isOnLine) || !showTable;
  const feltFull = useTable(isFeltFull);
  useShortcuts();
  useFollowedBin();
  return (
    <main
      className="table-view"
      data-arrays={showArrays}
      data-table={showTable}
      data-code={showCode}
      data-felt-full={feltFull}
    >
      {!showCode && (
        <p className="intro">
          The card game War{showArrays && ', beside the arrays that hold each hand'}.{' '}
          <strong>Press Play to begin.</strong>
        </p>
      )}
      {showTable ? <Table /> : <Narration />}
      {showCode && <CodePanel />}
      <Controls />
      {showArrays && <Arrays />}
      {!showCode && <RulesPanel />}
    </main>
  );
}
