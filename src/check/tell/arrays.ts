import { NO_CARD } from '../../engine/cards';
import { deckSize, layoutOf } from '../../engine/rules';
import type { ArrayPair } from '../findings';
import { type Face, type Seen, UNSEEN, withoutSuit } from '../observations';
import { faceOf, mayBe, type Place } from '../solve/places';
import { numberOf } from '../solve/script';
import type { Table } from '../solve/table';
import type { Theory } from '../solve/theory';

/** A printed hand beside what it should hold. */
export function arraysFor(seen: Seen<'hand'>, table: Table, theory: Theory): ArrayPair {
  const { faces, player } = seen;
  const hand = table.hands[player];
  const places = theory.printsTopLast ? hand.places.toReversed() : hand.places;
  const isArray = faces.length >= deckSize(theory) || faces.includes(NO_CARD);
  const length = isArray ? Math.max(faces.length, places.length) : places.length;

  const layOut = (top: number): ArrayPair => {
    const bins = new Array<Place | undefined>(length).fill(undefined);
    places.forEach((place, depth) => (bins[(top + depth) % length] = place));
    const right = bins.map((place, bin): Face => {
      if (!place) return NO_CARD;
      const { twin } = place;
      // A coin is shown as falling the way that the program's array has it.
      const twinBin = twin ? bins.indexOf(twin) : -1;
      const isSwapped =
        twin && (mayBe(twin, faces[bin] ?? NO_CARD) || mayBe(place, faces[twinBin] ?? NO_CARD));
      const own = isSwapped && !mayBe(place, faces[bin] ?? NO_CARD) ? twin : place;
      return faceOf(own) === UNSEEN && faces[bin] >= 0 && mayBe(own, faces[bin]) ? faces[bin] : faceOf(own);
    });
    const isRight = (bin: number): boolean =>
      faces[bin] === right[bin] || faces[bin] === withoutSuit(numberOf(right[bin] ?? NO_CARD));
    const pointers = seen.top !== undefined || seen.bottom !== undefined;
    return {
      player,
      found: { bins: faces, top: seen.top, bottom: seen.bottom },
      expected: { bins: right, ...(pointers && { top, bottom: (top + places.length) % length }) },
      wrongBins: [...Array(Math.max(faces.length, length)).keys()].filter((bin) => !isRight(bin)),
    };
  };
  const fromStart = layOut(0);
  if (!isArray || layoutOf(theory) !== 'ring') return fromStart;
  // Some programs shift their cards down to bin 0, and keep no ring.
  const inRing = layOut(hand.laid % length);
  return fromStart.wrongBins.length < inRing.wrongBins.length && seen.top === undefined ? fromStart : inRing;
}
