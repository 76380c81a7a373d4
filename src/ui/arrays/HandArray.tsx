import type { ReactElement } from 'react';
import { NO_CARD, type Player } from '../../engine/cards';
import type { HandPicture } from '../../engine/hand';
import { wrappedPointer } from '../../explain/sentences';
import { isOnLine } from '../../store/narration';
import { counted } from '../../words/numbers';
import { useTable } from '../stores';
import { type BinContent, Bins } from './Bins';
import { marksFor } from './marks';

const pointersOf = (hand: HandPicture): Record<string, number> =>
  hand.layout === 'ring' ? { top: hand.top, bottom: hand.bottom } : { cursor: hand.cursor };

export function HandArray({ player }: { player: Player }): ReactElement {
  const { picture, steps, felt } = useTable((state) => state.frame);
  const byLine = useTable(isOnLine);
  const hand = picture.hands[player];
  const pointers = Object.entries(pointersOf(hand));
  const marks = marksFor(player, steps, byLine);
  const wrapped = (byLine ? steps.slice(-1) : steps).map(wrappedPointer);
  const hasWrapped = (name: string): boolean => wrapped.includes(`${name}${player + 1}`);

  // A card that was just written lies beyond the count until its pointer is stored, and is not stale.
  const isStale = (bin: number): boolean =>
    hand.layout === 'ring' &&
    hand.bins[bin] !== NO_CARD &&
    marks.get(bin) !== 'written' &&
    (bin - hand.top + hand.bins.length) % hand.bins.length >= hand.count;

  const bins = hand.bins.map((card, bin): BinContent => {
    const here = pointers.filter(([, at]) => at === bin).map(([name]) => name);
    return {
      card,
      pointers: here.join(' ') || undefined,
      wrapped: here.some(hasWrapped),
      destroyed: hand.layout === 'sweep' && hand.destroyed[bin],
      stale: isStale(bin),
      mark: marks.get(bin),
    };
  });

  return (
    <div
      className="hand"
      data-hand={player + 1}
      {...Object.fromEntries(pointers.map(([name, at]) => [`data-${name}`, at]))}
    >
      <div className="hand-heading">
        <h2>hand{player + 1}</h2>
        <span className="soft">
          {hand.layout === 'ring' ? counted(felt.piles[player], 'card') : `count = ${hand.count}`}
        </span>
        {pointers.map(([name, at]) => (
          <code key={name} data-news={hasWrapped(name) || at >= hand.bins.length || undefined}>
            {name}
            {player + 1} = {at}
            {hasWrapped(name) && ' ↩'}
            {at >= hand.bins.length && ' ⚠'}
          </code>
        ))}
      </div>
      <Bins label={`hand${player + 1}`} bins={bins} />
    </div>
  );
}
