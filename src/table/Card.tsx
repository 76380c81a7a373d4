import { motion, type MotionStyle, useReducedMotion } from 'framer-motion';
import type { ReactElement } from 'react';
import { CardBack, CardFace, PlainFace } from '../components/CardFace';
import { isUnknown, UNKNOWN } from '../explain/unknownCards';
import type { LaidCard } from '../replay/felt';
import { cardName } from '../words/cards';
import { useInspecting } from './arrays/useInspecting';
import { Shards } from './felt/Shards';
import { useTable, useUnknown } from './store';
import styles from './Card.module.css';

export interface Flight {
  /** The pose that a card has if it is new on the felt. */
  from?: string;
  /** The poses that it passes through, and then the one that it rests in. */
  path: string[];
  ms: number;
  waitMs?: number;
  /** Whether it is gone at the end. */
  vanishes?: boolean;
}

interface Props extends LaidCard {
  flight: Flight;
  layer: number;
  wins: boolean;
  showId: boolean;
}

const BACK = <CardBack />;

/** The state has already moved, and nothing waits for a flight, so a new one simply takes over from the old. */
export function Card({ card, owner, faceUp, place, flight, layer, wins, showId }: Props): ReactElement {
  const inspected = useTable((state) => state.inspected === card);
  const unknown = isUnknown(useUnknown(), card);
  const inspecting = useInspecting(card);
  // With reduced motion a card fades in where it comes to lie.
  const fades = useReducedMotion();
  const { from, path, ms, waitMs = 0, vanishes } = flight;
  const onTable = place === 'table';
  const face = faceUp && (unknown ? <PlainFace text={UNKNOWN} /> : <CardFace card={card} showId={showId} />);
  return (
    <motion.div
      key={fades ? place : undefined}
      className={styles.card}
      initial={
        ms > 0 &&
        (fades
          ? { transform: path.at(-1), opacity: 0, zIndex: layer }
          : from !== undefined && { transform: from, opacity: 1, zIndex: layer })
      }
      // The null is wherever the card is now.
      animate={{ transform: fades ? path.at(-1) : [null, ...path], opacity: vanishes ? 0 : 1, zIndex: layer }}
      transition={{
        duration: ms / 1000,
        delay: waitMs / 1000,
        ease: path.length > 1 && !fades ? ['easeIn', 'easeOut'] : 'easeInOut',
        zIndex: { duration: 0, delay: waitMs / 1000 },
        opacity: { duration: ms / 1000, ease: 'easeIn' },
        ...(fades && { transform: { duration: 0 } }),
      }}
      data-card={card}
      data-owner={owner}
      data-place={typeof place === 'number' ? 'pile' : place}
      data-inspected={inspected || undefined}
      data-wins={wins || undefined}
      style={{ '--flight': `${ms}ms` } as MotionStyle}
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
