import { edited } from '../sketches/solutions';

/** A right solution of Card Wars, as the handout describes it. */
export const CLASSES = {
  'card.h': `#pragma once
#include <iostream>
class Card {
 public:
  Card(){};
  Card(char value, char suit);
  int operator+(const Card& other) const;
  bool operator>(const Card& other) const;
  bool operator<(const Card& other) const;
  bool operator==(const Card& other) const;
  bool operator!=(const Card& other) const;
  void operator~();
  friend std::ostream& operator<<(std::ostream& out, const Card& card);
 private:
  int height() const;
  char face, sign;
  bool destroyed{true};
};
`,
  'card.cpp': `#include "card.h"
#include <string>
Card::Card(char value, char suit) : face{value}, sign{suit}, destroyed{false} {}
int Card::height() const { return std::string("23456789TJQKA").find(face) + 2; }
int Card::operator+(const Card& other) const { return std::min(height(), 10) + std::min(other.height(), 10); }
bool Card::operator>(const Card& other) const {
  int gap = height() - other.height();
  if (gap == 12 || gap == -12) gap = -gap;
  return sign == other.sign ? gap < 0 : gap > 0;
}
bool Card::operator<(const Card& other) const { return other > *this; }
bool Card::operator==(const Card& other) const { return face == other.face; }
bool Card::operator!=(const Card& other) const { return face != other.face; }
void Card::operator~() { destroyed = true; }
std::ostream& operator<<(std::ostream& out, const Card& card) { return out << card.face << card.sign; }
`,
  'deck.h': `#include "card.h"
#include <cstdlib>
class Deck {
  Card held[52];
  int count;
 public:
  Deck() {
    for (count = 0; count < 52; count++) held[count] = Card("23456789TJQKA"[count % 13], "HCSD"[count / 13]);
  }
  Deck(const Card cards[], int size) : count(size) {
    for (int at = 0; at < size; at++) held[at] = cards[at];
  }
  void shuffle() {
    for (int at = count - 1; at > 0; at--) std::swap(held[at], held[rand() % (at + 1)]);
  }
  Card& getCard(int index) { return held[index]; }
};
`,
  'main.cpp': `#include "deck.h"
int main() {
  Deck deck;
  std::cout << deck.getCard(0) << (deck.getCard(0) != deck.getCard(1));
}
`,
};

/** Another style: one file, small names, strings, the suit first, a vector, free operators and a namespace. */
export const ALL_IN_ONE = {
  'hw 8.cpp': `#include <algorithm>
#include <iostream>
#include <random>
#include <vector>
using namespace std;
namespace war {
const vector<string> RANKS = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
struct card {
  card(char a, string b) { suit = a; rank = b; alive = true; }
  char suit; string rank; bool alive;
};
int place(card c) { return find(RANKS.begin(), RANKS.end(), c.rank) - RANKS.begin(); }
void operator ~ (card &c) { c.alive = false; }
int operator + (card &a, card &b) {
  int sum = min(place(a) + 2, 10) + min(place(b) + 2, 10);
  if (sum == 11) { ~a; ~b; }
  return sum;
}
bool operator > (card a, card b) { cout << "debug {"; return (place(a) > place(b)) ^ (abs(place(a) - place(b)) == 12) ^ (a.suit == b.suit); }
bool operator < (card a, card b) { return !(a > b); }
bool operator == (card a, card b) { return a.rank == b.rank; }
bool operator != (card a, card b) { return !(a == b); }
ostream &operator << (ostream &o, card c) { return o << c.rank << c.suit << ' '; }
class deck {
  vector<card> cards;
 public:
  deck() { for (char s : {'h', 'c', 's', 'd'}) for (string r : RANKS) cards.push_back(card(s, r)); }
  deck(card *first, int n) : cards(first, first + n) {}
  void shuffleDeck(int n) { static mt19937 dice; std::shuffle(cards.begin(), cards.begin() + n, dice); }
  card get_card(int i) const { return cards.at(i); }
};
}
int main() { string name; cin >> name; }
`,
};

/** Each edit is a file, the text to find, and what to put there. */
export const classesWith = (...edits) =>
  edits.reduce((files, [file, ...edit]) => ({ ...files, [file]: edited(files[file], edit) }), CLASSES);

export const filesOf = (texts) => Object.entries(texts).map(([file, text]) => ({ file, text }));

/** What the test prints of CLASSES when its > forgets the suits. tests/compilers holds g++ to this. */
export const SUITLESS = {
  edit: ['card.cpp', 'sign == other.sign ? gap < 0 : gap > 0', 'gap > 0'],
  printed: `
War Table's checklist for Card Wars

Deck()             right
Deck(cards, size)  right
shuffle            right
getCard            right
<<                 right
+                  right
Note: A sum of 11 does not destroy both cards here, so main has to do that.
>                  wrong
- AC > 2C gave false. It should give true.
- AC > 3C gave true. It should give false.
Note: It is wrong on 624 of 2652 pairs.
<                  unchecked
- It fails, but it calls >, which is wrong. Mend that first.
==                 right
!=                 right
~                  right

End of the checklist: 9 of 11 are right. main is not tested.
`,
};
