import './notes.css';
import type { ReactElement } from 'react';
import { describeRules } from '../explain/ruleText';
import { overridesOf } from '../input/ruleSet';
import { PRESET_TITLES } from '../words/names';
import { useTable } from './store';

export function RulesPanel(): ReactElement {
  const setup = useTable((state) => state.setup);
  return (
    <section className="rules-text" aria-label="How this game goes">
      <h2>
        {PRESET_TITLES[setup.preset]}
        {overridesOf(setup).length > 0 && ', changed'}.
      </h2>{' '}
      <p>
        Both players turn over their top card, and the winner{' '}
        {setup.rules.pickup === 'aside' ? 'takes both' : 'puts both under their pile'}.{' '}
        {describeRules(setup, setup.deal !== undefined).join(' ')}
      </p>
    </section>
  );
}
