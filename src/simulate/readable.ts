import type { Card } from '../engine/cards';
import { cardsOf } from '../engine/hand';
import type { Rules } from '../engine/rules';
import type { Deal, Setup } from '../engine/setup';
import { playOut } from '../replay/recording';
import { bestCardOf, dealAt, topCardsOf } from './kernel/ranking';
import { type Engine, type ResultReader, Results } from './kernel/results';

/** The table's own engine in the kernel's place: far slower, but it plays any rules and needs no WebAssembly. */
export class ReadableEngine implements Engine {
  private readonly bestCard: Card;
  private readonly topCards: Card[];

  constructor(
    private readonly rules: Rules,
    private readonly maxRounds: number,
    private readonly deal?: Deal,
  ) {
    this.bestCard = bestCardOf(rules, deal);
    this.topCards = topCardsOf(rules, deal);
  }

  playGames(seed: number, first: number, count: number, read: ResultReader): void {
    for (let game = first; game < first + count; game++) read(this.play({ seed, game, deal: this.deal }));
  }

  playOrders(first: number, count: number, read: ResultReader): void {
    for (let game = first; game < first + count; game++)
      read(this.play({ seed: 0, game, deal: dealAt(this.rules, game) }));
  }

  private play(which: Pick<Setup, 'seed' | 'game' | 'deal'>): Results {
    const { rules, maxRounds, bestCard } = this;
    // The preset decides only the wording, of which there is none here.
    const { recording, ending } = playOut({ preset: 'suit-war', rules, maxRounds, ...which });
    const dealt = cardsOf(recording.gameAt(0).hands[0]);
    const topCards = this.topCards.filter((card) => dealt.includes(card)).length;
    return Results.ofGame(which.game, ending, dealt.includes(bestCard) ? 0 : 1, topCards);
  }
}
