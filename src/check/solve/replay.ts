import { type Card, forBoth, FULL_DECK, type Pair, type Player, PLAYERS } from '../../engine/cards';
import { generateDeck } from '../../engine/deck';
import { judge, type Verdict } from '../../engine/judge';
import { deckSize, halves, type Rules } from '../../engine/rules';
import type { Departure, FixedOrder, Slot } from './findings';

/** Two cards for each round, player 1's first. */
export type Played = readonly Card[];

/** Rules to hold a log to, perhaps with a guess at what the program does instead. */
export interface Theory {
  rules: Rules;
  order?: FixedOrder;
  verdict?: (cards: Pair<Card>, round: number) => Verdict;
}

export const FIXED_ORDERS: FixedOrder[] = ['winner-first', 'loser-first', 'p1-first', 'p2-first'];

export const cardIn = (played: Played, round: number, player: Player): Card | undefined =>
  played[round * 2 - 2 + player];

export const cardsIn = (played: Played, round: number): Pair<Card> => [
  played[round * 2 - 2],
  played[round * 2 - 1],
];

/** Whose card goes under first. */
function firstUnder(order: string, winner: Player): number {
  if (order === 'winner-first') return winner;
  return order === 'loser-first' ? 1 - winner : Number(order === 'p2-first');
}

/** Follows a log from two hands of unknown cards. A coin's two orders are settled as soon as either card is played. */
export class Replay {
  rounds = 0;
  tested = 0;
  /** How many coins the log has shown the result of, and how many of them agree with each fixed order. */
  coins = 0;
  readonly agreeing = FIXED_ORDERS.map(() => 0);
  readonly hands: Pair<Slot[]>;

  private readonly lastPlayed = new Array<number>(FULL_DECK).fill(0);
  private readonly deck: Set<Card>;

  constructor(
    private readonly theory: Theory,
    private readonly played: Played,
  ) {
    const sizes = halves(deckSize(theory.rules));
    this.hands = forBoth((player) =>
      Array.from({ length: sizes[player] }, () => ({ wonIn: 0, orNext: false })),
    );
    this.deck = new Set(generateDeck(theory.rules));
  }

  get finished(): boolean {
    return this.rounds * 2 === this.played.length;
  }

  /** Goes on to `last`, or as far as the rules allow. */
  follow(last = this.played.length / 2): this {
    while (this.rounds < last && !this.faultOf(0) && !this.faultOf(1)) this.playRound();
    return this;
  }

  /** What is wrong with the next round, for each player whose card cannot be. */
  departures(): Departure[] {
    const round = this.rounds + 1;
    return PLAYERS.flatMap((player) => {
      const fault = this.finished ? undefined : this.faultOf(player);
      const lastPlayed = this.lastPlayed[cardsIn(this.played, round)[player]] ?? 0;
      return fault ? { round, player, fault, hands: this.hands, lastPlayed } : [];
    });
  }

  private faultOf(player: Player): Departure['fault'] | undefined {
    const { hands, played, rounds } = this;
    if (Math.min(hands[0].length, hands[1].length) <= this.theory.rules.loseAt) return 'over';
    const card = played[rounds * 2 + player];
    const top = hands[player][0];
    if (top.card === card || (top.orNext && hands[player][1].card === card)) return undefined;
    if (!this.deck.has(card)) return 'foreign';
    const rival = played[rounds * 2 + 1 - player];
    // When both lay one new card, the second is blamed; when one of them rightly holds it, the other.
    const isNew = this.lastPlayed[card] === 0 && !(player === 1 && card === rival);
    return top.card === undefined && isNew ? undefined : 'misplaced';
  }

  private lay(player: Player, card: Card): void {
    const hand = this.hands[player];
    const top = hand.shift() as Slot;
    this.lastPlayed[card] = this.rounds;
    if (!top.orNext) return;
    // Such pairs are kept with player 1's card first.
    const first = Number(top.card !== card);
    if (first === 1) hand[0].card = top.card;
    this.coins++;
    FIXED_ORDERS.forEach(
      (order, index) => (this.agreeing[index] += Number(firstUnder(order, player) === first)),
    );
  }

  private playRound(): void {
    const { rules, order = rules.pickup, verdict: guessed } = this.theory;
    const round = ++this.rounds;
    const cards = cardsIn(this.played, round);
    if (this.hands[0][0].wonIn > 0 || this.hands[1][0].wonIn > 0) this.tested++;
    for (const player of PLAYERS) this.lay(player, cards[player]);

    const verdict = guessed ? guessed(cards, round) : judge(rules, cards).verdict;
    if (verdict === 'destroy') return;
    const winner = verdict === 'p1' ? 0 : 1;
    const first = firstUnder(order, winner);
    this.hands[winner].push(
      { card: cards[first], wonIn: round, orNext: order === 'random' },
      { card: cards[1 - first], wonIn: round, orNext: false },
    );
  }
}

export const replay = (theory: Theory, played: Played): Replay => new Replay(theory, played).follow();
