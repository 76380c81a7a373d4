import { addGroup, type Group, noGames, percentile, sortedLengths, type Tally } from './tally';

export interface Bar extends Group {
  from: number;
  /** The last length in the bar, or Infinity for the long tail. */
  to: number;
}

const MOST_BARS = 30;
const SHOWN_PERCENT = 99;

/** Bars of one round width for all the tallies, out to where nearly every game that ends has ended. */
export function barsFor(tallies: Tally[]): { width: number; bars: number } {
  const reach = Math.max(1, ...tallies.map((tally) => percentile(sortedLengths(tally), SHOWN_PERCENT)));
  // Even widths, since many decks end only after an even number of rounds and odd bars would zigzag.
  const widths = [1, 2, 4].concat(
    [1, 2, 3, 4, 5, 6].flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power)),
  );
  const width = widths.find((candidate) => candidate * MOST_BARS >= reach) ?? reach;
  return { width, bars: Math.ceil(reach / width) };
}

/** The ended games by length. One more bar at the end holds all that are longer. */
export function histogram({ lengths }: Tally, { width, bars }: ReturnType<typeof barsFor>): Bar[] {
  const all = Array.from({ length: bars + 1 }, (_, index) => ({
    ...noGames(),
    from: index * width + 1,
    to: index === bars ? Infinity : (index + 1) * width,
  }));
  for (const [rounds, group] of lengths)
    addGroup(all[Math.min(Math.floor((rounds - 1) / width), bars)], group);
  return all;
}

/** How many games have not ended after each of these rising numbers of rounds. */
export function stillRunning(tally: Tally, marks: number[]): number[] {
  const lengths = sortedLengths(tally);
  let running = tally.games;
  let at = 0;
  return marks.map((mark) => {
    for (; at < lengths.length && lengths[at][0] <= mark; at++) running -= lengths[at][1].games;
    return running;
  });
}
