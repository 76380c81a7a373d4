import type { ReactElement } from 'react';
import { layoutOf } from '../../engine/rules';
import { useNotation, useTable, useUnknown } from '../store';
import { contentOf } from './binContent';
import { marksFor } from './marks';
import { Rows } from './Rows';
import { useInspectingBins } from './useInspecting';
import styles from './HandDrawing.module.css';

/** The deck's array lies on the table for as long as the deal needs it. */
export function DeckArray({ className = '' }: { className?: string }): ReactElement {
  const { picture, steps } = useTable((state) => state.frame);
  const objects = useTable((state) => layoutOf(state.setup.rules) === 'sweep');
  const game = { notation: useNotation(), ...useUnknown() };
  const { isSelected, ...handlers } = useInspectingBins('deck');
  const marks = marksFor('deck', steps, true);
  const bins = picture.deck.map((card, bin) => ({
    ...contentOf(card, objects, game),
    mark: marks.get(bin),
    selected: isSelected(bin, card),
  }));
  return (
    <div className={`${styles.hand} ${className}`} data-deck data-keep-clicks>
      <div className={styles.heading}>
        <h2>deck</h2>
      </div>
      <Rows label="deck" bins={bins} pointers={[]} strip={false} {...handlers} />
    </div>
  );
}
