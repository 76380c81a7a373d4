import './controls.css';
import { lazy, type ReactElement } from 'react';
import { newGame } from '../../store/games';
import { pause } from '../../store/move';
import { play, setBy, step, stepBack } from '../../store/playback';
import { restart } from '../../store/seeking';
import { canStepBack, isAtEnd, isPlaying } from '../../store/state';
import { DialogButton } from '../common/Dialog';
import { Segmented } from '../common/Segmented';
import { useStores, useTable } from '../stores';
import { BreakIt } from './BreakIt';
import { JumpTo } from './JumpTo';
import { Speed } from './Speed';
import { Timeline } from './Timeline';

const RoundList = lazy(() => import('./RoundList'));

function Transport(): ReactElement {
  const stores = useStores();
  const playing = useTable(isPlaying);
  const by = useTable((state) => state.by);
  const atStart = useTable((state) => !canStepBack(state));
  const atEnd = useTable(isAtEnd);
  return (
    <div className="row transport">
      <button onClick={() => restart(stores)}>Restart</button>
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
      <button onClick={() => newGame(stores)}>New game</button>
    </div>
  );
}

export function Controls(): ReactElement {
  return (
    <section className="controls panel" aria-label="Controls">
      <Transport />
      <Speed />
      <Timeline />
      <div className="row tools">
        <JumpTo />
        <BreakIt />
        <DialogButton label="List of rounds" wide>
          {(close) => <RoundList close={close} />}
        </DialogButton>
      </div>
    </section>
  );
}
