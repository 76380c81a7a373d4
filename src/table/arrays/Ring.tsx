import { motion } from 'framer-motion';
import { type CSSProperties, memo, type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { useSize } from '../../components/useSize';
import { cardLabel } from '../../words/cards';
import { hiddenFor } from '../hiddenFor';
import {
  binAttributes,
  type BinProps,
  describeBin,
  isAtBin,
  isInRed,
  needsCardLabel,
  type Pointer,
  valueIn,
} from './binContent';
import {
  fitRing,
  isNumbered,
  pointAt,
  type RingGeometry,
  spreadWords,
  wayBetween,
  wedgePath,
} from './ringGeometry';
import { pointerTiming, slidFrom, slidingOf } from './sliding';
import { type ArrayProps, useBinList } from './useBinList';
import pointerStyles from './Pointers.module.css';
import styles from './Ring.module.css';

function styleOf({ index, landsIn, slidesFrom }: BinProps, ring: RingGeometry): CSSProperties | undefined {
  if (slidesFrom === undefined) return hiddenFor(landsIn);
  const [from, to] = [slidesFrom, index].map((bin) =>
    pointAt(bin + 0.5, (ring.outer + ring.inner) / 2, ring),
  );
  return slidFrom(`${from.x - to.x}px`, `${from.y - to.y}px`);
}

const Wedge = memo(function Wedge({ ring, ...bin }: BinProps & { ring: RingGeometry }): ReactElement {
  const path = useMemo(() => wedgePath(bin.index, ring), [bin.index, ring]);
  const middle = (ring.outer + ring.inner) / 2;
  // The integer stands on the outer side of its bin and its card on the inner; so do an object's number and suit.
  const value = valueIn(bin);
  const isSplit = ring.showsCards && bin.objects && value.length > 1;
  const labelled = isSplit || (ring.showsCards && needsCardLabel(bin));
  const { x, y } = pointAt(bin.index + 0.5, labelled ? (middle + ring.outer) / 2 - 1 : middle, ring);
  const card = pointAt(bin.index + 0.5, (middle + ring.inner) / 2, ring);
  const red = isInRed(bin);
  return (
    <g className={styles.wedge} {...binAttributes(bin)}>
      <g role="img" aria-label={describeBin(bin)} style={styleOf(bin, ring)}>
        <path d={path} />
        {ring.font > 0 && (
          <text
            className={`${bin.objects ? styles.object : styles.value} ${red && bin.objects ? 'red' : ''}`}
            x={x}
            y={y}
          >
            {isSplit ? value.slice(0, -1) : value}
          </text>
        )}
        {labelled && (
          <text className={`${bin.objects ? '' : styles.label} ${red ? 'red' : ''}`} x={card.x} y={card.y}>
            {isSplit ? value.slice(-1) : cardLabel(bin.card)}
          </text>
        )}
        {ring.font === 0 && bin.destroyed && (
          <path className={styles.cross} d={`M${x - 3} ${y - 3}l6 6m0 -6l-6 6`} />
        )}
      </g>
    </g>
  );
});

/** The empty bins, which show while a card is on its way to one. */
const Sockets = memo(function Sockets({ ring }: { ring: RingGeometry }): ReactElement {
  const path = Array.from({ length: ring.bins }, (_, bin) => wedgePath(bin, ring)).join('');
  return <path className={styles.sockets} d={path} />;
});

/** The indices, and the seam where the last bin touches bin 0. */
const Dial = memo(function Dial({ ring }: { ring: RingGeometry }): ReactElement {
  const { bins, inner, outer, smallFont } = ring;
  const numbered = Array.from({ length: bins }, (_, bin) => bin).filter((bin) => isNumbered(bin, ring));
  return (
    <g className={styles.dial} aria-hidden fontSize={smallFont * 0.92}>
      <line y1={-outer - 2} y2={-inner + 1.4 * smallFont} />
      {numbered.map((bin) => {
        const { x, y } = pointAt(bin + 0.5, inner - 0.8 * smallFont, ring);
        const atSeam = bin === 0 || bin === bins - 1;
        const clearOfSeam = Math.sign(x) * Math.max(Math.abs(x), (bin === 0 ? 0.55 : 0.8) * smallFont);
        return (
          <text key={bin} className={atSeam ? styles.atSeam : undefined} x={atSeam ? clearOfSeam : x} y={y}>
            {bin}
          </text>
        );
      })}
    </g>
  );
});

interface ArmProps extends Pointer {
  ring: RingGeometry;
  spread: number;
  /** Whether an earlier pointer is at the same bin. */
  shared: boolean;
  timing: ReturnType<typeof pointerTiming>;
}

/** An arrow at the bin, and its word kept upright beyond it. Both move by transform alone. */
function Arm({ name, at, ring, spread, shared, timing }: ArmProps): ReactElement {
  const reach = ring.outer + 0.62 * ring.smallFont;
  const { x, y, angle: target } = pointAt(at + 0.5, reach, ring);
  const [last, setLast] = useState({ target, angle: target });
  if (last.target !== target) setLast({ target, angle: last.angle + wayBetween(last.angle, target, 360) });
  const word = pointAt(at + 0.5 + spread, reach, ring);
  // Outwards by half its own size, so that it is the word's edge that meets the arrow.
  const radians = (word.angle * Math.PI) / 180;
  const [right, down] = [Math.sin(radians), -Math.cos(radians)].map(
    (way) => Math.min(Math.max(way * 70, -50), 50) - 50,
  );
  return (
    <div className={pointerStyles.arm} data-pointer={name} data-shared={shared || undefined}>
      <motion.i
        initial={false}
        animate={{ transform: `translate(${x}px, ${y}px) rotate(${last.angle}deg)` }}
        transition={timing}
      />
      <motion.b
        className={pointerStyles.word}
        data-pointer={name}
        initial={false}
        animate={{ transform: `translate(${word.x}px, ${word.y}px) translate(${right}%, ${down}%)` }}
        transition={timing}
      >
        {name}
      </motion.b>
    </div>
  );
}

function shownIn({ font, showsCards }: RingGeometry): string {
  if (showsCards) return 'cards';
  return font > 0 ? 'values' : 'fill';
}

interface Props extends ArrayProps {
  /** What stands in the middle. */
  children: ReactNode;
}

/** An array as a ring that fills the room it is given. */
export function Ring({ children, ...array }: Props): ReactElement {
  const { bins } = array;
  const [ref, size] = useSize();
  const ring = useMemo(() => fitRing(bins.length, size), [bins.length, size]);
  const { tabStop, list } = useBinList(array);
  // A pointer that has run off the end is at no bin, and must not seem to have wrapped.
  const pointers = array.pointers.filter((pointer) => isAtBin(pointer, bins));
  const spreads = spreadWords(
    pointers.map(({ at }) => at + 0.5),
    ring,
  );
  return (
    <div ref={ref} className={styles.ring} data-shows={shownIn(ring)} style={{ fontSize: ring.smallFont }}>
      <motion.svg
        {...slidingOf(array.motion)}
        viewBox={`${-size.width / 2} ${-size.height / 2} ${size.width} ${size.height}`}
        role="presentation"
      >
        <Sockets ring={ring} />
        <g {...list} fontSize={ring.font}>
          {bins.map((bin, index) => (
            <Wedge key={index} {...bin} index={index} tabStop={index === tabStop} ring={ring} />
          ))}
        </g>
        <Dial ring={ring} />
      </motion.svg>
      <div aria-hidden>
        {pointers.map((pointer, index) => (
          <Arm
            key={pointer.name}
            {...pointer}
            ring={ring}
            spread={spreads[index]}
            timing={pointerTiming(array.motion)}
            shared={index > 0 && pointer.at === pointers[0].at}
          />
        ))}
      </div>
      <div className={styles.middle}>{children}</div>
    </div>
  );
}
