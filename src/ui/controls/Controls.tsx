import './controls.css';
import { lazy, type ReactElement } from 'react';
import { newGame } from '../../store/games';
import { canStepBack, pause, play, restart, setBy, step, stepBack } from '../../store/playback';
import { useTable } from '../../store/state';
import { DialogButton } from '../common/Dialog';
import { Segmented } from '../common/Segmented';
import { BreakIt } from './BreakIt';
import { JumpTo } from './JumpTo';
import { Speed } from './Speed';
import { Timeline } from './Timeline';

const RoundList = lazy(() => import('./RoundList'));

function Transport(): ReactElement {
  const playing = useTable((state) => state.playing);
  const by = useTable((state) => state.by);
  const atStart = useTable((state) => !canStepBack(state));
  const atEnd = useTable(({ reel, frame }) => reel.isEnd(frame.position));
  return (
    <div className="row transport">
      <button onClick={restart}>Restart</button>
      <button onClick={stepBack} aria-disabled={atStart}>
        Step back
      </button>
      <button className="primary play" data-playing={playing} onClick={playing ? pause : play}>
        {playing ? 'Pause' : 'Play'}
      </button>
      <button onClick={step} aria-disabled={atEnd}>
        Step
      </button>
      <Segmented label="Step by" values={['round', 'line']} value={by} onChange={setBy} />
      <button onClick={newGame}>New game</button>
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
