// What a student adds to their program. It only prints: judging a round and moving a pointer stay their own work.

import { layoutOf, type Rules } from '../../engine/rules';
import type { Language } from './store';

interface Prints {
  /** The functions for every game, and the one for a hand with `top` and `bottom`. */
  functions: string;
  array: string;
  /** How to run the program so that its output, with any crash, is saved. */
  command: string;
}

export const LANGUAGE_TITLES: Record<Language, string> = {
  java: 'Processing or Java',
  cpp: 'C++',
  python: 'Python',
  javascript: 'JavaScript',
};

export const LANGUAGES = Object.keys(LANGUAGE_TITLES) as Language[];

export const PRINTS: Record<Language, Prints> = {
  java: {
    functions: `static void printCards(int round, String card1, String card2) {
  System.out.println("Round " + round + ": " + card1 + " vs " + card2);
}
static void printWinner(int winner, int count1, int count2) {
  System.out.println("Player " + winner + " wins the round");
  System.out.println("Player 1 has " + count1 + " cards, Player 2 has " + count2 + " cards");
}
static void printResult(int winner) {
  System.out.println(winner == 0 ? "The game is a draw" : "Player " + winner + " wins the game");
}`,
    array: `static void printHand(int player, int[] hand, int top, int bottom) {
  System.out.print("hand" + player + ":");
  for (int bin : hand) System.out.print(" " + bin);
  System.out.println(" top=" + top + " bottom=" + bottom);
}`,
    command: 'java War',
  },
  cpp: {
    functions: `#include <iostream>
template <class T> void printCards(int round, T card1, T card2) {
  std::cout << "Round " << round << ": " << card1 << " vs " << card2 << std::endl;
}
inline void printWinner(int winner, int count1, int count2) {
  std::cout << "Player " << winner << " wins the round" << std::endl;
  std::cout << "Player 1 has " << count1 << " cards, Player 2 has " << count2 << " cards" << std::endl;
}
inline void printResult(int winner) {
  if (winner == 0) std::cout << "The game is a draw" << std::endl;
  else std::cout << "Player " << winner << " wins the game" << std::endl;
}`,
    array: `inline void printHand(int player, const int hand[], int top, int bottom, int length = 52) {
  std::cout << "hand" << player << ":";
  for (int bin = 0; bin < length; bin++) std::cout << " " << hand[bin];
  std::cout << " top=" << top << " bottom=" << bottom << std::endl;
}`,
    command: './war',
  },
  python: {
    functions: `def print_cards(round_number, card1, card2):
    print(f"Round {round_number}: {card1} vs {card2}")
def print_winner(winner, count1, count2):
    print(f"Player {winner} wins the round")
    print(f"Player 1 has {count1} cards, Player 2 has {count2} cards")
def print_result(winner):
    print("The game is a draw" if winner == 0 else f"Player {winner} wins the game")`,
    array: `def print_hand(player, hand, top, bottom):
    print(f"hand{player}:", *hand, f"top={top} bottom={bottom}")`,
    command: 'python3 -u war.py',
  },
  javascript: {
    functions: `function printCards(round, card1, card2) {
  console.log("Round " + round + ": " + card1 + " vs " + card2);
}
function printWinner(winner, count1, count2) {
  console.log("Player " + winner + " wins the round");
  console.log("Player 1 has " + count1 + " cards, Player 2 has " + count2 + " cards");
}
function printResult(winner) {
  console.log(winner === 0 ? "The game is a draw" : "Player " + winner + " wins the game");
}`,
    array: `function printHand(player, hand, top, bottom) {
  console.log("hand" + player + ": " + Array.from(hand, String).join(" ") + " top=" + top + " bottom=" + bottom);
}`,
    command: 'node war.js',
  },
};

/** Only Suit War's hands are sure to be rings of card ids. */
const hasRings = ({ tie }: Rules): boolean => tie === 'suit';

export function functionsFor(language: Language, rules: Rules): string {
  const { functions, array } = PRINTS[language];
  return `${hasRings(rules) ? `${functions}\n${array}` : functions}\n`;
}

export interface OutlineLine {
  depth: number;
  /** A step of the student's own program, or else a call to add, with a word on its values. */
  step?: string;
  call?: string;
  note?: string;
}

/** A game in outline, with each call in its place. */
export function outlineFor(language: Language, rules: Rules): OutlineLine[] {
  const call = (depth: number, text: string, note?: string): OutlineLine => ({
    depth,
    call:
      language === 'python'
        ? text.replace(/print[A-Z]/, (name) => `print_${name[5].toLowerCase()}`)
        : `${text};`,
    note,
  });
  const hands = (depth: number): OutlineLine[] =>
    hasRings(rules) ? [call(depth, 'printHand(1, hand1, top1, bottom1)', 'and player 2’s. Optional')] : [];
  const war = [
    { depth: 1, step: 'While they tie: lay the face-down cards, and turn up two more.' },
    call(2, 'printCards(round, card1, card2)', 'each pair, under the same number'),
  ];
  const destroys = layoutOf(rules) === 'sweep' ? 'Destroy both, or give' : 'Give';
  return [
    { depth: 0, step: 'Deal.' },
    ...hands(0),
    { depth: 0, step: 'In each round, counting from 1:' },
    { depth: 1, step: 'Turn up two cards.' },
    call(1, 'printCards(round, card1, card2)', 'as "KH" or "King of Hearts", player 1’s first'),
    ...(rules.tie === 'war' ? war : []),
    { depth: 1, step: `${destroys} the cards to the winner. Once the winner has them all:` },
    call(1, 'printWinner(winner, count1, count2)', '1 or 2, if any. Count all their cards'),
    ...hands(1),
    { depth: 0, step: 'When the game is over, however it ends:' },
    call(0, 'printResult(winner)', '1 or 2, or 0 for a draw'),
  ];
}
