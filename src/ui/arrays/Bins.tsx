import './arrays.css';
import { type CSSProperties, type KeyboardEvent, type ReactElement, useState } from 'react';
import { NO_CARD } from '../../engine/cards';
import { layoutOf } from '../../engine/rules';
import { isUnknown } from '../../explain/unknownCards';
import { useTable, useUnknown } from '../stores';
import { Bin, type BinProps } from './Bin';

export type BinContent = Omit<BinProps, 'index' | 'objects' | 'unknown' | 'inspected' | 'tabStop'>;

/** An array is one stop for Tab, and the arrow keys move within it. */
export function Bins({ label, bins }: { label: string; bins: BinContent[] }): ReactElement {
  const objects = useTable((state) => layoutOf(state.setup.rules) === 'sweep');
  const inspected = useTable((state) => state.inspected);
  const unknowns = useUnknown();
  const [focused, setFocused] = useState(0);

  function onKeyDown(event: KeyboardEvent<HTMLOListElement>): void {
    // After a click on a bin, the arrows are still the table's shortcuts.
    if (event.defaultPrevented) return;
    const items = [...event.currentTarget.children] as HTMLElement[];
    const columns = items.filter((item) => item.offsetTop === items[0].offsetTop).length;
    const steps: Partial<Record<string, number>> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -items.length,
      End: items.length,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const index = Math.min(Math.max(items.indexOf(event.target as HTMLElement) + step, 0), items.length - 1);
    setFocused(index);
    items[index].focus();
  }

  return (
    <ol
      className="bins"
      role="listbox"
      aria-label={label}
      aria-orientation="horizontal"
      style={{ '--bins': bins.length } as CSSProperties}
      data-few={bins.length <= 12}
      onKeyDown={onKeyDown}
    >
      {bins.map((bin, index) => (
        <Bin
          key={index}
          {...bin}
          index={index}
          objects={objects}
          unknown={isUnknown(unknowns, bin.card)}
          inspected={bin.card === inspected && inspected !== NO_CARD}
          tabStop={index === Math.min(focused, bins.length - 1)}
        />
      ))}
    </ol>
  );
}
