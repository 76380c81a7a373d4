import type { Card } from '../engine/cards';

/**
 * The order in a Card Wars hand. Right programs put won cards in different bins, but in all of them a cursor goes
 * round, so no card is played twice while another waits.
 */
export class Turns {
  /** The winnings, oldest first: the round in which each was won, and whether this player played it there. */
  private readonly held = new Map<Card, { round: number; wasPlayed: boolean }>();

  win(round: number, own: Card, taken: Card): void {
    this.held.set(own, { round, wasPlayed: true });
    this.held.set(taken, { round, wasPlayed: false });
  }

  /** Gives a card that has waited since before this one was last played, if there is one. */
  play(card: Card): Card | undefined {
    const last = this.held.get(card);
    this.held.delete(card);
    const [oldest] = this.held;
    return last?.wasPlayed && oldest && oldest[1].round < last.round ? oldest[0] : undefined;
  }
}
