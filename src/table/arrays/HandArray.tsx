import type { ReactElement } from 'react';
import type { Player } from '../../engine/cards';
import { countCards } from '../../engine/ring';
import { wrappedPointer } from '../../explain/sentences';
import { counted } from '../../words/numbers';
import { isOnLine } from '../game/narration';
import { moveMs } from '../game/pace';
import { openQuestion } from '../game/tableState';
import { useNotation, useTable, useUnknown } from '../store';
import { cardsInPlay } from './footnote';
import { HandDrawing } from './HandDrawing';
import { marksFor } from './marks';
import { useInspectingBins } from './useInspecting';

const LONGEST_SWEEP_MS = 300;

/** A hand of the game on the table. */
export function HandArray({ player, onPick }: { player: Player; onPick: () => void }): ReactElement {
  const frame = useTable((state) => state.frame);
  const shape = useTable((state) => state.arrayShape);
  const byLine = useTable(isOnLine);
  const sweepMs = Math.min(useTable(moveMs), LONGEST_SWEEP_MS);
  const question = useTable(openQuestion);
  const { picture, steps, felt } = frame;
  const hand = picture.hands[player];
  const inPlay = cardsInPlay(frame, player);
  const count = `count = ${hand.count}${inPlay > 0 ? ` (${inPlay} in play)` : ''}`;
  // With this bug, countCards sees the played cards too.
  const leavesCards = useTable(({ setup }) => setup.slip === 'bin-not-cleared') && !byLine;
  const leftOver =
    leavesCards && countCards(hand.bins) > hand.count ? ` in ${countCards(hand.bins)} used bins` : '';
  return (
    <HandDrawing
      player={player}
      hand={hand}
      shape={shape}
      caption={hand.layout === 'ring' ? counted(felt.piles[player], 'card') + leftOver : count}
      asked={question?.player === player ? question.pointer : undefined}
      marks={question ? undefined : marksFor(player, steps, byLine)}
      wrapped={(byLine ? steps.slice(-1) : steps).flatMap((step) => wrappedPointer(step) ?? [])}
      sweepMs={sweepMs}
      notation={useNotation()}
      {...useUnknown()}
      {...useInspectingBins(player, onPick)}
    />
  );
}
