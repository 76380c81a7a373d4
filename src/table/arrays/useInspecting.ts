import type { Card } from '../../engine/cards';
import type { BinPlace } from '../game/tableState';
import { useTable } from '../store';
import type { BinHandlers } from './useBinList';

type Pointing = Record<'onMouseEnter' | 'onFocus' | 'onMouseLeave' | 'onBlur', () => void>;

/** Handlers that decode a card, and light it everywhere, while it is pointed at or focused. */
export function useInspecting(card: Card): Pointing {
  const inspect = useTable((state) => state.inspect);
  const start = (): void => inspect(card);
  const stop = (): void => inspect(undefined);
  return { onMouseEnter: start, onFocus: start, onMouseLeave: stop, onBlur: stop };
}

/** The same for an array, where it is the bin that is followed, whatever comes to be in it. */
export function useInspectingBins(
  array: BinPlace['array'],
): BinHandlers & { isSelected: (bin: number, card: Card) => boolean } {
  const inspectBin = useTable((state) => state.inspectBin);
  const place = useTable((state) => state.inspectedBin);
  const cardOnFelt = useTable((state) => (state.inspectedBin ? undefined : state.inspected));
  return {
    isSelected: (bin, card) => card === cardOnFelt || (place?.array === array && place.bin === bin),
    onPoint: (bin) => inspectBin(bin === undefined ? undefined : { array, bin }),
    onPick: (bin) => inspectBin({ array, bin }),
  };
}
