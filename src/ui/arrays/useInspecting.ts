import type { HTMLAttributes } from 'react';
import type { Card } from '../../engine/cards';
import { inspect } from '../../store/display';
import { useStores } from '../stores';

/** Handlers that decode a card, and light it everywhere, while it is pointed at or focused. */
export function useInspecting(card: Card): HTMLAttributes<HTMLElement> {
  const stores = useStores();
  const start = (): void => inspect(stores, card);
  const stop = (): void => inspect(stores, undefined);
  return { onMouseEnter: start, onFocus: start, onMouseLeave: stop, onBlur: stop };
}
