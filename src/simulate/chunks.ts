import type { Tally } from './tally';

/** A range of games, played under each set of rules, and how long that took. */
export interface Chunk {
  tallies: Tally[];
  milliseconds: number;
}

export type ChunkPlayer<Played extends Chunk> = (first: number, count: number) => Promise<Played>;

/** Chunks grow with the number of players, so that the one thread that takes them all stays idle. */
const CHUNK_MS_EACH = 30;
const SMALLEST = 16;
const LARGEST = 1 << 17;
/** With a second chunk waiting, a worker never idles while its first is being taken. */
const LANES_EACH = 2;
/** How many chunks the others may play ahead of one that is slow, or still starting. */
const LEAD = 16;

/**
 * Shares games among the players, in chunks sized to their pace. `take` gets the chunks in order, so a run that
 * is cut short has counted exactly its first games; and a slow `take` holds the players back, so nothing piles up.
 */
export async function playInChunks<Played extends Chunk>(
  players: ChunkPlayer<Played>[],
  range: { first: number; count: number },
  take: (chunk: Played) => void | Promise<void>,
  largest = LARGEST,
): Promise<void> {
  const end = range.first + range.count;
  let next = range.first;
  const lanes = players.length * LANES_EACH;
  const aim = CHUNK_MS_EACH * players.length;
  // One size for all, so that a player who starts late need not work up to it.
  let size = SMALLEST;
  const takes: Promise<void>[] = [];

  async function lane(play: ChunkPlayer<Played>): Promise<void> {
    while (next < end) {
      // Chunks shrink toward the end, so that all the players finish together.
      const count = Math.min(size, Math.ceil((end - next) / lanes + size / 8), end - next);
      const played = play(next, count);
      next += count;
      const taken = Promise.all([played, takes.at(-1)]).then(([chunk]) => take(chunk));
      // A failure is passed down the chain, and thrown where that is awaited.
      taken.catch(() => undefined);
      takes.push(taken);
      const [{ milliseconds }] = await Promise.all([played, takes.length > lanes + LEAD && takes.shift()]);
      // A small, quick chunk is mostly overhead, and says nothing of the pace.
      if (count * 2 > size || milliseconds > aim)
        size = Math.ceil(Math.min(count * 8, (count * aim) / milliseconds, largest));
    }
  }
  await Promise.all(Array.from({ length: LANES_EACH }, () => players.map(lane)).flat());
  await takes.at(-1);
}

export function timed<Result>(work: () => Result): Result & { milliseconds: number } {
  const start = performance.now();
  return { ...work(), milliseconds: performance.now() - start };
}
