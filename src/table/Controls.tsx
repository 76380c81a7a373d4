import './controls.css';
import type { ReactElement } from 'react';
import { Segmented } from '../components/Segmented';
import { usePage } from '../page/store';
import { Speed } from './controls/Speed';
import { Timeline } from './controls/Timeline';
import { canStepBack, isAtEnd } from './game/tableState';
import { useTable } from './store';

function Transport(): ReactElement {
  const stepBack = useTable((state) => state.stepBack);
  const step = useTable((state) => state.step);
  const setBy = useTable((state) => state.setBy);
  const pause = useTable((state) => state.pause);
  const play = useTable((state) => state.play);
  const playing = useTable((state) => !state.paused);
  const by = useTable((state) => state.by);
  const atStart = useTable((state) => !canStepBack(state));
  const atEnd = useTable(isAtEnd);
  return (
    <div className="transport">
      <button onClick={stepBack} aria-disabled={atStart}>
        Step back
      </button>
      <button className="primary play" data-playing={playing} onClick={() => (playing ? pause : play)()}>
        {playing ? 'Pause' : 'Play'}
      </button>
      <button onClick={step} aria-disabled={atEnd}>
        Step
      </button>
      <Segmented label="Step by" values={['round', 'line']} value={by} onChange={setBy} />
    </div>
  );
}

export function Controls({ onNewGame }: { onNewGame?: () => void }): ReactElement {
  const restart = useTable((state) => state.restart);
  const newGame = useTable((state) => state.newGame);
  const embed = usePage((state) => state.embed);
  return (
    <section className="controls panel" aria-label="Controls">
      <Transport />
      <div className="new-start">
        <button onClick={restart}>Restart</button>
        {/* A frame has no Back to return to the course's game. */}
        {!embed && <button onClick={onNewGame ?? (() => newGame())}>New game</button>}
      </div>
      <Timeline />
      <Speed />
    </section>
  );
}
