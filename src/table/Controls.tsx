import { Pause, Play, RotateCcw, Shuffle, SkipBack, SkipForward } from 'lucide-react';
import type { ReactElement } from 'react';
import { Segmented } from '../components/Segmented';
import { usePage } from '../page/store';
import { Speed } from './controls/Speed';
import { Timeline } from './controls/Timeline';
import { canStepBack, isAtEnd } from './game/tableState';
import { useTable } from './store';
import styles from './Controls.module.css';

export const PLAY_ID = 'play';

function Transport(): ReactElement {
  const stepBack = useTable((state) => state.stepBack);
  const step = useTable((state) => state.step);
  const pause = useTable((state) => state.pause);
  const play = useTable((state) => state.play);
  const playing = useTable((state) => !state.paused);
  const atStart = useTable((state) => !canStepBack(state));
  const atEnd = useTable(isAtEnd);
  return (
    <>
      <button className={styles.back} onClick={stepBack} aria-disabled={atStart}>
        <SkipBack />
        <span>Step back</span>
      </button>
      <button id={PLAY_ID} className={`primary ${styles.play}`} onClick={() => (playing ? pause : play)()}>
        {playing ? <Pause /> : <Play />}
        {playing ? 'Pause' : 'Play'}
      </button>
      <button onClick={step} aria-disabled={atEnd}>
        <SkipForward />
        Step
      </button>
    </>
  );
}

interface Props {
  /** Whether the main buttons and the speed stay at the foot of the screen. */
  isDocked: boolean;
  onNewGame?: () => void;
}

export function Controls({ isDocked, onNewGame }: Props): ReactElement {
  const restart = useTable((state) => state.restart);
  const newGame = useTable((state) => state.newGame);
  const setBy = useTable((state) => state.setBy);
  const by = useTable((state) => state.by);
  const embed = usePage((state) => state.embed);
  return (
    <section className={`${styles.controls} panel`} aria-label="Controls">
      <div className={isDocked ? styles.dock : styles.transport}>
        <Transport />
        {isDocked && <Speed />}
      </div>
      <Segmented
        label="Step by"
        hidesLabel={!isDocked}
        values={['round', 'line']}
        value={by}
        onChange={setBy}
      />
      <div className={styles.starts}>
        <button className="quiet" onClick={restart}>
          <RotateCcw />
          Restart
        </button>
        {/* A frame has no Back to return to the course's game. */}
        {!embed && (
          <button className="quiet" onClick={onNewGame ?? (() => newGame())}>
            <Shuffle />
            New game
          </button>
        )}
      </div>
      <div className={styles.sliders} data-docked={isDocked}>
        <Timeline />
        {!isDocked && <Speed />}
      </div>
    </section>
  );
}
