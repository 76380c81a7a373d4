import { Random } from '../../src/engine/random';
import { plainDeal, plainVerdict } from './plainWar';

/**
 * A student's program, on two ring arrays, that prints the two cards of each round. `slip` gives it one of the usual
 * bugs, from round `at`: once, or with `always` in every round from then on.
 */
export function studentGame(
  { rules, seed },
  { slip, at = 1, always = false, order = rules.pickup, most = 400 } = {},
) {
  const random = Random.forGame(seed, 0);
  const deal = plainDeal(rules, random);
  const length = deal.flat().length;
  const hands = deal.map((cards) => ({
    bins: [...cards, ...Array(length - cards.length).fill(-1)],
    top: 0,
    count: cards.length,
  }));
  const mirrored = (card) => (3 - Math.floor(card / 13)) * 13 + (card % 13);
  const rounds = [];

  function add(hand, card) {
    const bottom = hand.top + hand.count++;
    // With a stale bin, the write that wraps to bin 0 is missed, and bins are never cleared.
    if (slip !== 'stale-bin' || bottom !== length) hand.bins[bottom % length] = card;
  }

  while (rounds.length < most && hands.every(({ count }) => count > rules.loseAt)) {
    const cards = hands.map((hand) => (hand.count--, hand.bins[hand.top++ % length]));
    rounds.push(cards);
    const tied = cards[0] % 13 === cards[1] % 13;
    const winner = plainVerdict(rules, ...(slip === 'suit-order' && tied ? cards.map(mirrored) : cards));
    if (winner === 'destroy') continue;
    const first =
      { 'winner-first': winner, 'loser-first': 1 - winner, 'p1-first': 0, 'p2-first': 1 }[order] ??
      Number(random.coin());
    let won = [cards[first], cards[1 - first]];
    if (rounds.length === at || (always && rounds.length > at)) {
      if (slip === 'added-twice') won = seed % 2 ? [won[0], won[0]] : [...won, won[1]];
      if (slip === 'lost') won = won.slice(1);
    }
    for (const card of won) add(hands[winner], card);
  }
  return rounds;
}
