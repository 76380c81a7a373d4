import './notes.css';
import { lazy, type ReactElement } from 'react';
import { describeRules } from '../../formats/ruleText';
import { overridesOf } from '../../formats/variant';
import { PRESET_TITLES } from '../../formats/words';
import { walkTheDeal } from '../../store/playback';
import { useTable } from '../../store/state';
import { DialogButton } from '../common/Dialog';

const CoinLesson = lazy(() => import('./CoinLesson'));

export function RulesPanel(): ReactElement {
  const match = useTable((state) => state.match);
  return (
    <section className="notes panel" aria-label="How this game goes">
      <div className="notes-heading">
        <h2>
          {PRESET_TITLES[match.preset]}
          {overridesOf(match).length > 0 && ', changed'}
        </h2>
        <button className="linklike" onClick={walkTheDeal}>
          Walk through the deal
        </button>
        <DialogButton className="linklike" label="Why flip a coin?">
          {(close) => <CoinLesson close={close} />}
        </DialogButton>
      </div>
      <p className="notes-body rules-text" tabIndex={0}>
        Both players turn over their top card, and the winner puts both under their pile.{' '}
        {describeRules(match, match.deal !== undefined).join(' ')}
      </p>
    </section>
  );
}
