import { type KeyboardEvent, lazy, type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { Checkbox } from '../../components/Checkbox';
import { Switch } from '../../components/Switch';
import { bringIntoView } from '../../page/reveal';
import { showMore } from '../../page/store';
import { ShowEnding } from '../../table/controls/Timeline';
import { useTable } from '../../table/store';
import { askOddsOfDeal } from '../../views/lab/store';
import { MORE_ID } from '../Header';
import { PausingDialogButton } from '../PausingDialogButton';
import { BreakIt } from './BreakIt';
import { JumpTo } from './JumpTo';
import { ExamplesButton, Sharing } from './Sharing';
import styles from './MoreTools.module.css';

const GameEditor = lazy(() => import('../../table/editor/GameEditor'));
const CoinLesson = lazy(() => import('./CoinLesson'));
const RoundList = lazy(() => import('./RoundList'));

function Group({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div role="group" aria-label={name}>
      <h2>{name}</h2>
      <div className="row">{children}</div>
    </div>
  );
}

function AskFirst(): ReactElement {
  const setAsk = useTable((state) => state.setAsk);
  const ask = useTable((state) => state.ask);
  return <Switch label="Ask first" on={ask} onChange={setAsk} />;
}

/** The table's lesser tools. They take their room from the arrays, so that the game stays where it is. */
export default function MoreTools(): ReactElement {
  const setShortcuts = useTable((state) => state.setShortcuts);
  const walkTheDeal = useTable((state) => state.walkTheDeal);
  const showArrays = useTable((state) => state.showArrays);
  const shortcuts = useTable((state) => state.shortcuts);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The game stands between these and their button, and Tab should not have to cross it.
    if (document.activeElement?.id === MORE_ID) ref.current?.focus({ preventScroll: true });
    bringIntoView(ref.current);
  }, []);
  function closeOnEscape({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape' || (target as Element).closest('dialog')) return;
    document.getElementById(MORE_ID)?.focus();
    showMore(false);
  }
  return (
    <div
      ref={ref}
      className={`${styles.tools} panel`}
      role="group"
      tabIndex={-1}
      aria-label="More tools"
      onKeyDown={closeOnEscape}
    >
      <Group name="Game">
        <PausingDialogButton label="Edit rules or deal" wide>
          {(close) => <GameEditor close={close} />}
        </PausingDialogButton>
        <PausingDialogButton label="List of rounds" wide>
          {(close) => <RoundList close={close} />}
        </PausingDialogButton>
        <button onClick={askOddsOfDeal}>Odds of this deal</button>
        <ShowEnding />
        <Checkbox label="Keys on" on={shortcuts} onChange={setShortcuts} />
        <JumpTo />
      </Group>
      <Group name="Teaching">
        <ExamplesButton />
        {showArrays && <button onClick={walkTheDeal}>Walk through the deal</button>}
        <PausingDialogButton label="Why flip a coin?">
          {(close) => <CoinLesson close={close} />}
        </PausingDialogButton>
        <AskFirst />
        <BreakIt />
      </Group>
      <Group name="Sharing">
        <Sharing />
      </Group>
    </div>
  );
}
