import type { ReactElement } from 'react';
import { layoutOf } from '../../engine/rules';
import { integerOf } from '../../explain/notation';
import { isUnknown } from '../../explain/unknownCards';
import { useNotation, useTable, useUnknown } from '../store';
import { marksFor } from './marks';
import { Rows } from './Rows';
import { useInspectingBins } from './useInspecting';

/** The deck's array lies on the table for as long as the deal needs it. */
export function DeckArray(): ReactElement {
  const { picture, steps } = useTable((state) => state.frame);
  const objects = useTable((state) => layoutOf(state.setup.rules) === 'sweep');
  const notation = useNotation();
  const unknowns = useUnknown();
  const { isSelected, ...handlers } = useInspectingBins('deck');
  const marks = marksFor('deck', steps, true);
  const bins = picture.deck.map((card, bin) => ({
    card,
    value: integerOf(card, notation),
    objects,
    unknown: isUnknown(unknowns, card),
    mark: marks.get(bin),
    selected: isSelected(bin, card),
  }));
  return (
    <div className="deck" data-keep-clicks>
      <h2>deck</h2>
      <Rows label="deck" bins={bins} pointers={[]} strip={false} {...handlers} />
    </div>
  );
}
