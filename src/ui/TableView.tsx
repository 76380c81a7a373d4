import type { ReactElement } from 'react';
import { isOnLine } from '../store/narration';
import { Arrays } from './arrays/Arrays';
import { Controls } from './controls/Controls';
import { useShortcuts } from './controls/useShortcuts';
import { CodePanel } from './notes/CodePanel';
import { RulesPanel } from './notes/RulesPanel';
import { useTable } from './stores';
import { Table } from './table/Table';

export function TableView(): ReactElement {
  const showArrays = useTable((state) => state.showArrays);
  const onLine = useTable(isOnLine);
  useShortcuts();
  return (
    <main className="table-view" data-arrays={showArrays}>
      <Table />
      <Controls />
      {onLine && <CodePanel />}
      {showArrays && <Arrays />}
      {!onLine && <RulesPanel />}
    </main>
  );
}
