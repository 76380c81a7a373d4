import { useReducedMotion } from 'framer-motion';
import type { ReactElement } from 'react';
import type { Player } from '../../engine/cards';
import { countCards } from '../../engine/ring';
import { wrappedPointer } from '../../explain/sentences';
import { counted } from '../../words/numbers';
import { isOnLine } from '../game/narration';
import { moveMs } from '../game/pace';
import { openQuestion } from '../game/tableState';
import { useNotation, useTable, useUnknown } from '../store';
import { contentOf } from './binContent';
import { cardsInPlay } from './footnote';
import { HandDrawing } from './HandDrawing';
import { InPlay } from './InPlay';
import { type HandMotion, journeysOf, motionIn } from './journeys';
import { marksFor } from './marks';
import { useInspectingBins } from './useInspecting';

/** With reduced motion nothing slides, and a card only fades into its new bin. */
const asFades = ({ landings }: HandMotion): HandMotion => ({ ms: 0, landings });

/** A hand of the game on the table. */
export function HandArray({ player }: { player: Player }): ReactElement {
  const frame = useTable((state) => state.frame);
  const shape = useTable((state) => state.arrayShape);
  const byLine = useTable(isOnLine);
  const move = { frame, ms: useTable(moveMs), linesSeen: useTable((state) => state.linesSeen) };
  const journeys = journeysOf(move);
  const own = journeys.filter((journey) => journey.player === player);
  const motion = motionIn(player, move, journeys);
  const fades = useReducedMotion();
  const game = { notation: useNotation(), ...useUnknown() };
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
      motion={fades ? asFades(motion) : motion}
      inPlay={
        <InPlay
          journeys={own}
          ms={move.ms}
          contentOf={(card) => contentOf(card, hand.layout === 'sweep', game)}
        />
      }
      sends={own.some(({ to }) => typeof to === 'object' && to.player !== player)}
      {...game}
      {...useInspectingBins(player)}
    />
  );
}
