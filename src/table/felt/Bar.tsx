import { Info, Zap } from 'lucide-react';
import { lazy, type ReactElement } from 'react';
import { DialogButton } from '../../components/Dialog';
import { overridesOf } from '../../input/ruleSet';
import { usePage } from '../../page/store';
import { PRESET_TITLES } from '../../words/names';
import { grouped } from '../../words/numbers';
import { isAtDeparture } from '../game/tableState';
import { startQuickGame } from '../links';
import { useTable } from '../store';
import styles from './Bar.module.css';

const RuleList = lazy(() => import('./RuleList'));

function Rules(): ReactElement {
  const pause = useTable((state) => state.pauseUnlessSeeking);
  const setup = useTable((state) => state.setup);
  const isChanged = overridesOf(setup).length > 0;
  return (
    <DialogButton
      label={isChanged ? 'House rules' : 'The rules'}
      title={PRESET_TITLES[setup.preset] + (isChanged ? ', with house rules' : '')}
      icon={<Info />}
      className="quiet"
      onOpen={pause}
    >
      {() => <RuleList setup={setup} />}
    </DialogButton>
  );
}

function Round(): ReactElement {
  const round = useTable((state) =>
    isAtDeparture(state) ? state.frame.position.round + 1 : state.frame.stepsRound,
  );
  return (
    <p className={styles.round}>
      Round <strong>{grouped(round)}</strong>
    </p>
  );
}

/** The top of the felt. */
export function Bar(): ReactElement {
  // A course's game and a student's own are not to be left by a slip of the hand.
  const isCourses = usePage((state) => state.embed);
  const isOwn = useTable(({ sketch, setup }) => sketch !== undefined || setup.logged !== undefined);
  return (
    <div className={styles.bar}>
      <Rules />
      <Round />
      {!isCourses && !isOwn && (
        <button className="quiet" onClick={startQuickGame}>
          <Zap />
          Quick game
        </button>
      )}
    </div>
  );
}
