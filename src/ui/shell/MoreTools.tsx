import { lazy, type ReactElement } from 'react';
import { askOddsOfDeal } from '../../store/lab/oddsOfDeal';
import { setShortcuts } from '../../store/table/display';
import { walkTheDeal } from '../../store/table/seeking';
import { Checkbox } from '../common/Checkbox';
import { DialogButton } from '../common/Dialog';
import { AskFirst } from '../controls/AskFirst';
import { BreakIt } from '../controls/BreakIt';
import { JumpTo } from '../controls/JumpTo';
import { ShowEnding } from '../controls/Timeline';
import { useStores, useTable } from '../stores';
import { Sharing } from './Sharing';

const GameEditor = lazy(() => import('../editors/GameEditor'));
const CoinLesson = lazy(() => import('../notes/CoinLesson'));
const RoundList = lazy(() => import('../controls/RoundList'));

/** The table's lesser tools. They push the game down, since one that covered it would hide what it does. */
export function MoreTools(): ReactElement {
  const stores = useStores();
  const showArrays = useTable((state) => state.showArrays);
  const shortcuts = useTable((state) => state.shortcuts);
  return (
    <div className="more-tools panel" role="group" aria-label="More tools">
      <div className="row">
        <DialogButton label="Edit rules or deal" wide>
          {(close) => <GameEditor close={close} />}
        </DialogButton>
        <Sharing />
        <DialogButton label="List of rounds" wide>
          {(close) => <RoundList close={close} />}
        </DialogButton>
        <ShowEnding />
        <button onClick={() => askOddsOfDeal(stores)}>Odds of this deal</button>
        <DialogButton label="Why flip a coin?">{(close) => <CoinLesson close={close} />}</DialogButton>
      </div>
      <div className="row">
        <JumpTo />
        <BreakIt />
        {showArrays && <button onClick={() => walkTheDeal(stores)}>Walk through the deal</button>}
        <AskFirst />
        <Checkbox label="Keys on" on={shortcuts} onChange={(on) => setShortcuts(stores, on)} />
      </div>
    </div>
  );
}
