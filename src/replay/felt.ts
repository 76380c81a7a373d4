import { type Card, type Pair, type Player, PLAYERS } from '../engine/cards';
import type { Step } from '../engine/steps';

export interface LaidCard {
  card: Card;
  /** Who laid it; nobody, for a card being dealt. */
  owner: Player | undefined;
  /** Its place among the cards that its owner has laid this round. */
  index: number;
  faceUp: boolean;
  /** On the table, destroyed, or under that player's pile. */
  place: 'table' | 'nowhere' | Player;
  /** Whether the player who won it has set it aside, and not put it under their pile. */
  aside?: boolean;
  /** The index of the step that last moved it. */
  movedAt: number;
  /** The index of the step that brought it out. */
  laidAt: number;
}

export interface Felt {
  piles: Pair<number>;
  cards: LaidCard[];
  /** How many cards each player has laid this round. */
  laid: Pair<number>;
  /** The face-up cards that began each war of this round. */
  wars: Pair<Card>[];
  /** The latest two face-up cards, once they are judged. */
  battle?: { cards: Pair<Card>; verdict: string };
}

/** What lies on the table after these steps of a round that began with these piles. */
export function feltAfter(steps: readonly Step[], piles: Pair<number>): Felt {
  const felt: Felt = { piles: [...piles], cards: [], laid: [0, 0], wars: [] };
  let faceUpAt: Pair<number> = [0, 0];
  for (const [at, step] of steps.entries()) {
    const { player, move } = step;
    if (step.kind === 'enough-cards')
      faceUpAt = [felt.laid[0] + step.lays[0] - 1, felt.laid[1] + step.lays[1] - 1];
    if (step.kind === 'judge') felt.battle = { cards: step.cards, verdict: step.judgement.verdict };
    if (step.kind === 'judge' && step.judgement.verdict === 'war') felt.wars.push(step.cards);
    const when = { laidAt: at, movedAt: at };
    for (const card of move?.cards ?? []) {
      if (move?.to === 'table') {
        const index = felt.laid[player]++;
        felt.piles[player]--;
        felt.cards.push({
          card,
          owner: player,
          index,
          faceUp: index === faceUpAt[player],
          place: 'table',
          ...when,
        });
        continue;
      }
      const place = move?.to === 'nowhere' ? 'nowhere' : player;
      if (move?.to === 'pile') felt.piles[player]++;
      const onTable = felt.cards.find((laid) => laid.card === card);
      if (onTable) Object.assign(onTable, { place, movedAt: at }, move?.to === 'aside' && { aside: true });
      else felt.cards.push({ card, owner: undefined, index: 0, faceUp: true, place, ...when });
    }
  }
  return felt;
}

/** Two cards that lie face up, though no step has laid them. */
export const feltWithPair = (pair: Pair<Card>, piles: Pair<number>): Felt => ({
  piles,
  cards: PLAYERS.map((owner) => ({
    card: pair[owner],
    owner,
    index: 0,
    faceUp: true,
    place: 'table',
    laidAt: -1,
    movedAt: -1,
  })),
  laid: [1, 1],
  wars: [],
});

export const cardsOnTable = ({ cards }: Felt): LaidCard[] => cards.filter(({ place }) => place === 'table');

/** The cards that have been won, in the order in which they were picked up. */
export const cardsWon = ({ cards }: Felt): LaidCard[] =>
  cards
    .filter(({ owner, place }) => owner !== undefined && typeof place === 'number')
    .sort((one, other) => one.movedAt - other.movedAt);

/** The card that has won the latest battle, if one has. */
export function winningCard({ battle }: Felt): Card | undefined {
  if (battle?.verdict === 'p1') return battle.cards[0];
  return battle?.verdict === 'p2' ? battle.cards[1] : undefined;
}
