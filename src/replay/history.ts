import type { Pair } from '../engine/cards';
import { type Game, scoresOf } from '../engine/game';

export const MOMENTS = ['wrap', 'tie', 'war', 'destroy', 'skip', 'lead'] as const;
export type Moment = (typeof MOMENTS)[number];

const BYTES_PER_ROUND = 3;

/** Running totals: a moment has happened in a round when its total has changed. */
function totalsOf(
  { hands: [first, second], ties, wars, cutShort, aside }: Game,
  leader: number,
): Record<Moment, number> {
  return {
    wrap: first.wraps + second.wraps,
    tie: ties,
    war: wars,
    // Cards left on the table by an unfinished war are in neither hand, but are not destroyed.
    destroy: cutShort ? NaN : first.count + second.count + aside[0].length + aside[1].length,
    skip: first.skips + second.skips,
    lead: leader,
  };
}

/** Three bytes for each round of a game: both counts, and which kinds of moment the round held. */
export class History {
  private bytes = new Uint8Array(1024 * BYTES_PER_ROUND);
  private totals: Record<Moment, number> | undefined;
  /** The cards set aside after each round, in a game of one pass, which is short. */
  private readonly asides: Pair<number>[] = [];
  private leader = 0;
  private leadChanges = 0;

  add(game: Game): void {
    const at = game.rounds * BYTES_PER_ROUND;
    if (at >= this.bytes.length) {
      const larger = new Uint8Array(this.bytes.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    const [first, second] = game.hands;
    const scores = scoresOf(game);
    if (game.rules.pickup === 'aside') this.asides.push(scores);
    const leader = Math.sign(scores[0] - scores[1]) || this.leader;
    if (leader === -this.leader && leader !== 0) this.leadChanges++;
    this.leader = leader;

    const totals = totalsOf(game, this.leadChanges);
    const before = this.totals ?? totals;
    this.totals = totals;
    this.bytes[at] = first.count;
    this.bytes[at + 1] = second.count;
    for (let bit = 0; bit < MOMENTS.length; bit++) {
      if (Math.abs(totals[MOMENTS[bit]] - before[MOMENTS[bit]]) > 0) this.bytes[at + 2] |= 1 << bit;
    }
  }

  counts(round: number): Pair<number> {
    return [this.bytes[round * BYTES_PER_ROUND], this.bytes[round * BYTES_PER_ROUND + 1]];
  }

  /** Player 1's share of the cards in the hands and set aside. */
  share(round: number): number {
    const [first, second] = this.counts(round).map(
      (held, player) => held + (this.asides[round]?.[player] ?? 0),
    );
    return first + second === 0 ? 0.5 : first / (first + second);
  }

  /** The first round from `from` to `to` that held the moment. */
  find(moment: Moment, from: number, to: number): number | undefined {
    const flag = 1 << MOMENTS.indexOf(moment);
    for (let round = from; round <= to; round++) {
      if (this.bytes[round * BYTES_PER_ROUND + 2] & flag) return round;
    }
    return undefined;
  }
}
