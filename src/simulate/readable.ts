import type { Card } from '../engine/cards';
import { cardsOf } from '../engine/hand';
import type { Rules } from '../engine/rules';
import type { Setup } from '../engine/setup';
import { playOut } from '../replay/recording';
import { bestCardOf, dealAt } from './kernel/ranking';
import { type Engine, type ResultReader, Results } from './kernel/results';

/** The table's own engine in the kernel's place: far slower, but it plays any rules and needs no WebAssembly. */
export class ReadableEngine implements Engine {
  private readonly bestCard: Card;

  constructor(
    private readonly rules: Rules,
    private readonly maxRounds: number,
  ) {
    this.bestCard = bestCardOf(rules);
  }

  playGames(seed: number, first: number, count: number, read: ResultReader): void {
    for (let game = first; game < first + count; game++) read(this.play({ seed, game }));
  }

  playOrders(first: number, count: number, read: ResultReader): void {
    for (let game = first; game < first + count; game++)
      read(this.play({ seed: 0, game, deal: dealAt(this.rules, game) }));
  }

  private play(which: Pick<Setup, 'seed' | 'game' | 'deal'>): Results {
    const { rules, maxRounds, bestCard } = this;
    // The preset decides only the wording, of which there is none here.
    const { recording, ending } = playOut({ preset: 'suit-war', rules, maxRounds, ...which });
    const holder = recording.gameAt(0).hands.findIndex((hand) => cardsOf(hand).includes(bestCard));
    return Results.ofGame(which.game, ending, holder);
  }
}
