import { motion, useReducedMotion } from 'framer-motion';
import { type ReactElement, useMemo, useState } from 'react';
import { BinCard } from './BinCard';
import type { BinContent } from './binContent';
import type { HandBin, Journey } from './journeys';
import styles from './InPlay.module.css';

/** In pixels from where the cards in play wait, and in sizes of a card there. */
interface Spot {
  x: number;
  y: number;
  scale: number;
}

const WAITING: Spot = { x: 0, y: 0, scale: 1 };
const STOPS = 12;

function spotOf({ player, bin }: HandBin, anchor: HTMLElement): Spot {
  const socket = anchor.closest('section')?.querySelector(`[data-hand="${player + 1}"] [data-bin="${bin}"]`);
  const there = (socket?.querySelector('[data-face]') ?? socket)?.getBoundingClientRect();
  const here = anchor.getBoundingClientRect();
  if (!there || here.width === 0) return WAITING;
  return {
    x: there.x + there.width / 2 - here.x - here.width / 2,
    y: there.y + there.height / 2 - here.y - here.height / 2,
    scale: Math.min(there.width / here.width, there.height / here.height),
  };
}

/** The corner that a card swings round, so that it leaves sideways and drops into a bin. */
const bendOf = (from: Spot, to: Spot): Pick<Spot, 'x' | 'y'> => {
  const [bin, other] = to === WAITING ? [from, to] : [to, from];
  return { x: bin.x + (other.x - bin.x) * 0.1, y: other.y + (bin.y - other.y) * 0.15 };
};

/** The poses along a curve, closer together at both ends. On the way the card is lifted and tilted. */
function posesBetween(from: Spot, to: Spot): string[] {
  const bend = bendOf(from, to);
  return Array.from({ length: STOPS + 1 }, (_, stop) => {
    const share = (1 - Math.cos((Math.PI * stop) / STOPS)) / 2;
    const along = (axis: 'x' | 'y'): string =>
      ((1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * to[axis]).toFixed(
        1,
      );
    const lift = Math.sin(Math.PI * share);
    const scale = from.scale + (to.scale - from.scale) * share + 0.3 * lift;
    const tilt = 9 * lift * Math.sign(to.x - from.x);
    return `translate(${along('x')}px, ${along('y')}px) rotate(${tilt.toFixed(1)}deg) scale(${scale.toFixed(2)})`;
  });
}

function Trail({ to, seconds, delay }: { to: Spot; seconds: number; delay: number }): ReactElement {
  const { x, y } = bendOf(WAITING, to);
  return (
    <motion.div
      className={styles.trail}
      initial={{ opacity: 0 }}
      animate={{ opacity: [0, 1, 1, 0] }}
      transition={{ duration: seconds, delay }}
    >
      <svg>
        <path d={`M0 0Q${x} ${y} ${to.x} ${to.y}`} />
      </svg>
    </motion.div>
  );
}

interface TravellerProps {
  journey: Journey;
  content: BinContent;
  anchor: HTMLElement;
  ms: number;
}

function Traveller({ journey: { from, to, waitMs }, content, anchor, ms }: TravellerProps): ReactElement {
  const fades = useReducedMotion();
  const goal = typeof to === 'object' && !fades ? to : undefined;
  // Each end is measured once, as the card sets off. At rest the page's own layout holds it.
  const [start] = useState(() => (from && !fades ? spotOf(from, anchor) : undefined));
  const { player, bin } = goal ?? {};
  const end = useMemo(
    () => (player === undefined || bin === undefined ? undefined : spotOf({ player, bin }, anchor)),
    [player, bin, anchor],
  );
  const poses = end ? posesBetween(WAITING, end) : posesBetween(start ?? WAITING, WAITING);
  const seconds = ms / 1000;
  const delay = waitMs / 1000;
  // The bin's own card takes over where this one lands.
  const fading = end ? { delay: delay + seconds * 1.1, duration: seconds * 0.1 } : { duration: seconds };
  return (
    <>
      {end && <Trail to={end} seconds={seconds * 1.2} delay={delay} />}
      <motion.div
        className={styles.traveller}
        data-traveller={content.card}
        initial={(from ?? to) ? { transform: poses[0], opacity: fades ? 0 : 1 } : false}
        animate={{ transform: (start ?? end) ? poses : poses[STOPS], opacity: to ? 0 : 1 }}
        transition={{ duration: seconds, delay, ease: 'linear', opacity: fading }}
      >
        <BinCard {...content} />
      </motion.div>
    </>
  );
}

interface Props {
  journeys: Journey[];
  contentOf: (card: number) => BinContent;
  ms: number;
}

/** Beside a hand's name: its cards that are in play. Each comes here from its bin, and goes on to its new one. */
export function InPlay({ journeys, contentOf, ms }: Props): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  return (
    <span className={styles.tray} aria-hidden>
      <span ref={setAnchor} className={styles.anchor}>
        {anchor &&
          journeys.map((journey) => (
            <Traveller
              key={journey.key}
              journey={journey}
              content={contentOf(journey.card)}
              anchor={anchor}
              ms={ms}
            />
          ))}
      </span>
    </span>
  );
}
