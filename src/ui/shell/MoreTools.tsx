import './more.css';
import { type KeyboardEvent, lazy, type ReactElement, type ReactNode, useLayoutEffect } from 'react';
import { askOddsOfDeal } from '../../store/lab/oddsOfDeal';
import { showMore } from '../../store/page/navigation';
import { setShortcuts } from '../../store/table/display';
import { walkTheDeal } from '../../store/table/seeking';
import { useSize } from '../arrays/useSize';
import { Checkbox } from '../common/Checkbox';
import { DialogButton } from '../common/Dialog';
import { AskFirst } from '../controls/AskFirst';
import { BreakIt } from '../controls/BreakIt';
import { JumpTo } from '../controls/JumpTo';
import { ShowEnding } from '../controls/Timeline';
import { useStores, useTable } from '../stores';
import { ExamplesButton, Sharing } from './Sharing';

const GameEditor = lazy(() => import('../editors/GameEditor'));
const CoinLesson = lazy(() => import('../notes/CoinLesson'));
const RoundList = lazy(() => import('../controls/RoundList'));

function Group({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <div role="group" aria-label={name}>
      <h2>{name}</h2>
      <div className="row">{children}</div>
    </div>
  );
}

/** The table's lesser tools. They take their room from the arrays, so that the game stays where it is. */
export default function MoreTools(): ReactElement {
  const stores = useStores();
  const showArrays = useTable((state) => state.showArrays);
  const shortcuts = useTable((state) => state.shortcuts);
  const [ref, { height }] = useSize();
  useLayoutEffect(() => {
    ref.current?.parentElement?.style.setProperty('--more-height', `${height}px`);
  }, [ref, height]);
  function closeOnEscape({ key, target }: KeyboardEvent): void {
    if (key !== 'Escape' || (target as Element).closest('dialog')) return;
    document.querySelector<HTMLElement>('.more')?.focus();
    showMore(stores, false);
  }
  return (
    <div
      ref={ref}
      className="more-tools panel"
      role="group"
      aria-label="More tools"
      onKeyDown={closeOnEscape}
    >
      <Group name="Game">
        <DialogButton label="Edit rules or deal" wide>
          {(close) => <GameEditor close={close} />}
        </DialogButton>
        <DialogButton label="List of rounds" wide>
          {(close) => <RoundList close={close} />}
        </DialogButton>
        <button onClick={() => askOddsOfDeal(stores)}>Odds of this deal</button>
        <ShowEnding />
        <JumpTo />
        <Checkbox label="Keys on" on={shortcuts} onChange={(on) => setShortcuts(stores, on)} />
      </Group>
      <Group name="Teaching">
        <ExamplesButton />
        {showArrays && <button onClick={() => walkTheDeal(stores)}>Walk through the deal</button>}
        <DialogButton label="Why flip a coin?">{(close) => <CoinLesson close={close} />}</DialogButton>
        <BreakIt />
        <AskFirst />
      </Group>
      <Group name="Sharing">
        <Sharing />
      </Group>
    </div>
  );
}
