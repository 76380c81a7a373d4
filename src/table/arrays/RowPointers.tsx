import { motion, type TargetAndTransition } from 'framer-motion';
import { type ReactElement, useState } from 'react';
import { NO_CARD } from '../../engine/cards';
import { isAtBin, type Pointer } from './binContent';
import type { RowsGeometry } from './rowsGeometry';
import { pointerTiming } from './sliding';
import type { ArrayProps } from './useBinList';
import styles from './Pointers.module.css';

type Props = ArrayProps & Pick<RowsGeometry, 'columns' | 'cell'>;

/** A word may be wider than its bin, so it leans away from the edge and from the other pointer. */
function leanOf({ at }: Pointer, others: Pointer[], columns: number): 'left' | 'right' | undefined {
  const column = at % columns;
  if (column === 0) return 'right';
  if (column === columns - 1) return 'left';
  if (others.some((other) => other.at === at - 1)) return 'right';
  return others.some((other) => other.at === at + 1) ? 'left' : undefined;
}

/** Along a row a pointer slides. To reach another, it leaves by the right and comes back in from the left. */
function wayOf(from: number, to: number, columns: number): TargetAndTransition {
  const rowOf = (bin: number): number => Math.floor(bin / columns);
  const at = (bin: number, beyond = 0): string =>
    `translate(${((bin % columns) + beyond) * 100}%, ${rowOf(bin) * 100}%)`;
  if (rowOf(from) === rowOf(to) && from <= to) return { transform: at(to), opacity: 1 };
  return { transform: [at(from), at(from, 0.8), at(to, -0.8), at(to)], opacity: [1, 0, 0, 1] };
}

/** It lies over a bin. Pointers that share a bin share a frame. */
function Frame({ pointer, pointers, columns, motion: move }: Props & { pointer: Pointer }): ReactElement {
  const [way, setWay] = useState({ from: pointer.at, to: pointer.at });
  if (way.to !== pointer.at) setWay({ from: way.to, to: pointer.at });
  return (
    <motion.div
      className={styles.frame}
      data-pointer={pointer.name}
      initial={false}
      animate={wayOf(way.from, way.to, columns)}
      transition={pointerTiming(move)}
    >
      <span data-lean={leanOf(pointer, pointers, columns)}>
        {pointers
          .filter(({ at }) => at === pointer.at)
          .map(({ name }) => (
            <b key={name} className={styles.word} data-pointer={name}>
              {name}
            </b>
          ))}
      </span>
    </motion.div>
  );
}

/** The way round, from the end of the array to bin 0. A cursor's array ends with its last card. */
function WayRound({
  pointer,
  bins,
  columns,
  cell,
  motion: move,
}: Props & { pointer: Pointer }): ReactElement {
  const last =
    pointer.name === 'cursor'
      ? Math.max(
          bins.findLastIndex(({ card }) => card !== NO_CARD),
          0,
        )
      : bins.length - 1;
  const right = ((last % columns) + 1) * cell.width - 1;
  const bottom = (Math.floor(last / columns) + 1) * cell.height + 3;
  const rise = cell.height * 0.35;
  const { duration, delay } = pointerTiming(move);
  return (
    <svg className={styles.wayRound} data-pointer={pointer.name} data-way-round>
      <motion.path
        d={`M${right} ${bottom - rise}q4 0 4 4V${bottom - 5}q0 5-5 5H1q-5 0-5-5V${cell.height - rise + 4}q0-4 4-4h3l-4-4m4 4l-4 4`}
        initial={duration > 0 && { pathLength: 0, opacity: 0 }}
        animate={{ pathLength: 1, opacity: 1 }}
        transition={{ duration, delay, opacity: { duration: 0, delay } }}
      />
    </svg>
  );
}

export function RowPointers(props: Props): ReactElement {
  const pointers = props.pointers.filter((pointer) => isAtBin(pointer, props.bins));
  const wrapped = pointers.findLast((pointer) => pointer.wrapped);
  return (
    <div aria-hidden>
      {wrapped && <WayRound key={wrapped.name} {...props} pointer={wrapped} />}
      {pointers
        .filter((pointer) => pointers.find(({ at }) => at === pointer.at) === pointer)
        .map((pointer) => (
          <Frame key={pointer.name} {...props} pointers={pointers} pointer={pointer} />
        ))}
    </div>
  );
}
