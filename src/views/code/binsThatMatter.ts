import type { ArrayChange, ArrayState } from '../../code/checklist';
import { MOST_DRAWN } from '../../explain/notation';

/** As many as fit a phone. */
const MOST_BINS = 7;

function differences(one?: ArrayState, other?: ArrayState): number[] {
  if (!one || !other) return [];
  const longer = one.bins.length > other.bins.length ? one : other;
  const pointers = (['top', 'bottom'] as const).flatMap((name) =>
    one[name] === other[name] ? [] : [one[name] ?? [], other[name] ?? []].flat(),
  );
  return [...[...longer.bins.keys()].filter((bin) => one.bins[bin] !== other.bins[bin]), ...pointers];
}

/** In order: the first bins that are wrong, then those that the call should change or starts from, then their neighbours. */
export function binsThatMatter({ before, expected, found }: ArrayChange): number[] {
  const length = Math.min(
    Math.max(...[before, expected, found].map((state) => state?.bins.length ?? 0)),
    MOST_DRAWN,
  );
  const exists = (bin: number | undefined): bin is number => bin !== undefined && bin >= 0 && bin < length;
  const wrong = differences(expected ?? before, found).filter(exists);
  const changed = [...differences(before, expected), before?.top, before?.bottom].filter(exists);
  const core = [...wrong.slice(0, 3), ...changed.slice(0, 3), ...wrong.slice(3, MOST_BINS)];
  const near = core.length > 0 ? core.flatMap((bin) => [bin - 1, bin + 1]) : [...Array(MOST_BINS).keys()];
  return [...new Set([...core, ...near.filter(exists)])]
    .slice(0, MOST_BINS)
    .sort((one, other) => one - other);
}
