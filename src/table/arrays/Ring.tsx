import './arrays.css';
import './ring.css';
import { type CSSProperties, memo, type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { useSize } from '../../components/useSize';
import { cardLabel } from '../../words/cards';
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
import { type ArrayProps, useBinList } from './useBinList';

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
    <g className="wedge" {...binAttributes(bin)}>
      <g role="img" aria-label={describeBin(bin)}>
        <path d={path} />
        {ring.font > 0 && (
          <text className={red && bin.objects ? 'wedge-value red' : 'wedge-value'} x={x} y={y}>
            {isSplit ? value.slice(0, -1) : value}
          </text>
        )}
        {labelled && (
          <text className={red ? 'wedge-card red' : 'wedge-card'} x={card.x} y={card.y}>
            {isSplit ? value.slice(-1) : cardLabel(bin.card)}
          </text>
        )}
        {ring.font === 0 && bin.destroyed && (
          <path className="wedge-cross" d={`M${x - 3} ${y - 3}l6 6m0 -6l-6 6`} />
        )}
      </g>
    </g>
  );
});

/** The indices, and the seam where the last bin touches bin 0. */
const Dial = memo(function Dial({ ring }: { ring: RingGeometry }): ReactElement {
  const { bins, inner, outer, smallFont } = ring;
  const numbered = Array.from({ length: bins }, (_, bin) => bin).filter((bin) => isNumbered(bin, ring));
  return (
    <g className="ring-dial" aria-hidden fontSize={smallFont * 0.92}>
      <line y1={-outer - 2} y2={-inner + 1.4 * smallFont} />
      {numbered.map((bin) => {
        const { x, y } = pointAt(bin + 0.5, inner - 0.8 * smallFont, ring);
        const atSeam = bin === 0 || bin === bins - 1;
        const clearOfSeam = Math.sign(x) * Math.max(Math.abs(x), (bin === 0 ? 0.55 : 0.8) * smallFont);
        return (
          <text key={bin} className={atSeam ? 'at-seam' : undefined} x={atSeam ? clearOfSeam : x} y={y}>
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
}

/** An arrow at the bin, and its word kept upright beyond it. Both move by transform alone. */
function Arm({ name, at, wrapped, ring, spread, shared }: ArmProps): ReactElement {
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
    <div className="ring-arm" aria-hidden data-pointer={name} data-shared={shared || undefined}>
      <i style={{ transform: `translate(${x}px, ${y}px) rotate(${last.angle}deg)` }} />
      <span style={{ transform: `translate(${word.x}px, ${word.y}px) translate(${right}%, ${down}%)` }}>
        <b className="pointer-word" data-pointer={name} data-wrapped={wrapped || undefined}>
          {name}
        </b>
      </span>
    </div>
  );
}

interface Props extends ArrayProps {
  /** How long a pointer takes to reach its next bin. */
  sweepMs: number;
  /** What stands in the middle. */
  children: ReactNode;
}

/** An array as a ring that fills the room it is given. */
export function Ring({ sweepMs, children, ...array }: Props): ReactElement {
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
    <div ref={ref} className="ring" data-values={ring.font > 0} style={{ fontSize: ring.smallFont }}>
      <div className="ring-middle">{children}</div>
      <svg
        viewBox={`${-size.width / 2} ${-size.height / 2} ${size.width} ${size.height}`}
        role="presentation"
      >
        <g {...list} fontSize={ring.font}>
          {bins.map((bin, index) => (
            <Wedge key={index} {...bin} index={index} tabStop={index === tabStop} ring={ring} />
          ))}
        </g>
        <Dial ring={ring} />
      </svg>
      <div style={{ '--sweep': `${sweepMs}ms` } as CSSProperties}>
        {pointers.map((pointer, index) => (
          <Arm
            key={pointer.name}
            {...pointer}
            ring={ring}
            spread={spreads[index]}
            shared={index > 0 && pointer.at === pointers[0].at}
          />
        ))}
      </div>
    </div>
  );
}
