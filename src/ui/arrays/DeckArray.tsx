import type { ReactElement } from 'react';
import { useTable } from '../stores';
import { Bins } from './Bins';
import { marksFor } from './marks';

/** The deck's array lies on the table for as long as the deal needs it. */
export function DeckArray(): ReactElement {
  const { picture, steps } = useTable((state) => state.frame);
  const marks = marksFor('deck', steps, true);
  return (
    <div className="deck" data-keep-clicks>
      <h2>deck</h2>
      <Bins label="deck" bins={picture.deck.map((card, bin) => ({ card, mark: marks.get(bin) }))} />
    </div>
  );
}
