import './shell/layout.css';
import type { CSSProperties, ReactElement } from 'react';
import { listing } from '../explain/pseudocode/listings';
import { DEAL_ROUND, START } from '../input/link';
import { samePlace } from '../replay/replay';
import { isOnLine } from '../store/table/narration';
import { isTableShown, type TableState } from '../store/table/state';
import { Arrays } from './arrays/Arrays';
import { Controls } from './controls/Controls';
import { useShortcuts } from './controls/useShortcuts';
import { CodePanel } from './notes/CodePanel';
import { RulesPanel } from './notes/RulesPanel';
import { useTable } from './stores';
import { Narration } from './table/Narration';
import { Table } from './table/Table';

/** The deck and a loop's proof lie on the felt, and need more of it than cards do. */
const isFeltFull = (state: TableState): boolean =>
  state.frame.position.round === DEAL_ROUND || state.frame.ending?.loop !== undefined;

/** By round, "Ask first" stops within rounds all the time, and the code must not come and go with each stop. */
const wantsCode = (state: TableState): boolean => (state.ask ? state.by === 'line' : isOnLine(state));

const isYetToBegin = ({ frame, playback }: TableState): boolean =>
  playback.kind === 'paused' && samePlace(frame.position, START);

/** What a student's sketch has in place of the table's own. */
interface Props {
  code?: ReactElement;
  onNewGame?: () => void;
}

export function TableView({ code, onNewGame }: Props): ReactElement {
  const showArrays = useTable((state) => state.showArrays);
  const showTable = useTable(isTableShown);
  const showCode = useTable(wantsCode) || !showTable;
  const feltFull = useTable(isFeltFull);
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
      data-felt-full={feltFull}
    >
      {!showCode && !code && (
        <p className="intro">
          The card game War{showArrays && ', with each hand as an array'}.{' '}
          {/* It keeps its room, so that Play does not move from under a finger. */}
          <strong style={{ visibility: yetToBegin ? undefined : 'hidden' }}>Press Play to begin.</strong>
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
