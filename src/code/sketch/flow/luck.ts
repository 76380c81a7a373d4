// The luck of a game is ours to choose. Cards only trade places, so the hands stay as a deal could have left them.

import { type Card, opponent, type Pair, type Player } from '../../../engine/cards';
import { beats, isCard, type SuitOrder } from '../standIns';

const bestFirst = (hands: Pair<Card[]>, suits: SuitOrder): Card[] =>
  hands
    .flat()
    .filter(isCard)
    .sort((one, other) => (beats(one, other, suits) ? -1 : 1));

/** Whoever holds the best card cannot lose it, and so wins in the end. */
export function giveBestCard(hands: Pair<Card[]>, player: Player, suits: SuitOrder): void {
  const from = hands[opponent(player)].indexOf(bestFirst(hands, suits)[0]);
  const to = hands[player].findLastIndex(isCard);
  if (from >= 0 && to >= 0)
    [hands[player][to], hands[opponent(player)][from]] = [hands[opponent(player)][from], hands[player][to]];
}

/** The player then wins every round. */
export function giveHighCards(hands: Pair<Card[]>, player: Player, suits: SuitOrder): void {
  const cards = bestFirst(hands, suits);
  for (const bins of [hands[player], hands[opponent(player)]])
    for (const [bin, value] of bins.entries()) if (isCard(value)) bins[bin] = cards.shift() as Card;
}
