import type { ReactElement } from 'react';
import { deckSize } from '../../engine/rules';
import type { RuleSet } from '../../engine/setup';
import { forCensus, LARGEST_CENSUS } from '../../input/plan';

interface Props {
  sets: RuleSet[];
  reason: string;
  onTake: (sets: RuleSet[]) => void;
}

/** Stands in for a census that these rules do not allow. */
export function CensusOffer({ sets, reason, onTake }: Props): ReactElement {
  const offered = sets.map(forCensus);
  return (
    <div className="caution stack" role="alert">
      <p>A census takes up to {LARGEST_CENSUS} cards, and a game that leaves nothing to chance.</p>
      <button onClick={() => onTake(offered)}>Count every deal of {deckSize(offered[0].rules)} cards</button>
      <details>
        <summary>Why not these rules?</summary>
        <p>{reason}</p>
      </details>
    </div>
  );
}
