import './notes.css';
import { lazy, type ReactElement } from 'react';
import { describeRules } from '../../explain/ruleText';
import { overridesOf } from '../../input/ruleSet';
import { walkTheDeal } from '../../store/seeking';
import { PRESET_TITLES } from '../../words/names';
import { DialogButton } from '../common/Dialog';
import { useStores, useTable } from '../stores';

const CoinLesson = lazy(() => import('./CoinLesson'));

export function RulesPanel(): ReactElement {
  const stores = useStores();
  const setup = useTable((state) => state.setup);
  return (
    <section className="notes panel" aria-label="How this game goes">
      <div className="notes-heading">
        <h2>
          {PRESET_TITLES[setup.preset]}
          {overridesOf(setup).length > 0 && ', changed'}
        </h2>
        <button className="linklike" onClick={() => walkTheDeal(stores)}>
          Walk through the deal
        </button>
        <DialogButton className="linklike" label="Why flip a coin?">
          {(close) => <CoinLesson close={close} />}
        </DialogButton>
      </div>
      <p className="notes-body rules-text" tabIndex={0}>
        Both players turn over their top card, and the winner{' '}
        {setup.rules.pickup === 'aside' ? 'takes both' : 'puts both under their pile'}.{' '}
        {describeRules(setup, setup.deal !== undefined).join(' ')}
      </p>
    </section>
  );
}
