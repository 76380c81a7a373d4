import type { Card, Player } from '../../engine/cards';
import type { ArrayShape } from '../../input/link';
import type { Stores } from '../stores';
import { type BinPlace, inspectedIn } from './state';

export function setName({ table }: Stores, player: Player, name: string): void {
  table.setState(({ names }) => ({ names: player === 0 ? [name, names[1]] : [names[0], name] }));
}

export const setShowArrays = ({ table }: Stores, showArrays: boolean): void => table.setState({ showArrays });

export const setArrayShape = ({ table }: Stores, arrayShape: ArrayShape): void =>
  table.setState({ arrayShape });

export const setShowTable = ({ table }: Stores, showTable: boolean): void => table.setState({ showTable });

export const setShortcuts = ({ table }: Stores, shortcuts: boolean): void => table.setState({ shortcuts });

export const inspect = ({ table }: Stores, inspected: Card | undefined): void =>
  table.setState({ inspected, inspectedBin: undefined });

export function inspectBin({ table }: Stores, inspectedBin: BinPlace | undefined): void {
  const { frame, inspectedBin: before } = table.getState();
  if (inspectedBin?.array === before?.array && inspectedBin?.bin === before?.bin) return;
  table.setState({ inspectedBin, inspected: inspectedIn(frame, { inspected: undefined, inspectedBin }) });
}
