// They only print: naming a card, judging a round and moving a pointer stay the student's own work.

export const LANGUAGES = ['java', 'cpp', 'python'] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_TITLES: Record<Language, string> = {
  java: 'Processing or Java',
  cpp: 'C++',
  python: 'Python',
};

export const SNIPPETS: Record<Language, string> = {
  java: `// Each time that two cards are turned up. A card is its text, such as "TH".
static void printCards(int round, String card1, String card2) {
  System.out.println("Round " + round + ": " + card1 + " vs " + card2);
}

// After the winner, 1 or 2, has picked the cards up.
static void printWinner(int winner, int count1, int count2) {
  System.out.println("Player " + winner + " wins the round");
  System.out.println("Player 1 has " + count1 + " cards, Player 2 has " + count2 + " cards");
}

// For each player, after the deal and after each round.
static void printArray(int player, int[] hand, int top, int bottom) {
  System.out.print("hand" + player + ":");
  for (int bin : hand) System.out.print(" " + bin);
  System.out.println(" top=" + top + " bottom=" + bottom);
}

// Once, when the game is over.
static void printResult(int winner) {
  System.out.println("Player " + winner + " wins the game");
}
`,
  cpp: `#include <iostream>
#include <string>

// Each time that two cards are turned up. A card is its text, such as "TH".
void printCards(int round, std::string card1, std::string card2) {
  std::cout << "Round " << round << ": " << card1 << " vs " << card2 << std::endl;
}

// After the winner, 1 or 2, has picked the cards up.
void printWinner(int winner, int count1, int count2) {
  std::cout << "Player " << winner << " wins the round" << std::endl;
  std::cout << "Player 1 has " << count1 << " cards, Player 2 has " << count2 << " cards" << std::endl;
}

// For each player, after the deal and after each round, if a hand is an array of card ids.
void printArray(int player, const int hand[], int length, int top, int bottom) {
  std::cout << "hand" << player << ":";
  for (int bin = 0; bin < length; bin++) std::cout << " " << hand[bin];
  std::cout << " top=" << top << " bottom=" << bottom << std::endl;
}

// Once, when the game is over.
void printResult(int winner) {
  std::cout << "Player " << winner << " wins the game" << std::endl;
}
`,
  python: `# Each time that two cards are turned up. A card is its text, such as "TH".
def print_cards(round_number, card1, card2):
    print(f"Round {round_number}: {card1} vs {card2}")

# After the winner, 1 or 2, has picked the cards up.
def print_winner(winner, count1, count2):
    print(f"Player {winner} wins the round")
    print(f"Player 1 has {count1} cards, Player 2 has {count2} cards")

# For each player, after the deal and after each round, if a hand is an array with two pointers.
def print_array(player, hand, top, bottom):
    print(f"hand{player}:", *hand, f"top={top} bottom={bottom}")

# Once, when the game is over.
def print_result(winner):
    print(f"Player {winner} wins the game")
`,
};
