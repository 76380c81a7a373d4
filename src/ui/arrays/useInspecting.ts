import type { Card } from '../../engine/cards';
import { inspect, inspectBin } from '../../store/table/display';
import type { BinPlace } from '../../store/table/state';
import { useStores, useTable } from '../stores';
import type { BinHandlers } from './useBinList';

type Pointing = Record<'onMouseEnter' | 'onFocus' | 'onMouseLeave' | 'onBlur', () => void>;

/** Handlers that decode a card, and light it everywhere, while it is pointed at or focused. */
export function useInspecting(card: Card): Pointing {
  const stores = useStores();
  const start = (): void => inspect(stores, card);
  const stop = (): void => inspect(stores, undefined);
  return { onMouseEnter: start, onFocus: start, onMouseLeave: stop, onBlur: stop };
}

/** The same for an array, where it is the bin that is followed, whatever comes to be in it. */
export function useInspectingBins(
  array: BinPlace['array'],
  showDecoding?: () => void,
): BinHandlers & { isSelected: (bin: number, card: Card) => boolean } {
  const stores = useStores();
  const place = useTable((state) => state.inspectedBin);
  const cardOnFelt = useTable((state) => (state.inspectedBin ? undefined : state.inspected));
  return {
    isSelected: (bin, card) => card === cardOnFelt || (place?.array === array && place.bin === bin),
    onPoint: (bin) => inspectBin(stores, bin === undefined ? undefined : { array, bin }),
    onPick: (bin) => {
      // First, since a bin that loses the focus is no longer inspected.
      showDecoding?.();
      inspectBin(stores, { array, bin });
    },
  };
}
