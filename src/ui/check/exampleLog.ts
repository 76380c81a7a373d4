import { type Card, getText } from '../../engine/cards';
import { generateDeck, shuffleDeck } from '../../engine/deck';
import { isBetter } from '../../engine/judge';
import { Random } from '../../engine/random';
import { PRESETS } from '../../engine/rules';

const RULES = PRESETS['suit-war'];
const ROUNDS = 40;

/** What a small program of Suit War prints. The wrong one compares the cards' ids, and not their numbers. */
export function exampleLog(kind: 'right' | 'wrong'): string {
  const [deck, random] = [generateDeck(RULES), Random.forGame(1, 0)];
  shuffleDeck(deck, RULES.shuffle, random);
  const hands = [deck.splice(0, deck.length / 2), deck];
  return Array.from({ length: ROUNDS }, (_, round) => {
    const [one, other] = hands.map((hand) => hand.shift() as Card);
    const winner = (kind === 'right' ? isBetter(RULES, one, other) : one > other) ? 0 : 1;
    hands[winner].push(...(round % 3 === 0 ? [one, other] : [other, one]));
    return `Round ${round + 1}: ${getText(one)} vs ${getText(other)}, player ${winner + 1} wins`;
  }).join('\n');
}
