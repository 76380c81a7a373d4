import { type Card, getText } from '../../engine/cards';
import { generateDeck, shuffleDeck } from '../../engine/deck';
import { isBetter } from '../../engine/judge';
import { Random } from '../../engine/random';
import { PRESETS } from '../../engine/rules';

const RULES = PRESETS['suit-war'];

/** What a small program of Suit War prints. The wrong one compares the cards' ids, and not their numbers. */
export function exampleLog(kind: 'right' | 'wrong'): string {
  // With this seed both games are short.
  const deck = generateDeck(RULES);
  const random = Random.forGame(356, 0);
  shuffleDeck(deck, RULES.shuffle, random);
  const hands = [deck.splice(0, deck.length / 2), deck];
  const lines: string[] = [];
  for (let round = 1; hands.every(({ length }) => length > 0); round++) {
    const [one, other] = hands.map((hand) => hand.shift() as Card);
    const isFirsts = kind === 'right' ? isBetter(RULES, one, other) : one > other;
    const winner = isFirsts ? 0 : 1;
    hands[winner].push(...(random.coin() ? [one, other] : [other, one]));
    lines.push(
      `Round ${round}: ${getText(one)} vs ${getText(other)}`,
      `Player ${winner + 1} wins the round`,
      `Player 1 has ${hands[0].length} cards, Player 2 has ${hands[1].length} cards`,
    );
  }
  return [...lines, `Player ${hands[0].length > 0 ? 1 : 2} wins the game`].join('\n');
}
