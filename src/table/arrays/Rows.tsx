import './arrays.css';
import './rows.css';
import { type CSSProperties, memo, type ReactElement } from 'react';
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
import { fitRows } from './rowsGeometry';
import { type ArrayProps, useBinList } from './useBinList';

const Bin = memo(function Bin(bin: BinProps): ReactElement {
  const red = isInRed(bin);
  return (
    <li className="bin" {...binAttributes(bin)}>
      <div className="bin-face" role="img" aria-label={describeBin(bin)}>
        <span className="bin-index">{bin.index}</span>{' '}
        <span className={red && bin.objects ? 'bin-value red' : 'bin-value'}>{valueIn(bin)}</span>{' '}
        {needsCardLabel(bin) && (
          <span className={red ? 'bin-card red' : 'bin-card'}>{cardLabel(bin.card)}</span>
        )}
      </div>
    </li>
  );
});

/** A word may be wider than its bin, so it leans away from the edge and from the other pointer. */
function leanOf({ at }: Pointer, others: Pointer[], columns: number): 'left' | 'right' | undefined {
  const column = at % columns;
  if (column === 0) return 'right';
  if (column === columns - 1) return 'left';
  if (others.some((other) => other.at === at - 1)) return 'right';
  return others.some((other) => other.at === at + 1) ? 'left' : undefined;
}

/** Frames that lie over the bins and move by transform. Pointers that share a bin share a frame. */
function PointerFrames({ pointers, columns }: { pointers: Pointer[]; columns: number }): ReactElement[] {
  return pointers.flatMap((pointer) => {
    const here = pointers.filter(({ at }) => at === pointer.at);
    if (here[0] !== pointer) return [];
    const column = pointer.at % columns;
    const row = Math.floor(pointer.at / columns);
    return (
      <div
        key={pointer.name}
        className="pointer-frame"
        aria-hidden
        data-pointer={pointer.name}
        style={{ transform: `translate(${column * 100}%, ${row * 100}%)` }}
      >
        <span className="pointer-words" data-lean={leanOf(pointer, pointers, columns)}>
          {here.map(({ name, wrapped }) => (
            <b key={name} className="pointer-word" data-pointer={name} data-wrapped={wrapped || undefined}>
              {name}
            </b>
          ))}
        </span>
      </div>
    );
  });
}

/** An array in rows that fill the room it is given. `strip` keeps room above each row for the pointers. */
export function Rows({ strip, ...array }: ArrayProps & { strip: boolean }): ReactElement {
  const { bins, pointers } = array;
  const [ref, size] = useSize();
  const { width, height } = size;
  const { columns, rows, font, showsCards } = fitRows(bins.length, size, strip);
  const { tabStop, list } = useBinList(array, columns);
  return (
    <div ref={ref} className="rows" data-strip={strip} style={{ '--bins': bins.length } as CSSProperties}>
      <div
        className="rows-grid"
        data-cards={showsCards && !bins[0]?.objects}
        style={{ '--columns': columns, '--rows': rows, fontSize: font, width, height } as CSSProperties}
      >
        <ol className="bins" {...list}>
          {bins.map((bin, index) => (
            <Bin key={index} {...bin} index={index} tabStop={index === tabStop} />
          ))}
        </ol>
        <PointerFrames pointers={pointers.filter((pointer) => isAtBin(pointer, bins))} columns={columns} />
      </div>
    </div>
  );
}
