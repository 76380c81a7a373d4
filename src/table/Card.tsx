import { motion, type MotionStyle, useReducedMotion } from 'framer-motion';
import { type ReactElement, useState } from 'react';
import { CardFace, UnknownFace } from '../components/CardFace';
import { isUnknown } from '../explain/unknownCards';
import type { LaidCard } from '../replay/felt';
import { cardName } from '../words/cards';
import { useInspecting } from './arrays/useInspecting';
import { pathOf, startPose, tablePose } from './felt/poses';
import { Shards } from './felt/Shards';
import { useTable, useUnknown } from './store';

const BACK = <div className="card-back" />;

interface Props extends LaidCard {
  /** How many cards its owner has laid this round, and has left. */
  laid: number;
  pile: number;
  pileX: number;
  wins: boolean;
  showId: boolean;
  linesSeen: number;
  ms: number;
  delayMs: number;
}

/** The state has already moved, and nothing waits for a flight, so a new one simply takes over from the old. */
export function Card(props: Props): ReactElement | null {
  const { card, owner, index, faceUp, place, aside, laid, linesSeen } = props;
  const inspected = useTable((state) => state.inspected === card);
  const unknown = isUnknown(useUnknown(), card);
  const inspecting = useInspecting(card);
  // With reduced motion a card fades in and out where it lies.
  const fades = useReducedMotion();
  const onTable = place === 'table';

  // Noted once for each place, so that neither a later line nor a new speed moves the card again.
  const arrival = { place, ms: props.movedAt >= linesSeen ? props.ms : 0 };
  const [arrived, setArrived] = useState(arrival);
  if (arrived.place !== place) setArrived(arrival);
  if (!onTable && arrived.ms === 0) return null;

  const ms = fades ? 0 : props.ms;
  const path = fades ? [tablePose(props, laid)] : pathOf(props, laid, props.pileX);
  const isJustLaid = ms > 0 && props.laidAt >= linesSeen;
  const won = place === 0 || place === 1;
  const face = faceUp && (unknown ? <UnknownFace /> : <CardFace card={card} showId={props.showId} />);
  return (
    <motion.div
      className="card"
      initial={isJustLaid && { transform: startPose(props, props.pile) }}
      // The null is wherever the card is now.
      animate={{ transform: [null, ...path] }}
      transition={{
        duration: ms / 1000,
        delay: ms > 0 ? props.delayMs / 1000 : 0,
        ease: path.length > 1 ? ['easeIn', 'easeOut'] : 'easeInOut',
      }}
      data-place={won ? 'pile' : place}
      data-inspected={inspected || undefined}
      data-owner={owner}
      data-wins={(props.wins && onTable) || undefined}
      style={{ zIndex: won && !aside ? 1 : 10 + index, '--flight': `${arrived.ms}ms` } as MotionStyle}
      {...(faceUp && onTable
        ? {
            role: 'img',
            'aria-label': unknown ? 'an unknown card' : cardName(card),
            tabIndex: 0,
            ...inspecting,
          }
        : { 'aria-hidden': true })}
    >
      {place === 'nowhere' ? (
        <Shards>{face || BACK}</Shards>
      ) : (
        <>
          {face}
          {BACK}
        </>
      )}
    </motion.div>
  );
}
