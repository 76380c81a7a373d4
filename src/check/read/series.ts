// Numbers the prints of counts, scores and hands, so that both players' values of one print share a series.

import type { Player } from '../../engine/cards';
import type { Series } from '../observations';
import type { Column, Slot } from './prints';

const NEIGHBOURS = 3;

export class SeriesBook {
  private readonly known = [new Map<Column, Series>(), new Map<Column, Series>()];
  private readonly byPlace = new Map<string, Series>();
  /** The series that have one player's value only, so far. */
  private readonly halves: { series: Series; player: Player; row: number; kind: string }[] = [];
  private count = 0;

  knows({ column }: Slot): boolean {
    return this.known.some((columns) => columns.has(column));
  }

  of({ column, place }: Slot, player: Player, row: number, kind: string): Series {
    let series = this.known[player].get(column);
    if (series !== undefined) return series;
    const half = this.halves.findIndex(
      (other) =>
        other.player !== player &&
        other.kind === kind &&
        (other.series === this.byPlace.get(place) || row - other.row <= NEIGHBOURS),
    );
    if (half >= 0) [{ series }] = this.halves.splice(half, 1);
    else this.halves.push({ series: (series = this.count++), player, row, kind });
    this.byPlace.set(place, series);
    this.known[player].set(column, series);
    return series;
  }
}
