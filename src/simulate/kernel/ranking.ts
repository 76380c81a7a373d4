import { type Card, getSuit, SUITS } from '../../engine/cards';
import { generateDeck } from '../../engine/deck';
import { getHeight, judge } from '../../engine/judge';
import { inHalves, type Rules } from '../../engine/rules';
import type { Deal } from '../../engine/setup';

/** The kernel's name for a card: by number and then by suit, so that under most rules the higher code wins. */
export const codeOf = (rules: Rules, card: Card): number => getHeight(rules, card) * SUITS + getSuit(card);

/** A typed deal replaces the deck, whatever its size. */
export const cardsInPlay = (rules: Rules, deal?: Deal): Card[] => deal?.flat() ?? generateDeck(rules);

const deckByCode = (rules: Rules, deal?: Deal): Card[] =>
  cardsInPlay(rules, deal).sort((one, other) => codeOf(rules, one) - codeOf(rules, other));

/** The card that beats the most others; among equals, the highest. */
export function bestCardOf(rules: Rules, deal?: Deal): Card {
  const deck = deckByCode(rules, deal);
  const wins = deck.map(
    (card) => deck.filter((other) => other !== card && judge(rules, [card, other]).verdict === 'p1').length,
  );
  return deck[wins.lastIndexOf(Math.max(...wins))];
}

/** The best card and the others of its rank: the aces, in Classic. */
export function topCardsOf(rules: Rules, deal?: Deal): Card[] {
  const height = getHeight(rules, bestCardOf(rules, deal));
  return deckByCode(rules, deal).filter((card) => getHeight(rules, card) === height);
}

export const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));

/** A census numbers the orders of the deck as a dictionary would. This is the one with that number. */
export function orderAt(rules: Rules, index: number): Card[] {
  const left = deckByCode(rules);
  return [...left].map(() => {
    const place = Math.floor(index / factorial(left.length - 1)) % left.length;
    return left.splice(place, 1)[0];
  });
}

export const dealAt = (rules: Rules, index: number): Deal => inHalves(orderAt(rules, index));
