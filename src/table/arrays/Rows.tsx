import { motion } from 'framer-motion';
import { type CSSProperties, memo, type ReactElement } from 'react';
import { useSize } from '../../components/useSize';
import { hiddenFor } from '../hiddenFor';
import { BinCard } from './BinCard';
import { binAttributes, type BinProps, describeBin } from './binContent';
import { RowPointers } from './RowPointers';
import { fitRows } from './rowsGeometry';
import { slidFrom, slidingOf } from './sliding';
import { type ArrayProps, useBinList } from './useBinList';
import styles from './Rows.module.css';

function styleOf({ index, landsIn, slidesFrom }: BinProps, columns: number): CSSProperties | undefined {
  if (slidesFrom === undefined) return hiddenFor(landsIn);
  const across = (slidesFrom % columns) - (index % columns);
  const down = Math.floor(slidesFrom / columns) - Math.floor(index / columns);
  return slidFrom(`${across} * (100% + 2px)`, `${down} * var(--row)`);
}

const Bin = memo(function Bin({ columns, ...bin }: BinProps & { columns: number }): ReactElement {
  return (
    <li className={styles.bin} {...binAttributes(bin)}>
      <div role="img" aria-label={describeBin(bin)}>
        <span className={styles.index}>{bin.index}</span> <BinCard {...bin} style={styleOf(bin, columns)} />
      </div>
    </li>
  );
});

/** An array in rows that fill the room it is given. `strip` keeps room above each row for the pointers. */
export function Rows({ strip, ...array }: ArrayProps & { strip: boolean }): ReactElement {
  const { bins } = array;
  const [ref, size] = useSize();
  const { columns, rows, font, showsCards, cell } = fitRows(bins.length, size, strip);
  const { tabStop, list } = useBinList(array, columns);
  const box = {
    '--columns': columns,
    '--row': `${cell.height}px`,
    fontSize: font,
    width: cell.width * columns,
    height: cell.height * rows,
  };
  return (
    <div
      ref={ref}
      className={styles.rows}
      data-strip={strip}
      style={{ '--bins': bins.length } as CSSProperties}
    >
      <motion.div
        className={styles.grid}
        data-shows={showsCards ? 'cards' : 'values'}
        style={box}
        {...slidingOf(array.motion)}
      >
        <ol className={styles.bins} {...list}>
          {bins.map((bin, index) => (
            <Bin key={index} {...bin} index={index} tabStop={index === tabStop} columns={columns} />
          ))}
        </ol>
        <RowPointers {...array} columns={columns} cell={cell} />
      </motion.div>
    </div>
  );
}
