import type { ReactElement } from 'react';
import type { Setup } from '../../engine/setup';
import { describeRules } from '../../explain/ruleText';

export default function RuleList({ setup }: { setup: Setup }): ReactElement {
  return (
    <>
      <p className="answer">
        Both players turn over their top card, and the winner{' '}
        {setup.rules.pickup === 'aside' ? 'takes both' : 'puts both under their pile'}.
      </p>
      {describeRules(setup, setup.deal !== undefined).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </>
  );
}
