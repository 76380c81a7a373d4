import { type HTMLAttributes, type KeyboardEvent, type SyntheticEvent, useState } from 'react';
import type { BinContent, Pointer } from './binContent';
import type { HandMotion } from './journeys';

export interface BinHandlers {
  /** A bin is under the mouse or has the focus; or none is any longer. */
  onPoint?: (bin: number | undefined) => void;
  /** A bin is clicked or tapped, or chosen with Enter or Space. */
  onPick?: (bin: number) => void;
}

export interface ArrayProps extends BinHandlers {
  label: string;
  bins: BinContent[];
  pointers: Pointer[];
  motion?: HandMotion;
}

function binOf({ target }: SyntheticEvent): number | undefined {
  const bin = (target as Element).closest('[data-bin]');
  return bin ? Number(bin.getAttribute('data-bin')) : undefined;
}

/** An array is one stop for Tab, and the arrow keys move within it. Without `columns`, they go round and round. */
export function useBinList(
  { label, bins: { length }, onPoint, onPick }: ArrayProps,
  columns?: number,
): { tabStop: number; list: HTMLAttributes<Element> } {
  const [focused, setFocused] = useState(0);

  function binAfter(key: string, bin: number): number | undefined {
    if (key === 'Home') return 0;
    if (key === 'End') return length - 1;
    const row = columns ?? 1;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[key];
    if (step === undefined) return undefined;
    return columns ? Math.min(Math.max(bin + step, 0), length - 1) : (bin + step + length) % length;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const bin = binOf(event);
    // After a click on a bin, the arrows are still the table's shortcuts.
    if (event.defaultPrevented || bin === undefined) return;
    if (onPick && (event.key === 'Enter' || event.key === ' ')) {
      event.preventDefault();
      return onPick(bin);
    }
    const next = binAfter(event.key, bin);
    if (next === undefined) return;
    event.preventDefault();
    setFocused(next);
    event.currentTarget.querySelector<HTMLElement>(`[data-bin="${next}"]`)?.focus();
  }

  return {
    tabStop: Math.min(focused, length - 1),
    list: {
      role: 'listbox',
      'aria-label': label,
      'aria-orientation': 'horizontal',
      onKeyDown,
      // A move, not an entry: a bin that scrolls under a resting mouse is not being pointed at.
      onPointerMove: (event) => event.pointerType !== 'touch' && onPoint?.(binOf(event)),
      onPointerLeave: (event) => event.pointerType !== 'touch' && onPoint?.(undefined),
      onFocus: (event) => onPoint?.(binOf(event)),
      onBlur: () => onPoint?.(undefined),
      onClick: (event) => {
        const bin = binOf(event);
        if (bin !== undefined) onPick?.(bin);
      },
    },
  };
}
