import type { HTMLAttributes } from 'react';
import type { Card } from '../../engine/cards';
import { useTable } from '../../store/state';

/** Handlers that decode a card, and light it everywhere, while it is pointed at or focused. */
export function inspecting(card: Card): HTMLAttributes<HTMLElement> {
  const start = (): void => useTable.setState({ inspected: card });
  const stop = (): void => useTable.setState({ inspected: undefined });
  return { onMouseEnter: start, onFocus: start, onMouseLeave: stop, onBlur: stop };
}
