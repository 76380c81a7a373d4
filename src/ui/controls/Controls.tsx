import './controls.css';
import { type ReactElement } from 'react';
import { newGame } from '../../store/table/games';
import { pause } from '../../store/table/move';
import { play, setBy, step, stepBack } from '../../store/table/playback';
import { restart } from '../../store/table/seeking';
import { canStepBack, isAtEnd, isPlaying } from '../../store/table/state';
import { Segmented } from '../common/Segmented';
import { usePage, useStores, useTable } from '../stores';
import { Speed } from './Speed';
import { Timeline } from './Timeline';

function Transport(): ReactElement {
  const stores = useStores();
  const playing = useTable(isPlaying);
  const by = useTable((state) => state.by);
  const atStart = useTable((state) => !canStepBack(state));
  const atEnd = useTable(isAtEnd);
  return (
    <div className="transport">
      <button onClick={() => stepBack(stores)} aria-disabled={atStart}>
        Step back
      </button>
      <button
        className="primary play"
        data-playing={playing}
        onClick={() => (playing ? pause : play)(stores)}
      >
        {playing ? 'Pause' : 'Play'}
      </button>
      <button onClick={() => step(stores)} aria-disabled={atEnd}>
        Step
      </button>
      <Segmented
        label="Step by"
        values={['round', 'line']}
        value={by}
        onChange={(value) => setBy(stores, value)}
      />
    </div>
  );
}

export function Controls({ onNewGame }: { onNewGame?: () => void }): ReactElement {
  const stores = useStores();
  const embed = usePage((state) => state.embed);
  return (
    <section className="controls panel" aria-label="Controls">
      <Transport />
      <div className="new-start">
        <button onClick={() => restart(stores)}>Restart</button>
        {/* A frame has no Back to return to the course's game. */}
        {!embed && <button onClick={onNewGame ?? (() => newGame(stores))}>New game</button>}
      </div>
      <Timeline />
      <Speed />
    </section>
  );
}
