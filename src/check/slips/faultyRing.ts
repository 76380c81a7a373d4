import type { HazyHand } from '../solve/hand';
import { isEmpty, type Place, placeFor } from '../solve/places';

/** How a program's ring differs from the assignment's. */
export interface RingFaults {
  length: number;
  /** Where each pointer goes back to 0, if not at the length. */
  topWrapsAt?: number;
  bottomWrapsAt?: number;
  dropsTop?: boolean;
  /** Whether the bottom returned by this call of a round, counting from 0, is dropped. */
  dropsBottom?: (call: number) => boolean;
  dropsBottomInDeal?: boolean;
  leavesCards?: boolean;
  startsWithZeros?: boolean;
  /** The write that wraps round to bin 0 is missed. */
  missesWrap?: boolean;
  /** What adding does with a bin that is taken. */
  onTakenBin?: 'overwrite' | 'skip' | 'stay';
  /** Whether it keeps a count, and does not count the bins. */
  keepsCount?: boolean;
}

/** A hand in a real array with two pointers, which makes some of a beginner's slips. */
export class FaultyRing implements HazyHand {
  laid = 0;
  readonly unplayed = 0;
  overran = false;
  hasTripped = false;
  private kept = 0;

  private constructor(
    private readonly faults: RingFaults,
    readonly array: { bins: Place[]; top: number; bottom: number },
  ) {}

  static dealt(faults: RingFaults, dealt: Place[]): FaultyRing {
    const bins = Array.from({ length: faults.length }, () => placeFor(faults.startsWithZeros ? [0] : []));
    const ring = new FaultyRing(faults, { bins, top: 0, bottom: 0 });
    for (const place of dealt) {
      bins[ring.array.bottom] = place;
      if (!faults.dropsBottomInDeal) ring.advanceBottom();
    }
    ring.kept = dealt.length;
    return ring;
  }

  get count(): number {
    if (this.faults.keepsCount) return this.kept;
    return this.array.bins.reduce((count, place) => count + Number(!isEmpty(place)), 0);
  }

  get places(): Place[] {
    const { bins, top } = this.array;
    return [...bins.slice(top), ...bins.slice(0, top)]
      .filter((place) => !isEmpty(place))
      .slice(0, this.count);
  }

  draw(): Place | undefined {
    const { array, faults } = this;
    const place = array.bins[array.top] as Place | undefined;
    this.overran ||= place === undefined;
    if (!place) return undefined;
    this.hasTripped ||= isEmpty(place);
    if (!faults.leavesCards) array.bins[array.top] = placeFor([]);
    if (!faults.dropsTop) array.top = (array.top + 1) % (faults.topWrapsAt ?? faults.length);
    this.laid++;
    this.kept--;
    return place;
  }

  putUnder(places: readonly Place[]): void {
    const { array, faults } = this;
    places.forEach((place, call) => {
      this.overran ||= array.bottom >= faults.length;
      if (this.overran) return;
      this.hasTripped ||= !isEmpty(array.bins[array.bottom]);
      const refusal = isEmpty(array.bins[array.bottom]) ? 'overwrite' : (faults.onTakenBin ?? 'overwrite');
      if (refusal === 'overwrite' && !(faults.missesWrap && array.bottom === 0))
        array.bins[array.bottom] = place;
      if (refusal !== 'stay' && !faults.dropsBottom?.(call)) this.advanceBottom();
      this.kept++;
    });
  }

  clone(copy: (place: Place) => Place): FaultyRing {
    const { faults, array, laid, kept, overran, hasTripped } = this;
    return Object.assign(new FaultyRing(faults, { ...array, bins: array.bins.map(copy) }), {
      laid,
      kept,
      overran,
      hasTripped,
    });
  }

  private advanceBottom(): void {
    this.array.bottom = (this.array.bottom + 1) % (this.faults.bottomWrapsAt ?? this.faults.length);
  }
}
