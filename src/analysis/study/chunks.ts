import type { Tally } from './tally';

/** A range of games, played under each set of rules, and how long that took. */
export interface Chunk {
  tallies: Tally[];
  milliseconds: number;
}

export type ChunkPlayer<Played extends Chunk> = (first: number, count: number) => Promise<Played>;

/** Chunks grow with the number of players, so that the one thread that takes them all stays idle. */
const CHUNK_MS_EACH = 30;
const LARGEST = 1 << 17;
/** With a second chunk waiting, a worker never idles while its first is being taken. */
const LANES_EACH = 2;

/**
 * Shares games among the players, in chunks sized to each one's pace. `take` gets the chunks in order, so a run that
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
  let allTaken: Promise<unknown> = Promise.resolve();

  async function lane(play: ChunkPlayer<Played>): Promise<void> {
    for (let size = 16; next < end;) {
      const count = Math.min(size, end - next);
      const played = play(next, count);
      next += count;
      await (allTaken = Promise.all([played, allTaken]).then(([chunk]) => take(chunk)));
      const { milliseconds } = await played;
      size = Math.ceil(Math.min(count * 8, (count * CHUNK_MS_EACH * players.length) / milliseconds, largest));
    }
  }
  await Promise.all(Array.from({ length: LANES_EACH }, () => players.map(lane)).flat());
}

export function timed<Result>(work: () => Result): Result & { milliseconds: number } {
  const start = performance.now();
  return { ...work(), milliseconds: performance.now() - start };
}
